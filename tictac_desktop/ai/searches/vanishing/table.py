"""The whole game, solved backwards from its wins. It knows nothing of repetition.

A distance is the number of marks to the end of best play: odd if the player to move wins, and even
if they lose. An arrangement says who is to move by its order, so one table serves both players.
"""

from functools import cache

from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.kinds.vanishing import SQUARES, STANDING, THIRD, Arrangement
from tictac_desktop.engine.symmetry import views

_MARKS = [bytes([index]) for index in range(len(SQUARES))]
_VIEWS = [bytes(view).ljust(256) for view in views(PRESETS["vanishing"])]


def distance(marks: Arrangement) -> int | None:
    """None for a draw."""
    return _distances().get(_usual(marks))


def following(marks: Arrangement) -> list[Arrangement]:
    """What each move leads to. The move is its last square."""
    kept = marks[1 - STANDING :]
    return [kept + mark for mark in _MARKS if mark not in marks]


def is_won(marks: Arrangement) -> bool:
    """Whether the last mark made a run."""
    return len(marks) >= STANDING - 1 and THIRD.get((marks[-5], marks[-3])) == marks[-1]


def _usual(marks: Arrangement) -> Arrangement:
    """The one that stands for all its mirror images."""
    return min(map(marks.translate, _VIEWS))


@cache
def _distances() -> dict[Arrangement, int]:
    sources: dict[Arrangement, list[Arrangement]] = {b"": []}
    unsettled: dict[Arrangement, int] = {}  # How many of its moves are not known to lose.
    reached, settled = [b""], []
    for marks in reached:
        if is_won(marks):
            settled.append(marks)
            continue
        moves = following(marks)
        unsettled[marks] = len(moves)
        for after in map(_usual, moves):
            if after not in sources:
                sources[after] = []
                reached.append(after)
            sources[after].append(marks)
    # In the order of distance, so a win is met by its quickest move and a loss by its slowest.
    distances = dict.fromkeys(settled, 0)
    for after in settled:
        for marks in sources[after]:
            unsettled[marks] -= 1
            if marks not in distances and (distances[after] % 2 == 0 or not unsettled[marks]):
                distances[marks] = distances[after] + 1
                settled.append(marks)
    return distances
