"""Line choice: whoever has placed chooses the row or column of the next mark."""

from collections.abc import Hashable
from types import MappingProxyType

from tictac_desktop.engine.board import Board
from tictac_desktop.engine.kinds.base import Feature
from tictac_desktop.engine.kinds.in_a_row import InARow
from tictac_desktop.engine.moves import Axis, Line, Move, Refusal, Square
from tictac_desktop.engine.shape import Shape


class LineChoice(InARow):
    id, name = "line-choice", "Line choice"
    presets = MappingProxyType({"line-choice": Shape(5, 5, 3), "line-choice-3": Shape(6, 6, 3, 3)})
    features = InARow.features | Feature.LESSON
    turn = (Square, Line)

    def refusal(self, board: Board, move: Move) -> Refusal | None:
        if isinstance(move, Line):
            if not self.choosing(board):
                return Refusal.MUST_PLACE
            return None if _has_room(board, move) else Refusal.LINE_FULL
        if self.choosing(board):
            return Refusal.MUST_CHOOSE
        if (line := board.line) is not None and move not in line:
            return Refusal.OUTSIDE_LINE
        return super().refusal(board, move)

    def legal_moves(self, board: Board) -> list[Move]:
        if self.choosing(board):
            return [line for line in board.rules.lines() if _has_room(board, line)]
        return list(board.empty_squares(board.line))

    def choosing(self, board: Board) -> bool:
        return isinstance(board.last_move, Square) and board.outcome is None

    def state(self, board: Board) -> Hashable:
        return super().state(board), self.choosing(board), board.line

    def notation(self, text: str) -> str:
        return text.upper()


def _has_room(board: Board, line: Line) -> bool:
    columns = board.rules.columns
    if line.axis is Axis.COLUMN:
        return 0 in board.cells[line.index :: columns]
    return 0 in board.cells[line.index * columns : (line.index + 1) * columns]
