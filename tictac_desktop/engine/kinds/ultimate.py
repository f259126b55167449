"""Ultimate: nine small boards, where each mark names the small board of the next.

Small boards are numbered from 0 to 8, row by row from the bottom left.
"""

from collections.abc import Hashable
from functools import lru_cache
from types import MappingProxyType

from tictac_desktop.engine.board import Board, Outcome, Run
from tictac_desktop.engine.kinds.base import EVERY_SYMMETRY, Kind
from tictac_desktop.engine.moves import Move, Refusal, Square
from tictac_desktop.engine.shape import Shape

DRAWN = -1  # The owner of a full small board that nobody has won.
ROWS_OF_THREE = (
    *((first, first + 1, first + 2) for first in (0, 3, 6)),
    *((first, first + 3, first + 6) for first in (0, 1, 2)),
    (0, 4, 8),
    (2, 4, 6),
)


class Ultimate(Kind):
    id, name = "ultimate", "Ultimate"
    presets = MappingProxyType({"ultimate": Shape(9, 9, 3)})
    symmetries = EVERY_SYMMETRY

    def refusal(self, board: Board, move: Move) -> Refusal | None:
        if isinstance(move, Square) and small_board_of(move) not in in_play(board):
            closed = owners(board)[small_board_of(move)] is not None
            return Refusal.BOARD_CLOSED if closed else Refusal.OUTSIDE_BOARD
        return super().refusal(board, move)

    def legal_moves(self, board: Board) -> list[Move]:
        squares = [square for small in in_play(board) for square in squares_of(small)]
        squares.sort(key=board.rules.index)
        return [square for square in squares if board.mark_at(square) is None]

    def outcome(self, board: Board, square: Square, mark: int) -> Outcome | None:
        """The runs of a win are those that won its small boards."""
        if won := winning_boards(board, mark):
            return Outcome(mark, tuple(run for small in won for run in _runs(board, small, mark)))
        return None if None in owners(board) else Outcome(None)

    def state(self, board: Board) -> Hashable:
        return super().state(board), in_play(board)


def small_board_of(square: Square) -> int:
    return square.row // 3 * 3 + square.column // 3


def sends_to(square: Square) -> int:
    """The small board that a mark on `square` names."""
    return square.row % 3 * 3 + square.column % 3


@lru_cache(maxsize=9)
def squares_of(small: int) -> tuple[Square, ...]:
    """In the order of the small boards that they name."""
    bottom, left = divmod(small, 3)
    return tuple(Square(left * 3 + i % 3, bottom * 3 + i // 3) for i in range(9))


def owners(board: Board) -> tuple[int | None, ...]:
    """For each small board: the mark that has won it, DRAWN, or None while it is open."""
    return owners_in(board.cells)


def in_play(board: Board) -> tuple[int, ...]:
    """The small boards in which the next mark may go."""
    owned, last = owners(board), board.last_move
    if isinstance(last, Square) and owned[sends_to(last)] is None:
        return (sends_to(last),)
    return tuple(small for small, owner in enumerate(owned) if owner is None)


def room(board: Board) -> int:
    """How many empty squares the open boards have."""
    smalls = (small for small, owner in enumerate(owners(board)) if owner is None)
    return sum(board.mark_at(square) is None for small in smalls for square in squares_of(small))


def winning_boards(board: Board, mark: int) -> list[int]:
    """The small boards that `mark` has three in a row of."""
    owned = owners(board)
    rows = (row for row in ROWS_OF_THREE if all(owned[small] == mark for small in row))
    return sorted({small for row in rows for small in row})


def _runs(board: Board, small: int, mark: int) -> list[Run]:
    runs = (tuple(squares_of(small)[i] for i in row) for row in ROWS_OF_THREE)
    return [run for run in runs if all(board.mark_at(square) == mark for square in run)]


@lru_cache(maxsize=256)
def owners_in(cells: bytes) -> tuple[int | None, ...]:
    corners = (bottom * 27 + left * 3 for bottom in range(3) for left in range(3))
    return tuple(
        _owner(cells[i : i + 3] + cells[i + 9 : i + 12] + cells[i + 18 : i + 21]) for i in corners
    )


@lru_cache(maxsize=3**9)
def _owner(cells: bytes) -> int | None:
    for a, b, c in ROWS_OF_THREE:
        if cells[a] and cells[a] == cells[b] == cells[c]:
            return cells[a] - 1
    return None if 0 in cells else DRAWN
