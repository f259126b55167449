"""The moves worth searching in a game of three."""

from tictac_desktop.ai.core.buffers import ints
from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.searches.three.instinct import Instinct
from tictac_desktop.ai.searches.three.numbering import ANYWHERE, MOST_MOVES


class Candidates:
    """After `gather`, the first `count` of `moves` and `weights`, the heaviest first.

    A win is never passed over, nor a needed block, and a line that hands the next player a win
    is offered only when every line does.
    """

    def __init__(self, grid: Grid, instinct: Instinct) -> None:
        self.count = 0
        self.moves, self.weights = ints(MOST_MOVES + 1), ints(MOST_MOVES + 1)
        self._grid, self._instinct = grid, instinct

    def gather(self, last: int) -> None:
        """Find the answers to the move `last`, which is -1 at the start of the game."""
        self.count = 0
        if last >= self._grid.size:
            self._gather_squares(last - self._grid.size)
        elif self._grid.gives_lines and last >= 0:
            self._gather_lines()
        else:
            self._gather_squares(ANYWHERE)

    def _gather_lines(self) -> None:
        grid = self._grid
        none_safe = grid.barred[grid.turn] == grid.open_lines
        for line in range(grid.lines):
            if grid.room[line] and (none_safe or grid.is_safe(line, grid.turn)):
                most = 0  # The less that the next player can do there, the better.
                for step in range(grid.line_length[line]):
                    square = grid.line_start[line] + step * grid.line_step[line]
                    if not grid.cells[square]:
                        most = max(most, self._instinct.appeal(square))
                self._offer(grid.size + line, 100_000 // (100 + most))

    def _gather_squares(self, line: int) -> None:
        grid = self._grid
        urgent = grid.turn if self._instinct.can_finish(line) else self._instinct.to_block()
        start, stride, length = 0, 1, grid.size
        if line != ANYWHERE:
            start, stride = grid.line_start[line], grid.line_step[line]
            length = grid.line_length[line]
        for step in range(length):
            square = start + step * stride
            if not grid.cells[square] and (urgent < 0 or grid.wins(urgent, square)):
                self._offer(square, self._instinct.appeal(square))

    def _offer(self, move: int, weight: int) -> None:
        """Insert `move` by its weight, blurred so that play varies. The lightest drops out."""
        weight *= 48 + self._instinct.roll(16)
        index = self.count
        while index > 0 and self.weights[index - 1] < weight:
            self.moves[index], self.weights[index] = self.moves[index - 1], self.weights[index - 1]
            index -= 1
        self.moves[index], self.weights[index] = move, weight
        self.count = min(self.count + 1, MOST_MOVES)
