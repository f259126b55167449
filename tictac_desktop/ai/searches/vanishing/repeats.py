"""The true distance of a position in its game, where an arrangement's third time is a draw.

The quickest win passes no arrangement twice. So only those that have stood twice already can spoil
it, and they count as draws. The table is corrected just where they are in the way.
"""

import math

from tictac_desktop.ai.searches.vanishing import table
from tictac_desktop.engine import Position
from tictac_desktop.engine.kinds.vanishing import (
    REPEATS,
    Arrangement,
    arrangement,
    has_repeated,
    times_seen,
)


def distance(position: Position) -> int | None:
    """As `table.distance`, for any position."""
    if position.outcome is not None:
        return None if position.outcome.winner is None else 0
    if (plain := table.distance(arrangement(position))) is None or not has_repeated(position):
        return plain
    found = _Win(position, position.to_place if plain % 2 else 1 - position.to_place).distance()
    return None if found == math.inf else int(found)


class _Win:
    """Looks only at arrangements that the table gives to `winner`."""

    def __init__(self, position: Position, winner: int) -> None:
        self._position, self._winner, self._start = position, winner, arrangement(position)
        self._intact: dict[Arrangement, bool] = {}

    def distance(self) -> float:
        known: dict[Arrangement, float] = {}
        spoilt: dict[Arrangement, list[Arrangement]] = {}
        waiting = [self._start]
        while waiting:
            if (marks := waiting.pop()) not in known:
                known[marks] = _plain(marks) if self._is_intact(marks) else math.inf
                if known[marks] == math.inf and not self._draws(marks):
                    spoilt[marks] = _moves(marks)
                    waiting += spoilt[marks]
        changed = True
        while changed:
            changed = False
            for marks, moves in spoilt.items():
                found = 1 + (min if _plain(marks) % 2 else max)(known[each] for each in moves)
                changed, known[marks] = changed or found < known[marks], found
        return known[self._start]

    def _is_intact(self, marks: Arrangement) -> bool:
        """Whether the win is still as quick as the table says."""
        if marks not in self._intact:
            plain = _plain(marks)
            if self._draws(marks) or plain == 0:
                intact = plain == 0
            else:
                nearer = (self._is_intact(each) for each in _moves(marks) if _plain(each) < plain)
                intact = any(nearer) if plain % 2 else all(nearer)
            self._intact[marks] = intact
        return self._intact[marks]

    def _draws(self, marks: Arrangement) -> bool:
        mover = self._winner if _plain(marks) % 2 else 1 - self._winner
        return marks != self._start and times_seen(self._position, marks, mover) >= REPEATS - 1


def _moves(marks: Arrangement) -> list[Arrangement]:
    """All of the loser's, or those of the winner's that keep the win."""
    side = _plain(marks) % 2
    ends = ((each, table.distance(each)) for each in table.following(marks))
    return [each for each, end in ends if end is not None and end % 2 != side]


def _plain(marks: Arrangement) -> int:
    found = table.distance(marks)
    assert found is not None
    return found
