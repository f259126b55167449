"""The evaluation: each player's claim to each small board, multiplied along the big rows."""

from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.ai.searches.ultimate.patterns import TERNARY
from tictac_desktop.ai.searches.ultimate.weights import Weights, claims


class Judge:
    """A claim runs from 0, where the board cannot be won, to 1, where it has been."""

    def __init__(self, weights: Weights) -> None:
        self._ternary, self._claims = TERNARY, claims(weights)
        self._mine, self._theirs = [0.0] * 9, [0.0] * 9
        self._initiative = [weights.sent, weights.sent_to_threat, 0.0, weights.free_with_threat]
        self._rows, self._damping = weights.rows, weights.damping
        self._threatened, self._free_move = weights.threatened, weights.free_move

    def claim(self, mine: int, theirs: int) -> float:
        return self._claims[self._ternary[mine] + 2 * self._ternary[theirs]]

    def score(self, board: Board) -> float:
        """For the player to move, whose expected result is about its hyperbolic tangent."""
        free = board.count[board.playable] > 1
        total = self._free_move * free
        for small in range(9):
            mine = board.marks[2 * small + board.turn]
            theirs = board.marks[2 * small + 1 - board.turn]
            own, rival = self.claim(mine, theirs), self.claim(theirs, mine)
            threat = board.finishes[mine] & ~theirs != 0
            if board.playable >> small & 1 and own > 0:
                gain = self._initiative[2 * free + threat]
                own, rival = own + gain * (1 - own), rival - gain * rival
            self._mine[small], self._theirs[small] = own, rival
            total += self._threatened * (threat - (board.finishes[theirs] & ~mine != 0))
        own = rival = 0.0
        for at in range(0, 24, 3):
            a, b, c = board.row_cells[at], board.row_cells[at + 1], board.row_cells[at + 2]
            own += self._mine[a] * self._mine[b] * self._mine[c]
            rival += self._theirs[a] * self._theirs[b] * self._theirs[c]
        total += self._rows * (own - rival)
        # The less that either can hope for, the nearer the game is to a draw.
        total *= (own + rival) / (own + rival + self._damping)
        return max(-10.0, min(10.0, total))
