"""Which of several equal moves a person is likeliest to answer wrongly."""

from functools import lru_cache
from statistics import fmean

from tictac_desktop.ai.searches.vanishing import table
from tictac_desktop.engine.kinds.vanishing import Arrangement

_ANSWERS = 3  # How many of the rival's moves are looked at.
_LATER = 0.9  # A slip is worth this much of one that comes a move sooner.
# How likely a person is to consider a move that loses in so many marks, against any other move.
_OVERLOOKED: dict[int | None, float] = {1: 0.02, 3: 0.3, 5: 0.7}


@lru_cache(maxsize=20_000)
def promise(marks: Arrangement, answers: int = _ANSWERS) -> float:
    """The chance that the player to move soon worsens their result."""
    if not answers or table.is_won(marks):
        return 0.0
    moves = table.following(marks)
    if any(map(table.is_won, moves)):
        return 0.0
    result = _result(marks)
    slips = [
        1.0 if -_result(after) < result else _LATER * _best_promise(after, answers - 1)
        for after in moves
    ]
    return fmean(slips, [_OVERLOOKED.get(table.distance(after), 1.0) for after in moves])


def _best_promise(marks: Arrangement, answers: int) -> float:
    keeping = (each for each in table.following(marks) if -_result(each) == _result(marks))
    return max(promise(each, answers) for each in keeping) if answers else 0.0


def _result(marks: Arrangement) -> int:
    """For the player to move: 1, 0 or -1."""
    distance = table.distance(marks)
    return 0 if distance is None else 1 if distance % 2 else -1
