"""What a review has found, in words. A name in braces is filled in by `_fields`."""

from collections.abc import Sequence
from typing import NamedTuple

from tictac_desktop.ai.coach.results import Feat, Finding, Idea, Lapse, Praise, Review
from tictac_desktop.engine import Game, Line, Move, Node
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording

# The lines of these are given to the player at fault, and those of the rest by that player.
_RIVALS_LINES = (
    Lapse.GAVE_BLOCK,
    Lapse.MISSED_DOUBLE_THREAT,
    Lapse.MISSED_THREAT,
    Lapse.MISSED_WIDER_THREAT,
)


class Words(NamedTuple):
    heading: str
    text: str


def number_of(index: int, game: Game) -> int:
    """A move's number in the move list, which counts turns."""
    return index // game.rules.moves_a_turn + 1


def words_for(remark: Finding | Praise, game: Game) -> Words:
    """A heading that names the reason, and a sentence or two that show it."""
    fields = {"player": wording.name_of(game, remark.player), "move": named([remark.played], game)}
    if isinstance(remark, Praise):
        texts = translate("Remarks", "Well found, {player}!"), _feat(remark.kind)
    else:
        idea = remark.overlooked or Idea(Lapse.UNSEEN, remark.player)
        fields |= _fields(remark, idea, game)
        texts = _heading(remark, idea), _sentence(idea)
    return Words(*(filled(text, remark.played, **fields) for text in texts))


def comments(review: Review, game: Game) -> dict[Node, str]:
    """The review of `game` as it was played, for a file."""
    nodes, better = game.played.path(), translate("Remarks", "Better: {move}")
    told = {nodes[each.index]: "\n".join(words_for(each, game)) for each in review.praise}
    for each in (*review.findings, *review.moments):
        instead = better.format(move=named([each.better], game))
        told[nodes[each.index]] = "\n".join((*words_for(each, game), instead))
    return told


def filled(text: str, like: Move, **fields: str) -> str:
    """A line's name gets a capital at the start. A square's stays as the board writes it."""
    capital = isinstance(like, Line) and text.startswith(("{move}", "{better}"))
    return wording.sentence(text.format(**fields)) if capital else text.format(**fields)


def named(moves: Sequence[Move], game: Game) -> str:
    return wording.joined([wording.move_name(move, game.rules) for move in moves])


def _fields(finding: Finding, idea: Idea, game: Game) -> dict[str, str]:
    player, count = finding.player, game.rules.players
    rival = (player + 1) % count if idea.player == player else idea.player
    filling = idea.reason in (Lapse.SPENT_SAFE_LINE, Lapse.SPENT_LAST_SAFE_LINE)
    after, instead = idea.counts or (0, 0)
    return {
        "rival": wording.name_of(game, rival),
        "owner": wording.name_of(game, idea.player),
        "victim": wording.name_of(game, (idea.player + 1) % count),
        "giver": wording.name_of(game, (player - (idea.reason in _RIVALS_LINES)) % count),
        "better": named([finding.better], game),
        "key": named(idea.squares if filling else [idea.key or finding.better], game),
        "squares": named(idea.squares, game),
        "lines": named(idea.lines, game),
        "shape": _shape(idea),
        "after": str(after),
        "instead": str(instead),
    }


def _shape(idea: Idea) -> str:
    threats = {1: translate("Remarks", "a threat"), 2: translate("Remarks", "two threats")}
    return {
        Lapse.NEW_THREE: translate("Remarks", "an open three"),
        Lapse.DOUBLE_THREE: translate("Remarks", "two open threes"),
        Lapse.FOUR_THREE: translate("Remarks", "a four-three"),
        Lapse.RUN_OF_FOURS: translate("Remarks", "a run of fours"),
        Lapse.RUN_OF_THREATS: translate("Remarks", "a run of threats"),
        Lapse.NO_SAFE_LINE: translate("Remarks", "a trap"),
    }.get(idea.reason) or threats.get(len(idea.squares), translate("Remarks", "several threats"))


def _heading(finding: Finding, idea: Idea) -> str:
    if idea.player == finding.player:
        shape = translate("Remarks", "{player} could have made {shape}")
        three = translate("Remarks", "{player} did not use an open three")
        quick = translate("Remarks", "{player} missed the quickest win")
    else:
        shape = translate("Remarks", "{move} let {rival} make {shape}")
        three = translate("Remarks", "{player} left an open three unblocked")
        quick = translate("Remarks", "{move} allowed a quick win")
    return {
        Lapse.MISSED_WIN: translate("Remarks", "{player} missed a win"),
        Lapse.MISSED_BLOCK: translate("Remarks", "{player} missed a block"),
        Lapse.LEFT_LINES_BARRED: translate("Remarks", "{player} missed a block"),
        Lapse.QUICK_WIN: quick,
        Lapse.WEAK_SQUARE: translate("Remarks", "{move} has little room"),
        Lapse.UNSEEN: _result(finding),
        Lapse.GAVE_WINNING_LINE: translate("Remarks", "{move} was not safe to give"),
        Lapse.GAVE_BLOCK: translate("Remarks", "{move} let {rival} block"),
        Lapse.MISSED_WIDER_THREAT: translate("Remarks", "{better} would bar more lines"),
        Lapse.SPENT_SAFE_LINE: translate("Remarks", "{move} cost {player} a safe line"),
        Lapse.SPENT_LAST_SAFE_LINE: translate("Remarks", "{move} cost {player} the last safe line"),
        Lapse.MISCOUNTED: translate("Remarks", "{move} left {player} less room"),
        Lapse.NO_QUIET_LINE: translate("Remarks", "{move} left no harmless line"),
        Lapse.OPEN_THREE: three,
        Lapse.WRONG_END: translate("Remarks", "{move} blocked the wrong end"),
        Lapse.FAR_AWAY: translate("Remarks", "{move} was too far away"),
    }.get(idea.reason, shape)


def _result(finding: Finding) -> str:
    """For a fault that has no shape: what the search has proved of it."""
    before, after = (v.side if v and v.proved else None for v in (finding.before, finding.after))
    if before == 1 and after in (0, -1):
        return translate("Remarks", "{move} let a sure win slip")
    if after == -1 and finding.before and finding.before.side >= 0:
        return translate("Remarks", "{move} let {rival} force a win")
    return translate("Remarks", "{better} looks stronger than {move}")


def _sentence(idea: Idea) -> str:
    finish = translate("Remarks", "{owner} could finish on {squares}.")
    frees = translate(
        "Remarks", "A mark on {key} blocks a threat. Then {giver} can give {lines} again."
    )
    fills = translate("Remarks", "A mark on {key} fills {lines}. A full line cannot be given.")
    run = translate("Remarks", "It starts on {key}. Every mark threatens to win, until one does.")
    few = {
        0: translate("Remarks", "{move} has no way to win. {better} has {instead}."),
        1: translate("Remarks", "{move} has only one way to win. {better} has {instead}."),
    }
    several = translate("Remarks", "{move} has only {after} ways to win. {better} has {instead}.")
    reply = translate("Remarks", "Say {rival} plays {key}.") + " " if idea.key else ""
    return {
        Lapse.MISSED_WIN: finish,
        Lapse.MISSED_BLOCK: finish,
        Lapse.GAVE_WINNING_LINE: finish,
        Lapse.QUICK_WIN: translate("Remarks", "{owner} could force a win in three marks or fewer."),
        Lapse.WEAK_SQUARE: few.get(idea.counts[0] if idea.counts else 0, several),
        Lapse.UNSEEN: translate("Remarks", "This one is hard to see. Compare it with {better}."),
        Lapse.GAVE_BLOCK: frees,
        Lapse.LEFT_LINES_BARRED: frees,
        Lapse.SPENT_SAFE_LINE: fills,
        Lapse.SPENT_LAST_SAFE_LINE: fills,
        Lapse.MISCOUNTED: reply
        + translate(
            "Remarks", "Squares left in safe lines: {after}. With {better} instead: {instead}."
        ),
        Lapse.NO_QUIET_LINE: translate(
            "Remarks",
            "Every safe line lets {rival} threaten or block. After {better}, {lines} would not.",
        ),
        Lapse.NO_SAFE_LINE: translate(
            "Remarks", "After {key} and the right line, {victim} has no safe line to give."
        ),
        Lapse.FORK: translate(
            "Remarks", "A mark on {key} threatens {squares}. Only one can be blocked."
        ),
        Lapse.OPEN_THREE: translate(
            "Remarks", "{squares} are an open three: both ends are free. {key} makes it four."
        ),
        Lapse.NEW_THREE: translate(
            "Remarks", "{key} makes an open three: three with both ends free."
        ),
        Lapse.DOUBLE_THREE: translate(
            "Remarks", "A mark on {key} makes two threes at once, each with both ends free."
        ),
        Lapse.FOUR_THREE: translate(
            "Remarks", "{key} makes a four, and also a three with both ends free."
        ),
        Lapse.RUN_OF_FOURS: run,
        Lapse.RUN_OF_THREATS: run,
        Lapse.WRONG_END: translate(
            "Remarks", "{squares} had both ends free. The better block was {better}."
        ),
        Lapse.FAR_AWAY: translate("Remarks", "Marks work best near other marks, as on {better}."),
    }.get(idea.reason) or translate(
        "Remarks", "A mark on {key} threatens {squares}. Then {giver} must not give {lines}."
    )


def _feat(kind: Feat) -> str:
    return {
        Feat.ONLY_BLOCK: translate("Remarks", "{move} was the only move that stopped a win."),
        Feat.ONLY_DEFENCE: translate("Remarks", "{move} was the only move that did not lose."),
        Feat.ONLY_WIN: translate("Remarks", "{move} was the only move that made sure of a win."),
        Feat.WINNING_FORK: translate("Remarks", "{move} made too many threats to block."),
        Feat.TOOK_LEAD: translate("Remarks", "{move} won the lead in safe lines for good."),
    }[kind]
