"""What a review has found, in words."""

from tictac_desktop.ai.coach.results import Fault, Feat, Finding, Idea, Lapse, Praise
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
        Feat.WINNING_FORK: translate("Remarks", "{player} made too many threats to block."),
        Feat.TOOK_LEAD: translate("Remarks", "From here on, {player} had more safe lines."),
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
        Fault.SHORTER_DEFENCE: translate("Remarks", "{player} could hold out a little longer."),
        Fault.ALLOWED_WIN: translate("Remarks", "{player} allowed a quick win."),
        Fault.SQUEEZED: translate("Remarks", "{player} lost ground in safe lines."),
        Fault.DOUBTFUL: translate("Remarks", "This looks like a mistake by {player}."),
    }[finding.kind]


def _idea(idea: Idea, game: Game) -> str:
    finish = translate("Remarks", "{player} could finish on {squares}.")
    allowed = translate("Remarks", "On {key}, {player} could threaten {squares}.")
    run = translate("Remarks", "{player} could threaten with every move, starting on {key}.")
    missed = translate("Remarks", "{player} could have threatened {squares}.")
    text = {
        Lapse.MISSED_WIN: finish,
        Lapse.MISSED_BLOCK: finish,
        Lapse.GAVE_WINNING_LINE: finish,
        Lapse.QUICK_WIN: translate("Remarks", "{player} could force a win, starting on {squares}."),
        Lapse.WEAK_SQUARE: translate("Remarks", "Few winning rows go through {squares}."),
        Lapse.UNSEEN: "",
        Lapse.GAVE_DOUBLE_THREAT: allowed,
        Lapse.GAVE_THREAT: allowed,
        Lapse.GAVE_BLOCK: translate("Remarks", "It let {player} block on {squares}."),
        Lapse.MISSED_DOUBLE_THREAT: missed,
        Lapse.MISSED_THREAT: missed,
        Lapse.MISSED_WIDER_THREAT: translate("Remarks", "A threat on {squares} bars more lines."),
        Lapse.LEFT_LINES_BARRED: translate("Remarks", "A block on {squares} frees a line to give."),
        Lapse.SPENT_SAFE_LINE: translate("Remarks", "A mark on {squares} fills a safe line."),
        Lapse.SPENT_LAST_SAFE_LINE: translate(
            "Remarks", "A mark on {squares} fills the last safe line."
        ),
        Lapse.NO_QUIET_LINE: translate(
            "Remarks", "Every safe line now allows a threat or a block."
        ),
        Lapse.MISCOUNTED: translate("Remarks", "It leaves fewer squares in safe lines."),
        Lapse.NO_SAFE_LINE: translate(
            "Remarks", "With {key}, {player} could leave no safe line to give."
        ),
        Lapse.FORK: translate("Remarks", "{player} could make two threats at once on {key}."),
        Lapse.OPEN_THREE: translate("Remarks", "{player} had an open three: {squares}."),
        Lapse.NEW_THREE: translate("Remarks", "{player} could make an open three on {key}."),
        Lapse.DOUBLE_THREE: translate("Remarks", "{player} could make two open threes on {key}."),
        Lapse.FOUR_THREE: translate("Remarks", "{player} could make a four and a three on {key}."),
        Lapse.RUN_OF_FOURS: run,
        Lapse.RUN_OF_THREATS: run,
        Lapse.WRONG_END: translate("Remarks", "It blocked {player} at the wrong end."),
        Lapse.FAR_AWAY: translate("Remarks", "The mark stands far from all the others."),
    }[idea.reason]
    squares = ", ".join(_name(square, game) for square in idea.squares[:3])
    if "{squares}" in text and not squares:
        return ""
    key = "" if idea.key is None else _name(idea.key, game)
    return text.format(player=wording.name_of(game, idea.player), squares=squares, key=key)


def _fill(text: str, remark: Finding | Praise, game: Game) -> str:
    return text.format(
        number=number_of(remark.index, game),
        player=wording.name_of(game, remark.player),
        move=_name(remark.played, game),
    )


def _name(move: Move, game: Game) -> str:
    return wording.move_name(move, game.rules)
