"""The network's upper layers: who stands better, and which squares the position calls for."""

from tictac_desktop.ai.core.buffers import blank
from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import PLY_SLOTS
from tictac_desktop.ai.searches.classic.regions import Regions
from tictac_desktop.ai.searches.classic.scores import SUREST
from tictac_desktop.ai.searches.classic.weights import Weights


class Evaluation:
    """Scores are for the player to move, in 256ths of the log-odds of the expected result."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board = board
        self._regions = Regions(board, weights)
        self._weights = weights.hidden.tolist()
        self._biases = weights.biases.tolist()
        self._outputs = weights.outputs.tolist()
        self._interest_weights = weights.interests.tolist()
        self._interest_biases = weights.interest_biases.tolist()
        self._interests = blank(sizes.BOTH)
        # By ply: a position, its hidden units and its score.
        self._keys = blank(PLY_SLOTS)
        self._hidden = blank(PLY_SLOTS * sizes.HIDDEN)
        self._scores = blank(PLY_SLOTS)

    def score(self) -> int:
        ply = self._board.ply
        if self._keys[ply] != self._board.keys[ply]:
            self._keys[ply] = self._board.keys[ply]
            self._work_out(ply)
        return self._scores[ply]

    def _work_out(self, ply: int) -> None:
        self._regions.summarise()
        context = (1 + self._board.turn) * self._board.has_fouls
        score = 0
        for unit in range(sizes.HIDDEN):
            total = 0
            for index in range(sizes.SUMMARY):
                total += self._regions.summary[index] * self._weights[unit * sizes.SUMMARY + index]
            total = (total >> sizes.WEIGHT_BITS) + self._biases[context * sizes.HIDDEN + unit]
            total = max(0, min(total, sizes.LARGEST))
            self._hidden[ply * sizes.HIDDEN + unit] = total
            score += total * self._outputs[unit]
        self._scores[ply] = max(-SUREST, min(score >> sizes.WEIGHT_BITS, SUREST))

    def take_interest(self) -> None:
        """Work out how much each of a square's units matters in this position, for `appeal`."""
        self.score()
        first = self._board.ply * sizes.HIDDEN
        for unit in range(sizes.BOTH):
            total = 0
            for index in range(sizes.HIDDEN):
                total += (
                    self._hidden[first + index]
                    * self._interest_weights[unit * sizes.HIDDEN + index]
                )
            total = (total >> sizes.WEIGHT_BITS) + self._interest_biases[unit]
            self._interests[unit] = max(-sizes.LARGEST, min(total, sizes.LARGEST))

    def appeal(self, cell: int) -> int:
        """What to add to the rating that `cell` has from its patterns alone."""
        self._regions.look_at(cell)
        total = 0
        for unit in range(sizes.BOTH):
            value = self._regions.square[unit]
            value = value if value > 0 else 0
            total += value * self._interests[unit]
        total >>= 2 * sizes.VALUE_BITS - sizes.RATING_BITS
        return max(-sizes.LARGEST, min(total, sizes.LARGEST))
