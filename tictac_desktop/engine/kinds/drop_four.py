"""Drop four: a mark falls to the lowest empty square of its column."""

from enum import auto
from types import MappingProxyType

from tictac_desktop.engine.board import Board
from tictac_desktop.engine.causes import AnyCause, Cause, Why
from tictac_desktop.engine.kinds.base import Feature
from tictac_desktop.engine.kinds.in_a_row import InARow
from tictac_desktop.engine.moves import Axis, Line, Move, Refusal, Square
from tictac_desktop.engine.shape import Shape


class DropCause(AnyCause):
    DROPPED_UNDER = auto()  # The player's mark brought the square within reach. `instead` did not.
    NO_SAFE_COLUMN = auto()  # Wherever the player dropped, one of the squares was next above.
    STACKED = auto()  # One of the squares had to be blocked, and another was right above it.

    @property
    def avoidable(self) -> bool:
        return self is DropCause.DROPPED_UNDER


class DropFour(InARow):
    """Its finishing squares include those that no mark can reach yet."""

    id, name = "drop-four", "Drop four"
    presets = MappingProxyType({"drop-four": Shape(7, 6, 4)})
    features = Feature.EVEN_START | Feature.PUZZLES | Feature.LESSON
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
        return list(landings(board))

    def losing_lines(self, board: Board) -> list[Line]:
        """The columns in which the rival would win on top of the mover's mark.

        None while there is a win to take or to block, when the others would seem to be safe.
        """
        own, rivals = (self.finishing_squares(board, board.to_place ^ wait) for wait in (0, 1))
        moves = sorted(landings(board))
        if {*own, *rivals}.intersection(moves):
            return []
        return [Line(Axis.COLUMN, at.column) for at in moves if above(at) in rivals]

    def why_won(self, before: Board, winner: int) -> Why:
        earlier, loser = before.previous, 1 - winner
        assert earlier is not None
        index, moves = len(earlier.moves), landings(earlier)
        threats = self.finishing_squares(earlier, winner)
        urgent = [at for at in moves if at in threats]
        wins = [at for at in landings(before) if at in threats]
        squares = tuple(dict.fromkeys(urgent + wins))
        if len(urgent) > 1:
            return Why(Cause.FORK, loser, index - 1, squares)
        if urgent and above(urgent[0]) in threats:
            stack = tuple(dict.fromkeys((urgent[0], above(urgent[0]), *wins)))
            return Why(DropCause.STACKED, loser, index - 1, stack)
        if urgent:
            return Why(Cause.MISSED_BLOCK, loser, index, squares, tuple(urgent))
        own = self.finishing_squares(earlier, loser)
        if safe := tuple(at for at in moves if above(at) not in threats or at in own):
            return Why(DropCause.DROPPED_UNDER, loser, index, squares, safe)
        return Why(DropCause.NO_SAFE_COLUMN, loser, index, tuple(sorted(map(above, moves))))


def landing(board: Board, column: int) -> Square | None:
    """Where a mark that is dropped into `column` comes to rest. None if it is full."""
    row = board.cells[column :: board.rules.columns].find(0)
    return None if row < 0 else Square(column, row)


def landings(board: Board) -> list[Square]:
    """Those of every column with room, row by row."""
    squares = (landing(board, column) for column in range(board.rules.columns))
    return sorted(filter(None, squares), key=board.rules.index)


def above(square: Square) -> Square:
    """It may be off the board."""
    return Square(square.column, square.row + 1)
