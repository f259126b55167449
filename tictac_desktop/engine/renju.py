"""The squares that renju forbids to X."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from tictac_desktop.engine.moves import Square
from tictac_desktop.engine.shape import DIRECTIONS, FIVE, Shape


class Foul(Enum):
    DOUBLE_THREE = "double three"
    DOUBLE_FOUR = "double four"
    OVERLINE = "overline"


_EMPTY, _X, _BLOCKED = 0, 1, 2  # As in `Position.cells`. The edge blocks X just as O does.
_REACH = FIVE  # A five reaches four squares from a mark, and the next could make it an overline.


class FoulFinder:
    """Judges marks of X on one board."""

    def __init__(self, rules: Shape, cells: bytes) -> None:
        # A margin all round lets every line be read with one slice.
        self._width = width = rules.columns + _REACH
        self._margin = margin = _REACH * (width + 1)
        self._steps = [abs(across + up * width) for across, up in DIRECTIONS]
        rows = (cells[i : i + rules.columns] for i in range(0, len(cells), rules.columns))
        edge = bytes([_BLOCKED])
        self._board = bytearray(edge * margin + (edge * _REACH).join(rows) + edge * margin)

    def foul(self, square: Square) -> Foul | None:
        """Why X may not play on the empty `square`, or None if it may."""
        at = self._margin + square.row * self._width + square.column
        stretches = self._stretches(at)
        return None if _makes_five(stretches) else self._foul(at, stretches)

    def _stretches(self, at: int) -> list["_Stretch"]:
        board = self._board
        return [
            _stretch(bytes(board[at - _REACH * step : at + _REACH * step + 1 : step]))
            for step in self._steps
        ]

    def _foul(self, at: int, stretches: list["_Stretch"]) -> Foul | None:
        if any(stretch.length > FIVE for stretch in stretches):
            return Foul.OVERLINE
        if sum(stretch.fours for stretch in stretches) > 1:
            return Foul.DOUBLE_FOUR
        threes = [
            [at + offset * step for offset in stretch.straighteners]
            for stretch, step in zip(stretches, self._steps, strict=True)
            if stretch.straighteners
        ]
        if len(threes) < 2:
            return None
        self._board[at] = _X
        real = sum(any(map(self._may_straighten, squares)) for squares in threes)
        self._board[at] = _EMPTY
        return Foul.DOUBLE_THREE if real > 1 else None

    def _may_straighten(self, at: int) -> bool:
        """A three is false if each square that makes it a straight four wins or is forbidden."""
        stretches = self._stretches(at)
        return not _makes_five(stretches) and self._foul(at, stretches) is None


class _Stretch(NamedTuple):
    """What a new mark of X makes along one line."""

    length: int
    fours: int
    straighteners: tuple[int, ...]  # How far away one more mark would make a straight four.


def _makes_five(stretches: list[_Stretch]) -> bool:
    return any(stretch.length == FIVE for stretch in stretches)


@cache  # There are at most 3 ** 10 lines, and a game meets a few thousand.
def _stretch(line: bytes) -> _Stretch:
    """`line` has the new mark's square in its middle."""
    line = _marked(line, _REACH)
    run = _run(line)
    # Only a mark at one end of the run can lengthen it.
    ends = [at for at in (run.start - 1, run.stop) if 0 <= at < len(line) and line[at] == _EMPTY]
    fours = sum(len(_run(_marked(line, at))) == FIVE for at in ends)
    if len(run) == FIVE - 1:
        fours = min(fours, 1)  # The two ends of a straight four are one four.
    straighteners = (at - _REACH for at in ends if _is_straight_four(_marked(line, at)))
    return _Stretch(len(run), fours, tuple(straighteners))


def _is_straight_four(line: bytes) -> bool:
    run = _run(line)
    return len(run) == FIVE - 1 and all(
        line[at] == _EMPTY and len(_run(_marked(line, at))) == FIVE
        for at in (run.start - 1, run.stop)
    )


def _marked(line: bytes, at: int) -> bytes:
    return line[:at] + bytes([_X]) + line[at + 1 :]


def _run(line: bytes) -> range:
    """The unbroken marks of X through the middle of `line`."""
    mark = bytes([_X])
    return range(len(line[:_REACH].rstrip(mark)), len(line) - len(line[_REACH:].lstrip(mark)))
