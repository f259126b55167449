"""What a player in a game of three would consider, and do, without looking ahead."""

from tictac_desktop.ai.core.buffers import ints
from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.searches.three.numbering import ANYWHERE

MODULUS = 2**31 - 1  # Of the Lehmer generator, whose products fit in 64 bits.
SAMPLES = 3  # A quick move is the best of this many drawn at random.


class Instinct:
    """Judges `grid` as it stands. Its chance is its own, so a `seed` gives the same in C."""

    def __init__(self, grid: Grid, seed: int) -> None:
        self._grid = grid
        self._state = seed % (MODULUS - 1) + 1
        self._lines = ints(grid.lines)

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`."""
        product = self._state * 48271
        self._state = (product & MODULUS) + (product >> 31)
        if self._state > MODULUS:
            self._state -= MODULUS
        return (self._state - 1) * sides >> 31

    def appeal(self, square: int) -> int:
        """How much a mark on the empty `square` builds, and spoils. Always more than 0."""
        grid = self._grid
        appeal = 1
        start = square * grid.span
        for index in range(start, start + grid.reach[square]):
            window = grid.through[index]
            filled = grid.filled[window]
            # Arithmetic instead of branches, which the processor would often guess wrong.
            builds = (filled == 0) | (grid.owner[window] == grid.turn)
            gain = grid.worth[filled + builds] - builds * grid.worth[filled]
            appeal += gain * (grid.spoilers[window] == 0)
        return appeal

    def to_block(self) -> int:
        """Whom the placer in Classic must stop at once, or -1.

        The player after next is left to the next one, who can stop a single threat.
        """
        grid = self._grid
        if grid.gives_lines:
            return -1
        if grid.finishing[(grid.turn + 1) % 3]:
            return (grid.turn + 1) % 3
        return (grid.turn + 2) % 3 if grid.finishing[(grid.turn + 2) % 3] > 1 else -1

    def can_finish(self, line: int) -> bool:
        """Whether the placer can win now, in `line` or ANYWHERE."""
        grid = self._grid
        if line == ANYWHERE:
            return grid.finishing[grid.turn] > 0
        return grid.danger[grid.turn * grid.lines + line] > 0

    def quick_line(self) -> int:
        """A safe line with little room in it, or ANYWHERE if no line is safe."""
        grid = self._grid
        count = 0
        for line in range(grid.lines):
            self._lines[count] = line
            count += (grid.room[line] > 0) & (grid.danger[grid.turn * grid.lines + line] == 0)
        if count == 0:
            return ANYWHERE
        line, other = self._lines[self.roll(count)], self._lines[self.roll(count)]
        return line if grid.room[line] <= grid.room[other] else other

    def quick_square(self, line: int) -> int:
        """A block if one is needed, else an appealing square in `line` or ANYWHERE."""
        grid = self._grid
        threatening = self.to_block()
        if threatening >= 0:
            square = 0
            while not grid.finishes[threatening * grid.size + square]:
                square += 1
            return square
        best, most = 0, 0
        for _ in range(SAMPLES):
            square = self._near_a_mark() if line == ANYWHERE else self._in_line(line)
            appeal = self.appeal(square)
            if appeal > most:
                best, most = square, appeal
        return best

    def _in_line(self, line: int) -> int:
        """A random empty square of `line`."""
        grid = self._grid
        square, skip = grid.line_start[line], self.roll(grid.room[line])
        while grid.cells[square] | skip:
            skip -= grid.cells[square] == 0
            square += grid.line_step[line]
        return square

    def _near_a_mark(self) -> int:
        """An empty square, which is mostly next to a mark."""
        grid = self._grid
        square = grid.placed[self.roll(grid.marks)] if grid.marks else grid.size // 2
        while grid.cells[square]:
            step = (self.roll(3) - 1) * grid.columns + self.roll(3) - 1
            square = (square + step + grid.size) % grid.size
        return square
