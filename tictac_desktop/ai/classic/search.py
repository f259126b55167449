"""The playing search: principal variation search that prunes hard, and so proves nothing.

Depth is counted in eighths of a ply. A move costs more depth the lower it is rated, so that
likely lines are followed a long way and unlikely ones only glanced at.
"""

from tictac_desktop.ai.classic.board import Board
from tictac_desktop.ai.classic.clock import Clock
from tictac_desktop.ai.classic.evaluation import Evaluation
from tictac_desktop.ai.classic.grid import MAX_PLY
from tictac_desktop.ai.classic.moves import Moves
from tictac_desktop.ai.classic.patterns import ALIVE, FORK, FOUR
from tictac_desktop.ai.classic.scores import DECIDED, WIN
from tictac_desktop.ai.classic.table import Table
from tictac_desktop.ai.classic.tactics import Tactics

_AT_LEAST, _AT_MOST = 1, 2  # What a stored score is; both for an exact one.

import os

P = [0] * 32
for _k, _v in enumerate(
    [100, 30, 300, 60, 3, 4, 150, 20, 8, 6, 16, 4, 10, 1, 8, 6, 0, 0, 0, 0, 0, 0]
):
    P[_k] = _v


def tune(k, v):
    P[k] = v


for _kv in os.environ.get("TUNE", "").split():
    tune(*map(int, _kv.split("=")))


class Search:
    """Searches the position that is on `board`, until `clock` stops it."""

    def __init__(
        self,
        board: Board,
        clock: Clock,
        tactics: Tactics,
        moves: Moves,
        evaluation: Evaluation,
        table: Table,
    ) -> None:
        self._board = board
        self._clock = clock
        self._tactics = tactics
        self._moves = moves
        self._evaluation = evaluation
        self._table = table
        self._best_move = 0

    def score(self, depth: int, alpha: int, beta: int) -> int:
        """The mover's score, or a bound on it if that is not between `alpha` and `beta`."""
        if self._clock.tick():
            return 0
        ply = self._board.ply
        plies = self._tactics.verdict()
        if plies:
            return WIN - ply - plies if plies > 0 else ply - plies - WIN
        if self._board.empty == 0 or ply >= MAX_PLY:
            return 0
        block = self._tactics.forced_block()
        if block:
            return self._try(block, depth, alpha, beta)
        if WIN - ply - 5 <= alpha:  # No win from here could be quicker than the one in hand.
            return WIN - ply - 5
        if depth <= 0:
            return self._settle(depth, alpha, beta)

        entry = self._table.find(self._board.keys[ply])
        stored = _from_table((entry >> 32) - WIN, ply)
        bound = entry >> 10 & 3
        scout = beta - alpha == 1
        if (
            scout
            and entry >> 12 & 4095 >= depth
            and bound & (_AT_LEAST if stored >= beta else _AT_MOST)
        ):
            return stored

        if scout and -DECIDED < beta < DECIDED:
            guess = self._evaluation.score()
            if bound & (_AT_LEAST if stored > guess else _AT_MOST):
                guess = stored
            pressed = self._board.counts[FORK * 2 + 1 - self._board.turn]
            if not pressed and guess - P[0] - (P[1] * depth >> 3) >= beta:
                return guess
            if guess + P[2] + (P[3] * depth >> 3) <= alpha:
                return self._settle(0, alpha, beta)
        if not entry:
            plies = self._tactics.win_by_fours(P[12])
            if plies:
                return WIN - ply - plies
            if depth > 32:
                depth -= P[14]

        best = self._try_moves(depth, alpha, beta, entry & 1023)
        if not self._clock.stopped:
            bound = (_AT_LEAST if best > alpha else 0) | (_AT_MOST if best < beta else 0)
            move = self._best_move if best > alpha else entry & 1023
            entry = _to_table(best, ply) + WIN
            self._table.store(self._board.keys[ply], entry << 32 | depth << 12 | bound << 10 | move)
        return best

    def _try(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        self._board.place(cell)
        score = -self.score(depth, -beta, -alpha)
        self._board.undo()
        return score

    def _try_moves(self, depth: int, alpha: int, beta: int, first: int) -> int:
        """The best score among the moves, trying `first` before the rest; sets `_best_move`."""
        ply, mover = self._board.ply, self._board.turn
        pressed = self._board.counts[FORK * 2 + 1 - mover]
        scout = beta - alpha == 1
        cost = P[5] if pressed else 8
        best, best_move = ply + 4 - WIN, first  # What the fork does to any move not listed.
        tried = 0
        if first:
            best = self._try(
                first,
                depth - (8 if self._board.threats[first * 2 + mover] >= FOUR else cost),
                alpha,
                beta,
            )
            if best >= beta:
                self._best_move = first
                return best
            alpha = max(alpha, best)
            tried = 1

        if not self._moves.generate(ALIVE, ALIVE) and not pressed:
            return 0  # Nobody can win any more.
        cell = self._moves.take()
        top = self._moves.rating
        while cell and not self._clock.stopped:
            if cell != first:
                gap = top - self._moves.rating
                four = self._board.threats[cell * 2 + mover] >= FOUR
                # Until one move has escaped defeat, every move gets its chance.
                if best > -DECIDED and (four or not pressed):
                    if tried >= P[4] + (P[15] * depth >> 5) + (0 if scout else P[16]) or gap > P[
                        6
                    ] + (P[7] * depth >> 3):
                        if not pressed:
                            break
                        cell = self._moves.take()
                        continue
                full = depth - (8 if four else cost)
                if tried:
                    cut = (gap * P[9] >> 6) + (min(tried, 8) * depth * P[8] >> 9)
                    if not scout:
                        cut = cut * P[10] >> 5
                    score = self._try(cell, full - cut, alpha, alpha + 1)
                    if score > alpha and cut and full > 0:
                        score = self._try(cell, full, alpha, alpha + 1)
                    if alpha < score < beta:
                        score = self._try(cell, full, alpha, beta)
                else:
                    score = self._try(cell, full, alpha, beta)
                tried += 1
                if score > best:
                    best, best_move = score, cell
                    if best >= beta:
                        break
                    alpha = max(alpha, best)
            cell = self._moves.take()
        self._best_move = best_move
        return best

    def _settle(self, depth: int, alpha: int, beta: int) -> int:
        """The score at the horizon, where only a run of fours is still looked for."""
        pressed = self._board.counts[FORK * 2 + 1 - self._board.turn]
        score = self._evaluation.score()
        if score < beta:
            plies = self._tactics.win_by_fours(P[12])
            if plies:
                return WIN - self._board.ply - plies
        if pressed and depth > -P[13] and P[17]:
            return self._try_moves(depth, alpha, beta, 0)
        return score


def _to_table(score: int, ply: int) -> int:
    """The table counts the plies of a win from its own position, not from the root."""
    if -DECIDED < score < DECIDED:
        return score
    return score + ply if score > 0 else score - ply


def _from_table(score: int, ply: int) -> int:
    return _to_table(score, -ply)
