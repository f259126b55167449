"""The moves of each ply of a search, handed out from the most promising."""

from tictac_desktop.ai.core.buffers import ints
from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.ai.searches.ultimate.judge import Judge

FIRST = 1 << 30


class Moves:
    def __init__(self, board: Board, judge: Judge) -> None:
        self._board, self._judge = board, judge
        self._moves, self._promise = ints(81 * 82), ints(81 * 82)

    def gather(self, first: int, careful: bool) -> int:
        """List those of this ply, and count them. If `careful`, each is played and judged."""
        board = self._board
        start = end = 81 * board.ply
        boards = board.playable
        while boards:
            small = board.lowest[boards]
            boards &= boards - 1
            cells = 511 & ~(board.marks[2 * small] | board.marks[2 * small + 1])
            while cells:
                move = 9 * small + board.lowest[cells]
                cells &= cells - 1
                self._moves[end] = move
                if move == first:
                    self._promise[end] = FIRST
                else:
                    self._promise[end] = self._judged(move) if careful else self._guessed(move)
                end += 1
        return end - start

    def take(self, index: int, count: int) -> int:
        """The best of the `count` moves but for the `index` that have been taken."""
        start = 81 * self._board.ply
        best = here = start + index
        for at in range(here + 1, start + count):
            if self._promise[at] > self._promise[best]:
                best = at
        move = self._moves[best]
        self._moves[best], self._promise[best] = self._moves[here], self._promise[here]
        return move

    def _judged(self, move: int) -> int:
        board = self._board
        board.place(move)
        promise = -FIRST if board.winning_move() >= 0 else int(-1000 * self._judge.score(board))
        board.undo()
        return promise

    def _guessed(self, move: int) -> int:
        board, small, cell = self._board, move // 9, move % 9
        promise = 4 * (board.threats(small, board.turn) >> cell & 1)
        promise += board.threats(small, 1 - board.turn) >> cell & 1
        if not board.open >> cell & 1:
            return promise - 3
        return promise - 2 if board.threats(cell, 1 - board.turn) else promise
