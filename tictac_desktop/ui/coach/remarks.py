"""What a review has found, in words."""

from tictac_desktop.ai.coach.results import Fault, Feat, Finding, Idea, Motif, Praise
from tictac_desktop.engine import Game, Move
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.entries import STAR, Item
from tictac_desktop.ui.kit.faces import Mood, faces_of
from tictac_desktop.ui.kit.theme import Theme


def number_of(index: int, game: Game) -> int:
    """A move's number in the move list, which counts turns."""
    return index // game.rules.moves_a_turn + 1


def item(remark: Finding | Praise, game: Game, theme: Theme) -> Item:
    """For the list of findings, with the face of whoever made the move."""
    if isinstance(remark, Praise):
        sign, icon, mood = translate("Remarks", "well found"), "circle-check", Mood.GLAD
    elif remark.decisive:
        sign, icon, mood = translate("Remarks", "decisive"), STAR, Mood.SAD
    else:
        sign, icon, mood = "", "", Mood.THINKING
    heading = _fill(translate("Remarks", "Move {number}, {move} · {player}"), remark, game)
    colour = theme.seated(game).players[remark.player]
    face = faces_of(game.match.players)[game.seats[remark.player]]
    return Item(heading, explanation(remark, game), sign, colour, face, mood, icon)


def title(remark: Finding | Praise, game: Game) -> str:
    """For the prompt."""
    if isinstance(remark, Praise):
        text = translate("Remarks", "Well found, {player}: {move}")
    elif remark.decisive and remark.proved:
        text = translate("Remarks", "{player}’s {move} decided the game")
    elif remark.decisive:
        text = translate("Remarks", "{player}’s {move} probably decided the game")
    else:
        text = translate("Remarks", "{player} could do better than {move}")
    return _fill(text, remark, game)


def explanation(remark: Finding | Praise, game: Game, brief: bool = False) -> str:
    """What the move did, what was overlooked unless it is to be `brief`, and what was better."""
    if isinstance(remark, Praise):
        return _fill(_feat(remark.kind), remark, game)
    sentences = [_fill(_fault(remark), remark, game)]
    if remark.overlooked is not None and not brief:
        sentences.append(_idea(remark.overlooked, game))
    better = translate("Remarks", "Better was {move}.")
    return " ".join(filter(None, (*sentences, better.format(move=_name(remark.better, game)))))


def _feat(kind: Feat) -> str:
    return {
        Feat.ONLY_BLOCK: translate("Remarks", "{player} found the only move that stopped a win."),
        Feat.ONLY_DEFENCE: translate("Remarks", "{player} found the only move that did not lose."),
        Feat.ONLY_WIN: translate("Remarks", "{player} found the only move that wins."),
    }[kind]


def _fault(finding: Finding) -> str:
    if finding.kind is Fault.MISSED_FORCED_WIN and finding.moves:
        return translate(
            "Remarks", "{player} missed a sure win in %n move(s).", None, finding.moves
        )
    return {
        Fault.MISSED_WIN: translate("Remarks", "{player} missed a win."),
        Fault.MISSED_FORCED_WIN: translate("Remarks", "{player} missed a sure win."),
        Fault.MISSED_BLOCK: translate("Remarks", "{player} missed a block."),
        Fault.GAVE_WINNING_LINE: translate("Remarks", "{player} gave away a winning line."),
        Fault.LOSING_MOVE: translate("Remarks", "After this, {player} loses to best play."),
        Fault.SLOWER_WIN: translate("Remarks", "{player} still wins, but had a quicker way."),
        Fault.FASTER_LOSS: translate(
            "Remarks", "{player} was in trouble already, and this brought the end much closer."
        ),
        Fault.DOUBTFUL: translate("Remarks", "This looks like a mistake by {player}."),
    }[finding.kind]


def _idea(idea: Idea, game: Game) -> str:
    text = {
        Motif.FINISH: translate("Remarks", "{player} could finish on {squares}."),
        Motif.FORK: translate("Remarks", "{player} could make two threats at once on {squares}."),
        Motif.FOURS: translate(
            "Remarks", "{player} could threaten with every move, starting on {squares}."
        ),
        Motif.THREATS: translate("Remarks", "{player} had a strong attack, starting on {squares}."),
        Motif.NO_SAFE_LINE: translate(
            "Remarks", "With {squares}, {player} could leave no safe line to give."
        ),
        Motif.WRONG_BLOCK: translate("Remarks", "It blocked {player} at the wrong end."),
        Motif.FAR_AWAY: translate("Remarks", "The mark stands far from all the others."),
        Motif.GROUND: "",
    }[idea.motif]
    squares = ", ".join(_name(square, game) for square in idea.squares[:3])
    if "{squares}" in text and not squares:
        return ""
    return text.format(player=wording.name_of(game, idea.player), squares=squares)


def _fill(text: str, remark: Finding | Praise, game: Game) -> str:
    return text.format(
        number=number_of(remark.index, game),
        player=wording.name_of(game, remark.player),
        move=_name(remark.played, game),
    )


def _name(move: Move, game: Game) -> str:
    return wording.move_name(move, game.rules)
