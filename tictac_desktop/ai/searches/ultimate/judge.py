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
        free, turn, threats = board.count[board.playable] > 1, board.turn, 0
        for small in range(9):  # Without a branch, since most of the search's time is spent here.
            mine, theirs = board.marks[2 * small + turn], board.marks[2 * small + 1 - turn]
            self._mine[small] = self.claim(mine, theirs)
            self._theirs[small] = self.claim(theirs, mine)
            threats += board.finishes[mine] & ~theirs != 0
            threats -= board.finishes[theirs] & ~mine != 0
        boards = board.playable
        while boards:
            small = board.lowest[boards]
            boards &= boards - 1
            if self._mine[small] > 0:
                gain = self._initiative[2 * free + (board.threats(small, turn) != 0)]
                self._mine[small] += gain * (1 - self._mine[small])
                self._theirs[small] -= gain * self._theirs[small]
        own, rival = _along_rows(self._mine), _along_rows(self._theirs)
        total = self._free_move * free + self._threatened * threats + self._rows * (own - rival)
        # The less that either can hope for, the nearer the game is to a draw.
        total *= (own + rival) / (own + rival + self._damping)
        return max(-10.0, min(10.0, total))


def _along_rows(of: list[float]) -> float:
    """The sum, over the eight rows of small boards, of the product of the claims to each."""
    return (
        of[4] * (of[0] * of[8] + of[2] * of[6] + of[1] * of[7] + of[3] * of[5])
        + of[0] * (of[1] * of[2] + of[3] * of[6])
        + of[8] * (of[2] * of[5] + of[6] * of[7])
    )
