"""A hint in words, step by step: the idea, the square, and the line."""

from tictac_desktop.ai.coach.results import Hint, Reason
from tictac_desktop.controller.adviser import HintStep
from tictac_desktop.engine import Game, Move
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording


def hint_text(hint: Hint, step: HintStep, game: Game) -> str:
    text = _idea(hint) if step is HintStep.IDEA else _move(hint)
    if step is HintStep.LINE:
        text += " " + translate("Advice", "The numbers show how it may go on.")
    return text.format(
        move=_name(hint.move, game),
        player="" if hint.player is None else wording.name_of(game, hint.player),
        squares=wording.joined([_name(square, game) for square in hint.squares]),
    )


def _idea(hint: Hint) -> str:
    """It names no square."""
    return {
        Reason.WINS_NOW: translate("Advice", "Hint: you can win right now. Where?"),
        Reason.BLOCKS: translate("Advice", "Hint: {player} is about to win. Where?"),
        Reason.DOUBLE_THREAT: translate("Advice", "Hint: you can make two threats at once."),
        Reason.FORCES_WIN: translate(
            "Advice", "Hint: you have a sure way to win. Can you find it?"
        ),
        Reason.ONLY_SAFE_LINE: translate("Advice", "Hint: only one line is safe to give."),
        Reason.SAFE_LINE: translate(
            "Advice", "Hint: in some lines {player} would win. Avoid them."
        ),
        Reason.NO_SAFE_LINE: translate(
            "Advice", "Hint: no line is safe. Pick one where the win is hard to see."
        ),
        Reason.LEAVES_NO_SAFE_LINE: translate(
            "Advice", "Hint: you can leave {player} no safe line to give."
        ),
        Reason.THREATENS: translate("Advice", "Hint: you can get one mark away from a win."),
        Reason.STOPS_DOUBLE_THREAT: translate(
            "Advice", "Hint: {player} is about to make two threats at once."
        ),
        Reason.ONLY_MOVE: translate("Advice", "Hint: there is only one move."),
        Reason.HOLDS_DRAW: translate("Advice", "Hint: play carefully, and you can get a draw."),
        Reason.SETS_TRAP: translate(
            "Advice", "Hint: set a trap! Find a move that lets {player} go wrong."
        ),
        Reason.PLAYS_ON: translate("Advice", "Hint: look for the move that is hardest to beat."),
        Reason.BEST_GUESS: translate(
            "Advice", "Hint: look for a move that gives you more ways to win."
        ),
    }[hint.reason]


def _move(hint: Hint) -> str:
    moves = hint.moves or 0
    return {
        Reason.WINS_NOW: translate("Advice", "Hint: {move} wins now."),
        Reason.BLOCKS: translate("Advice", "Hint: {move} blocks {player}, who would win there."),
        Reason.DOUBLE_THREAT: translate(
            "Advice", "Hint: {move} makes more than one threat: {squares}."
        ),
        Reason.FORCES_WIN: translate(
            "Advice", "Hint: {move} forces a win in %n move(s).", None, moves
        )
        if moves
        else translate("Advice", "Hint: {move} forces a win."),
        Reason.ONLY_SAFE_LINE: translate("Advice", "Hint: {move} is the only safe line."),
        Reason.SAFE_LINE: translate(
            "Advice", "Hint: {move} keeps {player} away from a winning square."
        ),
        Reason.NO_SAFE_LINE: translate(
            "Advice", "Hint: no line is safe. Try {move}, and hope that {player} misses it."
        ),
        Reason.LEAVES_NO_SAFE_LINE: translate(
            "Advice", "Hint: {move} leaves {player} no safe line to give."
        ),
        Reason.THREATENS: translate("Advice", "Hint: {move} gets you ready to win on {squares}."),
        Reason.STOPS_DOUBLE_THREAT: translate(
            "Advice", "Hint: {move} stops {player} from making two threats there."
        ),
        Reason.ONLY_MOVE: translate("Advice", "Hint: {move} is the only move."),
        Reason.HOLDS_DRAW: translate(
            "Advice", "Hint: {move} holds the draw, and nothing does better."
        ),
        Reason.SETS_TRAP: translate(
            "Advice", "Hint: {move} sets a trap. Now {player} can go wrong."
        ),
        Reason.PLAYS_ON: translate("Advice", "Hint: {move} puts up the best fight."),
        Reason.BEST_GUESS: translate(
            "Advice", "Hint: {move} looks best, but it is not a sure win."
        ),
    }[hint.reason]


def _name(move: Move, game: Game) -> str:
    return wording.move_name(move, game.rules)
