"""What the thinking process can be asked to do."""

from collections.abc import Callable

from tictac_desktop.ai.coach.analysis import rank_moves
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.judging import judge_try
from tictac_desktop.ai.coach.puzzles import puzzle_from
from tictac_desktop.ai.coach.retrying import judge_retry
from tictac_desktop.ai.coach.review import review
from tictac_desktop.ai.core.limits import Stop
from tictac_desktop.ai.gomocup.engines import engine_move, engine_name
from tictac_desktop.ai.interface import choose_move, prepare
from tictac_desktop.ai.ratings import MAX_STARS
from tictac_desktop.ai.swap2 import swap2_step
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.swap2 import Choice, Duty


def _move(
    position: Position, level: int, seconds: float, stars: int = MAX_STARS, *, stop: Stop
) -> Move:
    return choose_move(position, level, seconds, stop=stop, stars=stars)


def _swap2(
    position: Position,
    duty: Duty,
    level: int,
    seconds: float,
    stars: int = MAX_STARS,
    *,
    stop: Stop,
) -> Square | Choice:
    return swap2_step(position, duty, level, seconds, stop, stars=stars)


# A task takes a job's arguments and `stop`, and returns its answer, or yields a series of them.
TASKS: dict[str, Callable[..., object]] = {
    "prepare": prepare,
    "move": _move,
    "swap2": _swap2,
    "hint": hint,
    "rank": rank_moves,
    "review": review,
    "try": judge_try,
    "retry": judge_retry,
    "puzzle": puzzle_from,
    "engine_name": engine_name,
    "engine_move": engine_move,
}
