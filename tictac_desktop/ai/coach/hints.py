"""A good move, the most instructive thing that is true of it, and the line that follows."""

from dataclasses import replace

from tictac_desktop.ai.coach.lines import best_move, line_from
from tictac_desktop.ai.coach.proofs import Outlook
from tictac_desktop.ai.coach.results import Hint, Reason
from tictac_desktop.ai.coach.traps import best_trap
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import winning_squares

_FORCED_SECONDS = 0.3  # Where there is no choice, only the line takes any thought.
_LEAST_FOR_THE_LINE = 0.15  # Seconds. Loading the search may have used up the first hint's time.


def hint(position: Position, seconds: float = 1.5, stop: Stop | None = None) -> Hint:
    """The best move found, with its reason and its line. Raises ValueError for a finished game."""
    if position.outcome is not None:
        raise ValueError("the game is over, so there is no move to hint at")
    if wins := winning_squares(position):
        return Hint(wins[0], Reason.WINS_NOW, line=(wins[0],))
    legal = position.legal_moves()
    forced = 1 in (len(legal), len(ai_of(position.rules).saving_moves(position)))
    budget = Budget(min(seconds, _FORCED_SECONDS) if forced else seconds, stop)
    move, outlook = best_move(position, budget.share(0.75))
    proved = _proved_reason(position, move, outlook)
    lost = proved is not None and proved.reason is Reason.PLAYS_ON
    if lost and outlook and (trap := best_trap(position, move, outlook, budget.share(0.85))):
        move, proved = trap, Hint(trap, Reason.SETS_TRAP, 1 - position.to_move)
    if len(legal) == 1:
        advice = Hint(move, Reason.ONLY_MOVE)
    else:
        reasons = ai_of(position.rules).reasons(position, move, proved)
        advice = next(reasons, proved or Hint(move, Reason.BEST_GUESS))
    rest = Budget(max(budget.remaining(), _LEAST_FOR_THE_LINE), stop)
    return replace(advice, line=(move, *line_from(position.play(move), rest, outlook, marks=4)))


def _proved_reason(position: Position, move: Move, outlook: Outlook | None) -> Hint | None:
    """What the solver can say for `move`, which leads to `outlook`."""
    if outlook is None or outlook.proof is None:
        return None
    value = outlook.value(position, position.to_move)
    if value.score > 0:
        return Hint(move, Reason.FORCES_WIN, moves=value.moves)
    if value.score == 0:
        return Hint(move, Reason.HOLDS_DRAW)
    return Hint(move, Reason.PLAYS_ON)
