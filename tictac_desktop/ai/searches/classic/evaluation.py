"""The network's upper layers: who stands better, and which squares the position calls for."""

from tictac_desktop.ai.core.buffers import blank
from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import PLY_SLOTS
from tictac_desktop.ai.searches.classic.features import context_of
from tictac_desktop.ai.searches.classic.regions import Regions
from tictac_desktop.ai.searches.classic.scores import SUREST
from tictac_desktop.ai.searches.classic.weights import Weights


class Evaluation:
    """Judges the position that is on `board` at the time of asking."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board = board
        self._regions = Regions(board, weights)
        self._weights = weights.hidden.tolist()
        self._biases = weights.biases.tolist()
        self._output_weights = weights.outputs.tolist()
        self._interest_weights = weights.interests.tolist()
        self._interest_biases = weights.interest_biases.tolist()
        self._interests = blank(sizes.BOTH)
        # By ply: a position, its hidden units and its outputs.
        self._keys = blank(PLY_SLOTS)
        self._hidden = blank(PLY_SLOTS * sizes.HIDDEN)
        self._answers = blank(PLY_SLOTS * sizes.OUTPUTS)

    def score(self) -> int:
        """For the player to move, in 256ths of the log-odds of the expected result."""
        return max(-SUREST, min(self._answer(0), SUREST))

    def tension(self) -> int:
        """How one-sided the game is likely to become: from 0 for a dead draw, to 256."""
        return max(0, min(self._answer(1), 256))

    def risk(self) -> int:
        """How far a search is likely to lower the mover's expected result, from 0 to 256."""
        return max(0, min(self._answer(2), 256))

    def hope(self) -> int:
        """The same for raising it."""
        return max(0, min(self._answer(3), 256))

    def _answer(self, output: int) -> int:
        ply = self._board.ply
        if self._keys[ply] != self._board.keys[ply]:
            self._keys[ply] = self._board.keys[ply]
            self._work_out(ply)
        return self._answers[ply * sizes.OUTPUTS + output]

    def _work_out(self, ply: int) -> None:
        self._regions.summarise()
        context, first = context_of(self._board), ply * sizes.HIDDEN
        for unit in range(sizes.HIDDEN):
            total = 0
            for index in range(sizes.SUMMARY):
                total += self._regions.summary[index] * self._weights[unit * sizes.SUMMARY + index]
            total = (total >> sizes.WEIGHT_BITS) + self._biases[context * sizes.HIDDEN + unit]
            self._hidden[first + unit] = max(0, min(total, sizes.LARGEST))
        for output in range(sizes.OUTPUTS):
            total = 0
            for unit in range(sizes.HIDDEN):
                weight = self._output_weights[output * sizes.HIDDEN + unit]
                total += self._hidden[first + unit] * weight
            self._answers[ply * sizes.OUTPUTS + output] = total >> sizes.WEIGHT_BITS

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
