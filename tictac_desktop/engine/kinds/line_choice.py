"""Line choice: whoever has placed chooses the row or column of the next mark."""

from collections.abc import Hashable
from enum import auto
from functools import lru_cache
from types import MappingProxyType

from tictac_desktop.engine.bitboard import Bitboard
from tictac_desktop.engine.board import Board
from tictac_desktop.engine.causes import AnyCause, Why
from tictac_desktop.engine.kinds.base import Feature
from tictac_desktop.engine.kinds.in_a_row import InARow
from tictac_desktop.engine.moves import Axis, Line, Move, Refusal, Square
from tictac_desktop.engine.shape import Shape


class LineCause(AnyCause):
    GAVE_LINE = auto()  # The player gave a line with the squares in it. `instead`: the safe lines.
    NO_SAFE_LINE = auto()  # The squares barred every line. `instead`: marks that kept one safe.

    @property
    def avoidable(self) -> bool:
        return self is LineCause.GAVE_LINE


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

    def safe_lines(self, board: Board, giver: int) -> list[Line]:
        bits = Bitboard(board.rules)
        empty = bits.empty(board)
        danger = bits.gaps(bits.marks(board, (giver + 1) % board.rules.players), empty, 1)
        return [line for line, own in _lines(board.rules) if own & empty and not own & danger]

    def losing_lines(self, board: Board) -> list[Line]:
        squares = self.finishing_squares(board, board.to_place) if self.choosing(board) else []
        return [line for line in board.rules.lines() if any(square in line for square in squares)]

    def why_won(self, before: Board, winner: int) -> Why:
        giver, index, line = (winner - 1) % before.rules.players, len(before.moves) - 1, before.line
        wins = self.finishing_squares(before, winner)
        # Of a line's winning squares, the one nearest to its header is kept.
        ties = {each: at for at in reversed(wins) for each in before.rules.lines() if at in each}
        barred = tuple((each, ties[each]) for each in before.rules.lines() if each in ties)
        if safe := self.safe_lines(before, giver):
            assert line is not None
            given, band = tuple(at for at in wins if at in line), tuple(before.rules.squares(line))
            return Why(LineCause.GAVE_LINE, giver, index, given, tuple(safe), line, barred, band)
        placing = before.previous and before.previous.previous
        assert placing is not None
        tries = ((move, self.play(placing, move)) for move in self.legal_moves(placing))
        instead = tuple(
            move for move, then in tries if then.outcome or self.safe_lines(then, giver)
        )
        return Why(LineCause.NO_SAFE_LINE, giver, index, tuple(wins), instead, line, barred)


@lru_cache(maxsize=4)
def _lines(rules: Shape) -> list[tuple[Line, int]]:
    bits = Bitboard(rules)
    return [(line, sum(map(bits.bit, rules.squares(line)))) for line in rules.lines()]


def _has_room(board: Board, line: Line) -> bool:
    columns = board.rules.columns
    if line.axis is Axis.COLUMN:
        return 0 in board.cells[line.index :: columns]
    return 0 in board.cells[line.index * columns : (line.index + 1) * columns]
