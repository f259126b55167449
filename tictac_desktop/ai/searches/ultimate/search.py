"""The playing search: alpha-beta, which looks less deeply at the moves that promise less."""

from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.ultimate import scores
from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.moves import Moves
from tictac_desktop.ai.searches.ultimate.table import Table

WIN, MOST_JUDGED = scores.WIN, scores.MOST_JUDGED  # As C constants.
STEPS_A_NODE = 4  # For the meter, which then looks at the clock several times a millisecond.
MARGIN = 120  # For each mark still to be searched.


class Search:
    def __init__(self, board: Board, judge: Judge, table: Table, meter: Meter) -> None:
        self.board, self._judge, self._table, self._meter = board, judge, table, meter
        self._moves = Moves(board, judge)

    def score_move(self, move: int, alpha: int, beta: int, depth: int) -> int:
        """What a move that does not win at once is worth, `depth` marks ahead. Raises Spent.

        A score that is not between `alpha` and `beta` is only a bound.
        """
        self.board.place(move)
        score = -self._score(-self._nearer(beta), -self._nearer(alpha), depth - 1)
        self.board.undo()
        if abs(score) > MOST_JUDGED:
            return score - 1 if score > 0 else score + 1
        return score

    def _nearer(self, bound: int) -> int:
        """As it stands a mark later."""
        if abs(bound) > MOST_JUDGED:
            return bound + 1 if bound > 0 else bound - 1
        return bound

    def _score(self, alpha: int, beta: int, depth: int) -> int:
        board, table = self.board, self._table
        self._meter.spend(STEPS_A_NODE)
        if board.winning_move() >= 0:
            return WIN - 1
        if not board.playable:
            return 0
        if depth <= 0:
            return int(1000 * self._judge.score(board))
        if depth <= 3 and beta - alpha == 1 and abs(beta) < MOST_JUDGED:
            score = int(1000 * self._judge.score(board))
            if score - MARGIN * depth >= beta:  # So far ahead that a few marks will not undo it.
                return score
        key, chosen = board.key(), -1
        if depth > 1 and table.find(key):
            if table.depth >= depth:
                if table.lower >= beta or table.lower == table.upper:
                    return table.lower
                if table.upper <= alpha:
                    return table.upper
            chosen = table.move
        best, count = -WIN, self._moves.gather(chosen, depth > 2)
        for index in range(count):
            move, floor = self._moves.take(index, count), max(alpha, best)
            score = self._score_later_move(move, floor, depth, index) if index else floor + 1
            if score > floor and (score < beta or not index):
                score = self.score_move(move, floor, beta, depth)
            if score > best:
                best = score
                if score > alpha:
                    chosen = move
                if score >= beta:
                    break
        if depth > 1:
            table.store(
                key, best if best > alpha else -WIN, best if best < beta else WIN, depth, chosen
            )
        return best

    def _score_later_move(self, move: int, floor: int, depth: int, index: int) -> int:
        """Only whether it beats `floor`, which it must first do in a shallower search."""
        if depth > 2 and index > 1:
            less = 2 if depth > 4 and index > 3 else 1
            score = self.score_move(move, floor, floor + 1, depth - less)
            if score <= floor:
                return score
        return self.score_move(move, floor, floor + 1, depth)
