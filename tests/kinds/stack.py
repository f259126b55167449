"""A second toy, which breaks all that Classic might have let the rest of the program assume."""

from types import MappingProxyType

from tictac_desktop.engine import Outcome, Refusal, Square
from tictac_desktop.engine.kinds.base import Feature, Kind
from tictac_desktop.engine.shape import Shape

LONGEST = 14


class Stack(Kind):
    """A mark may not follow another into its column, and pushes off the mark above it.

    So the legal squares depend on the last move, marks disappear, and the board need never fill.
    """

    id, name = "stack", "Stack"
    presets = MappingProxyType({"stack": Shape(3, 3, 3), "stack-3": Shape(4, 3, 3, 3)})
    features = Feature.THREE_PLAYERS
    symmetries = ((False, False, False), (True, False, False))

    def refusal(self, board, move):
        if isinstance(move, Square) and board.last_move and board.last_move.column == move.column:
            return Refusal.OUTSIDE_LINE
        return super().refusal(board, move)

    def cells_after(self, board, square):
        cells = bytearray(super().cells_after(board, square))
        if board.rules.on_board(above := Square(square.column, square.row + 1)):
            cells[board.rules.index(above)] = 0
        return bytes(cells)

    def outcome(self, board, square, mark):
        over = Outcome(None) if board.placed == LONGEST else None
        return super().outcome(board, square, mark) or over

    def state(self, board):
        return board.cells, board.placed, board.last_move and board.last_move.column

    def most_placed(self, rules):
        return LONGEST
