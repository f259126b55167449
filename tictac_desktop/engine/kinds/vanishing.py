"""Vanishing: a player has three marks at most, and a fourth removes their oldest.

So a run is always of a player's two newest marks and the one being placed, and nobody ever has
more than one finishing square.
"""

from collections.abc import Hashable
from enum import auto
from math import perm
from types import MappingProxyType
from typing import Any, NamedTuple

from tictac_desktop.engine.board import Board, Outcome
from tictac_desktop.engine.causes import AnyCause, Cause, Why
from tictac_desktop.engine.kinds.base import EVERY_SYMMETRY, B, Feature, Kind
from tictac_desktop.engine.moves import Move, Square
from tictac_desktop.engine.shape import Shape

STANDING = 6  # Marks on the board, once both players have all of theirs.
REPEATS = 3  # Of one arrangement, which draw.
SQUARES = tuple(Square(index % 3, index // 3) for index in range(9))
_RUNS = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
# For two squares in a row, by their indices: the one that completes it.
THIRD = {(a, b): sum(run) - a - b for run in _RUNS for a in run for b in run if a != b}

Arrangement = bytes  # The indices of both players' squares, the oldest first.


class VanishingCause(AnyCause):
    BLOCK_VANISHED = auto()  # The player's own oldest mark stood on the square, and had to go.


class _Past(NamedTuple):
    """What a board remembers of its game, so that no move has to look back through it."""

    arrangement: Arrangement = b""
    # How often each has stood: tuples within tuples, by the mark to move and then each square.
    # A board shares all but one path of it with the board before.
    counts: Any = None
    repeated: bool = False  # Whether any has stood twice.


class Vanishing(Kind):
    id, name = "vanishing", "Vanishing"
    presets = MappingProxyType({"vanishing": Shape(3, 3, 3)})
    features = Feature.EVEN_START | Feature.PUZZLES | Feature.LESSON
    symmetries = EVERY_SYMMETRY

    def play(self, board: B, move: Move) -> B:
        assert isinstance(move, Square)
        marks = (arrangement(board) + bytes([board.rules.index(move)]))[-STANDING:]
        repeated = has_repeated(board) or times_seen(board, marks, 1 - board.to_place) > 0
        counts = _counted(_past(board).counts, _path(marks, 1 - board.to_place))
        past = _Past(marks, counts, repeated)
        return board.after_mark(move, self.cells_after(board, move), self.outcome, past)

    def cells_after(self, board: Board, square: Square) -> bytes:
        cells = bytearray(super().cells_after(board, square))
        if oldest := next_to_go(board, board.to_place):
            cells[board.rules.index(oldest)] = 0
        return bytes(cells)

    def outcome(self, board: Board, square: Square, mark: int) -> Outcome | None:
        if runs := board.runs_through(square, mark):
            return Outcome(mark, runs)
        repeated = times_seen(board, arrangement(board), board.to_place) >= REPEATS
        return Outcome(None) if repeated else None

    def state(self, board: Board) -> Hashable:
        return _past(board), board.to_place

    def likeness(self, board: Board) -> bytes:
        """Each mark's age, which also says whose it is."""
        ages = bytearray(len(SQUARES))
        for age, index in enumerate(reversed(arrangement(board)), 1):
            ages[index] = age
        return bytes(ages)

    def most_placed(self, rules: Shape) -> int:
        arrangements = rules.players * perm(rules.columns * rules.rows, STANDING)
        return STANDING + (REPEATS - 1) * arrangements

    def finishing_squares(self, board: Board, mark: int) -> list[Square]:
        """For the player who waits, it may still hold the mark that the other is about to lose."""
        square = completing(*marks_of(board, mark)[-2:])
        if square is None or board.outcome is not None:
            return []
        freed = mark != board.to_place and square == next_to_go(board, board.to_place)
        return [square] if freed or board.mark_at(square) is None else []

    def why_won(self, before: Board, winner: int) -> Why:
        earlier, squares = before.previous, tuple(self.finishing_squares(before, winner))
        assert earlier is not None
        if earlier.mark_at(squares[0]) is None:
            return Why(Cause.MISSED_BLOCK, 1 - winner, earlier.placed, squares, squares)
        return Why(VanishingCause.BLOCK_VANISHED, 1 - winner, earlier.placed, squares)


def arrangement(board: Board) -> Arrangement:
    return _past(board).arrangement


def standing(board: Board) -> tuple[Square, ...]:
    """The squares of both players' marks, the oldest first."""
    return tuple(SQUARES[index] for index in arrangement(board))


def marks_of(board: Board, mark: int) -> tuple[Square, ...]:
    """The squares of one player's, the oldest first."""
    return tuple(square for square in standing(board) if board.mark_at(square) == mark)


def next_to_go(board: Board, mark: int) -> Square | None:
    """The mark that goes when `mark` next places, if they have all three."""
    own = marks_of(board, mark)
    return own[0] if len(own) == STANDING // 2 else None


def completing(*pair: Square) -> Square | None:
    """The square that makes a run with two others, if there are two and they are in a row."""
    if len(pair) != 2:
        return None
    third = THIRD.get((SQUARES.index(pair[0]), SQUARES.index(pair[1])))
    return None if third is None else SQUARES[third]


def times_seen(board: Board, marks: Arrangement, to_place: int) -> int:
    """How often `marks` have stood in this game with that player to move, now included."""
    counts = _past(board).counts
    for step in _path(marks, to_place):
        counts = counts and counts[step]
    return counts or 0


def has_repeated(board: Board) -> bool:
    return _past(board).repeated


def _past(board: Board) -> _Past:
    return board.memory if isinstance(board.memory, _Past) else _Past()


def _path(marks: Arrangement, to_place: int) -> bytes:
    """Padded with a tenth square, so that all paths are equally long."""
    return bytes([to_place]) + marks.ljust(STANDING, bytes([len(SQUARES)]))


def _counted(counts: Any, path: bytes) -> Any:
    if not path:
        return (counts or 0) + 1
    branches = list(counts or [None] * (len(SQUARES) + 1))
    branches[path[0]] = _counted(branches[path[0]], path[1:])
    return tuple(branches)
