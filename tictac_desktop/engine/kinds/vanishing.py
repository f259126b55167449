"""Vanishing: a player has three marks at most, and a fourth removes their oldest."""

from collections import Counter
from collections.abc import Hashable
from math import perm
from types import MappingProxyType

from tictac_desktop.engine.board import Board, Outcome
from tictac_desktop.engine.kinds.base import EVERY_SYMMETRY, Kind
from tictac_desktop.engine.moves import Move, Square
from tictac_desktop.engine.shape import Shape

STANDING = 6  # Marks on the board, once both players have all of theirs.
REPEATS = 3  # Of one arrangement, which draw.


class Vanishing(Kind):
    id, name = "vanishing", "Vanishing"
    presets = MappingProxyType({"vanishing": Shape(3, 3, 3)})
    symmetries = EVERY_SYMMETRY

    def cells_after(self, board: Board, square: Square) -> bytes:
        cells = bytearray(super().cells_after(board, square))
        if oldest := next_to_go(board, board.to_place):
            cells[board.rules.index(oldest)] = 0
        return bytes(cells)

    def outcome(self, board: Board, square: Square, mark: int) -> Outcome | None:
        if runs := board.runs_through(square, mark):
            return Outcome(mark, runs)
        return Outcome(None) if _seen(board)[_arrangement(board)] >= REPEATS else None

    def state(self, board: Board) -> Hashable:
        return _arrangement(board), frozenset(_seen(board).items())

    def likeness(self, board: Board) -> bytes:
        """Each mark's age, which also says whose it is."""
        ages = bytearray(len(board.cells))
        for age, square in enumerate(reversed(standing(board)), 1):
            ages[board.rules.index(square)] = age
        return bytes(ages)

    def most_placed(self, rules: Shape) -> int:
        arrangements = rules.players * perm(rules.columns * rules.rows, STANDING)
        return STANDING + (REPEATS - 1) * arrangements


def standing(board: Board) -> tuple[Square, ...]:
    """The squares of both players' marks, the oldest first."""
    squares: list[Square] = []
    earlier: Board | None = board
    while earlier and isinstance(earlier.last_move, Square) and len(squares) < STANDING:
        squares.append(earlier.last_move)
        earlier = earlier.previous
    return tuple(reversed(squares))


def next_to_go(board: Board, mark: int) -> Square | None:
    """The mark that goes when `mark` next places, if they have all three."""
    own = [square for square in standing(board) if board.mark_at(square) == mark]
    return own[0] if len(own) == STANDING // 2 else None


def _arrangement(board: Board) -> tuple[tuple[Move, ...], int]:
    return standing(board), board.to_place


def _seen(board: Board) -> Counter[tuple[tuple[Move, ...], int]]:
    """How often each arrangement of all six marks has stood, this one included."""
    moves = board.moves
    return Counter(
        (moves[end - STANDING : end], end % 2) for end in range(STANDING, len(moves) + 1)
    )
