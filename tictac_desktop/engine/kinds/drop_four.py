"""Drop four: a mark falls to the lowest empty square of its column."""

from types import MappingProxyType

from tictac_desktop.engine.board import Board
from tictac_desktop.engine.kinds.base import Kind
from tictac_desktop.engine.moves import Axis, Line, Move, Refusal, Square
from tictac_desktop.engine.shape import Shape


class DropFour(Kind):
    id, name = "drop-four", "Drop four"
    presets = MappingProxyType({"drop-four": Shape(7, 6, 4)})
    symmetries = ((False, False, False), (True, False, False))

    def meant(self, board: Board, move: Move) -> Move:
        """A column stands for the square on which a mark would land."""
        if isinstance(move, Line) and move.axis is Axis.COLUMN:
            return landing(board, move.index) or Square(move.index, board.rules.rows - 1)
        return move

    def refusal(self, board: Board, move: Move) -> Refusal | None:
        if isinstance(move, Line):
            return Refusal.MUST_PLACE
        lands = landing(board, move.column)
        if lands is None:
            return Refusal.COLUMN_FULL
        if move.row > lands.row:
            return Refusal.WOULD_FALL
        return super().refusal(board, move)

    def legal_moves(self, board: Board) -> list[Move]:
        squares = [at for column in range(board.rules.columns) if (at := landing(board, column))]
        squares.sort(key=board.rules.index)
        return list(squares)

    def is_exhausted(self, board: Board) -> bool:
        return 0 not in board.cells


def landing(board: Board, column: int) -> Square | None:
    """Where a mark that is dropped into `column` comes to rest. None if it is full."""
    row = board.cells[column :: board.rules.columns].find(0)
    return None if row < 0 else Square(column, row)
