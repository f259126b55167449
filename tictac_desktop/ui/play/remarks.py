"""What a review has found, in words. The kind has the texts, and this fills them in."""

from collections.abc import Sequence
from typing import NamedTuple

from tictac_desktop.ai.coach.results import Finding, Idea, Lapse, Praise, Review
from tictac_desktop.engine import Game, Line, Move, Node
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach import coach_of
from tictac_desktop.ui.kinds.coach.words import MOST_LISTED, Fields, LapseWords
from tictac_desktop.ui.kit import wording


class Words(NamedTuple):
    heading: str
    text: str


def number_of(index: int, game: Game) -> int:
    """A move's number in the move list, which counts turns."""
    return index // game.rules.moves_a_turn + 1


def words_for(remark: Finding | Praise, game: Game) -> Words:
    """A heading that names the reason, and a sentence or two that show it."""
    if isinstance(remark, Finding):
        words = lapse_words(remark, game)
        return Words(words.heading, words.text)
    fields = spelt({"player": remark.player, "move": [remark.played]}, game)
    texts = translate("Remarks", "Well found, {player}!"), coach_of(game.rules).feat(remark)
    return Words(*(filled(text, remark.played, **fields) for text in texts))


def lapse_words(finding: Finding, game: Game) -> LapseWords:
    """With every field filled in."""
    idea = finding.overlooked or Idea(Lapse.UNSEEN, finding.player)
    words = coach_of(game.rules).lapse(finding, idea, game.rules)
    fields = spelt({**_fields(finding, idea, game), **words.fields}, game)
    texts = words.heading, words.text, words.goal, words.merit
    heading, text, goal, merit = (filled(each, finding.played, **fields) for each in texts)
    return LapseWords(heading, text, goal, merit)


def still_lost(finding: Finding, game: Game) -> str:
    """Of a game for two that the better move does not save."""
    text = translate("Remarks", "With perfect play, {rival} still wins.")
    return text.format(rival=wording.name_of(game, 1 - finding.player))


def comments(review: Review, game: Game) -> dict[Node, str]:
    """The review of `game` as it was played, for a file."""
    nodes, better = game.played.path(), translate("Remarks", "Better: {move}")
    told = {nodes[each.index]: "\n".join(words_for(each, game)) for each in review.praise}
    for each in (*review.findings, *review.moments):
        instead = better.format(move=named([each.better], game))
        instead += f". {still_lost(each, game)}" if each.only_delays else ""
        told[nodes[each.index]] = "\n".join((*words_for(each, game), instead))
    return told


def filled(text: str, like: Move, **fields: str) -> str:
    """A line's name gets a capital at the start. A square's stays as the board writes it."""
    capital = isinstance(like, Line) and text.startswith(("{move}", "{better}"))
    return wording.sentence(text.format(**fields)) if capital else text.format(**fields)


def named(moves: Sequence[Move], game: Game) -> str:
    return wording.joined([wording.move_name(move, game.rules) for move in moves])


def spelt(fields: Fields, game: Game) -> dict[str, str]:
    """With names in place of marks and moves."""

    def text(value: str | int | Sequence[Move]) -> str:
        if isinstance(value, int):
            return wording.name_of(game, value)
        return value if isinstance(value, str) else named(value, game)

    return {name: text(value) for name, value in fields.items()}


def _fields(finding: Finding, idea: Idea, game: Game) -> Fields:
    player = finding.player
    after, instead = idea.counts or (0, 0)
    many = translate("Remarks", "{count} lines").format(count=len(idea.lines))
    return {
        "player": player,
        "rival": (player + 1) % game.rules.players if idea.player == player else idea.player,
        "owner": idea.player,
        "move": [finding.played],
        "better": [finding.better],
        "key": [idea.key or finding.better],
        "squares": idea.squares,
        "lines": many if idea.lines[MOST_LISTED:] else idea.lines,
        "after": str(after),
        "instead": str(instead),
    }
