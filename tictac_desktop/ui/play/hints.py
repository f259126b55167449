"""A hint in words, step by step: the idea, the square, and the line."""

from tictac_desktop.ai.coach.results import Hint
from tictac_desktop.controller.adviser import HintStep
from tictac_desktop.engine import Axis, Game, Line, Move
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach import coach_of
from tictac_desktop.ui.play.remarks import spelt


def hint_text(hint: Hint, step: HintStep, game: Game) -> str:
    words = coach_of(game.rules).hint(hint)
    text = words.idea if step is HintStep.IDEA else words.move
    if step is HintStep.LINE:
        text += " " + translate("Advice", "The numbers show how it may go on.")
    player = "" if hint.player is None else hint.player
    fields = spelt({"move": [hint.move], "player": player, "squares": hint.squares}, game)
    fields |= spelt({"line": [_line_of(hint.move, game.position.line)]}, game)
    return text.format(**fields | spelt(words.fields, game))


def _line_of(move: Move, given: Line | None) -> Line:
    """Where to look for `move`. To name the line that was `given` would tell nothing."""
    if isinstance(move, Line):
        return move
    if given and given.axis is Axis.COLUMN:
        return Line(Axis.ROW, move.row)
    return Line(Axis.COLUMN, move.column)
