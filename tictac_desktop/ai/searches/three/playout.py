"""Plays a game of three on by instinct, and shares out the points."""

from tictac_desktop.ai.core.buffers import ints
from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.three.instinct import Instinct
from tictac_desktop.ai.searches.three.numbering import ANYWHERE, POINTS

PLAY_TO_THE_END = 64  # With more empty squares, a long playout is mostly noise.


class Playout:
    """After `run`, `points` holds each player's share. The marks are left on the grid."""

    def __init__(self, grid: Grid, instinct: Instinct, meter: Meter) -> None:
        self.points = ints(3)
        self._grid, self._instinct, self._meter = grid, instinct, meter
        # Boards are compared at the same player's turn, when all have placed equally often.
        self._judged_turn = grid.turn if grid.size - grid.marks > PLAY_TO_THE_END else -1

    def run(self, last: int) -> None:
        """Play on from the move `last`, which is on the grid if it is a square."""
        grid = self._grid
        line = last - grid.size if last >= grid.size else ANYWHERE
        while grid.marks < grid.size:
            if grid.gives_lines and line == ANYWHERE:
                line = self._instinct.quick_line()
            if self._instinct.can_finish(line):
                self.award(grid.turn)
                return
            if grid.turn == self._judged_turn and self._instinct.to_block() < 0:
                self._judge()
                return
            self._meter.spend(3)
            grid.place(self._instinct.quick_square(line))
            line = ANYWHERE
        self.award(-1)

    def award(self, winner: int) -> None:
        """Give the points to `winner`, or share them equally if that is -1."""
        for player in range(3):
            self.points[player] = POINTS // 3 if winner < 0 else POINTS * (player == winner)

    def _judge(self) -> None:
        """Share the points by how far each player's strength is from the average."""
        total = self._strength(0) + self._strength(1) + self._strength(2)
        for player in range(3):
            lead = 3.0 * self._strength(player) - total
            self.points[player] = int(POINTS / 3.0 * (1.0 + lead / (abs(lead) + 600.0)))

    def _strength(self, player: int) -> int:
        if self._grid.gives_lines:
            return self._grid.potential[player] // 4 + 48 * self._grid.barred[player]
        return self._grid.potential[player]
