"""Ultimate: nine small boards, where each mark names the small board of the next.

Small boards are numbered from 0 to 8, row by row from the bottom left.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from enum import auto
from functools import lru_cache
from types import MappingProxyType

from tictac_desktop.engine.board import Board, Outcome, Run
from tictac_desktop.engine.causes import AnyCause, Cause, Why
from tictac_desktop.engine.kinds.base import EVERY_SYMMETRY, Feature, Kind
from tictac_desktop.engine.moves import Move, Refusal, Square
from tictac_desktop.engine.shape import Shape

DRAWN = -1  # The owner of a full small board that nobody has won.
ROWS_OF_THREE = (
    *((first, first + 1, first + 2) for first in (0, 3, 6)),
    *((first, first + 3, first + 6) for first in (0, 1, 2)),
    (0, 4, 8),
    (2, 4, 6),
)


class UltimateCause(AnyCause):
    """The `squares` of a `Why` won the game, and the moves `instead` kept the winner from them."""

    SENT_THERE = auto()  # The player sent the winner to their small board, which is the `band`.
    FREE_CHOICE = auto()  # The player sent the winner to a closed board, which is the `band`.

    @property
    def avoidable(self) -> bool:
        return True


class Ultimate(Kind):
    id, name = "ultimate", "Ultimate"
    presets = MappingProxyType({"ultimate": Shape(9, 9, 3)})
    features = Feature.EVEN_START | Feature.PUZZLES | Feature.LESSON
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

    def likeness(self, board: Board) -> bytes:
        """The marks, with the boards in play told apart from the others."""
        cells = bytearray(board.cells)
        for square in (square for small in in_play(board) for square in squares_of(small)):
            cells[board.rules.index(square)] += 3
        return bytes(cells)

    def finishing_squares(self, board: Board, mark: int) -> list[Square]:
        """In any open board, whether or not it is in play."""
        if board.outcome is not None:
            return []
        held = bytes(0 if owner is None else 1 if owner == mark else 2 for owner in owners(board))
        return taking_squares(board, mark, _gaps(held, 1))

    def has_room(self, board: Board, mark: int) -> bool:
        return bool(open_rows(board, mark))

    def why_won(self, before: Board, winner: int) -> Why:
        why = super().why_won(before, winner)
        wins = tuple(square for square in why.squares if not self.refusal(before, square))
        why, boards = replace(why, squares=wins), in_play(before)
        if why.cause is Cause.NO_DEFENCE:
            return why
        if len(boards) > 1:
            sent = before.last_move
            band = squares_of(sends_to(sent)) if isinstance(sent, Square) else ()
            return replace(why, cause=UltimateCause.FREE_CHOICE, band=band)
        return replace(why, cause=UltimateCause.SENT_THERE, band=squares_of(boards[0]))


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


def taking_squares(board: Board, mark: int, smalls: Iterable[int] = range(9)) -> list[Square]:
    """Those on which `mark` would win one of `smalls` that is still open."""
    owned = owners(board)
    squares = (
        squares_of(small)[cell]
        for small in smalls
        if owned[small] is None
        for cell in _gaps(_cells_of(board.cells, small), mark + 1)
    )
    return sorted(squares, key=board.rules.index)


def open_rows(board: Board, mark: int) -> list[tuple[int, int, int]]:
    """The rows of small boards in which `mark` has won each, or still has room to."""

    def is_open(small: int) -> bool:
        if (owner := owners(board)[small]) is not None:
            return owner == mark
        cells = _cells_of(board.cells, small)
        return any(all(cells[i] in (0, mark + 1) for i in row) for row in ROWS_OF_THREE)

    possible = set(filter(is_open, range(9)))
    return [row for row in ROWS_OF_THREE if possible.issuperset(row)]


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
    return tuple([_owner(_cells_of(cells, small)) for small in range(9)])


def _cells_of(cells: bytes, small: int) -> bytes:
    i = small // 3 * 27 + small % 3 * 3
    return cells[i : i + 3] + cells[i + 9 : i + 12] + cells[i + 18 : i + 21]


@lru_cache(maxsize=4096)
def _gaps(cells: bytes, value: int) -> frozenset[int]:
    """The empty ones of nine `cells` that would make three of `value` in a row."""
    rows = (row for row in ROWS_OF_THREE if [cells[i] for i in row].count(value) == 2)
    return frozenset(i for row in rows for i in row if not cells[i])


@lru_cache(maxsize=3**9)
def _owner(cells: bytes) -> int | None:
    for a, b, c in ROWS_OF_THREE:
        if cells[a] and cells[a] == cells[b] == cells[c]:
            return cells[a] - 1
    return None if 0 in cells else DRAWN
