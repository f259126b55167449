"""The network's first layer, which tells threats that are near each other from scattered ones.

Each feature adds its weights to the *block* of 3×3 squares that it is in. A *region* is 2×2
blocks, so regions overlap. Within a region the units are multiplied in pairs, and a product is
large only where two kinds of thing meet.

A mark changes few features, so the blocks of one ply follow from those of an earlier one.
"""

from tictac_desktop.ai.core.buffers import blank, large_pages
from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import CROSS, EMPTY, PLY_SLOTS, cell_of
from tictac_desktop.ai.searches.classic.features import Features
from tictac_desktop.ai.searches.classic.weights import Weights

_MARGIN = 4 * 33  # How far outside the cells' numbers a view can reach.


class Regions:
    """A block holds its units as X sees them, and then as O does."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board = board
        self._features = Features(board)
        # A copy that starts on a page, so that each feature's weights lie in one cache line.
        inputs = large_pages(2 * len(weights.inputs)).cast("h")
        inputs[:] = weights.inputs
        self._inputs = inputs
        # Empty blocks surround the board. One column of them serves as both left and right.
        across = (board.rules.columns + sizes.BLOCK - 1) // sizes.BLOCK + 1
        up = (board.rules.rows + sizes.BLOCK - 1) // sizes.BLOCK + 1
        self._across, self._regions = across, across * up
        self._length = (self._regions + across + 1) * sizes.BOTH
        self._block_of = blank(1024 + 2 * _MARGIN)
        for square in board.rules.squares():
            block = (square.row // sizes.BLOCK + 1) * across + square.column // sizes.BLOCK + 1
            self._block_of[_MARGIN + cell_of(square)] = block * sizes.BOTH
        self._blocks = blank(PLY_SLOTS * sizes.MOST_BLOCKS * sizes.BOTH)
        self._keys = blank(PLY_SLOTS)  # By ply: the position that its blocks belong to.
        self._units, self._sums = blank(sizes.BOTH), blank(sizes.BOTH)
        self._products = blank(sizes.UNITS)
        self.summary = blank(sizes.SUMMARY)
        self.square = blank(sizes.BOTH)

    def summarise(self) -> None:
        """Fill `summary` with totals over the regions, as the mover sees them and as the other."""
        self._catch_up()
        for unit in range(sizes.BOTH):
            self._sums[unit] = 0
        for unit in range(sizes.UNITS):
            self._products[unit] = 0
        first = self._board.ply * self._length
        for region in range(self._regions):
            self._add_region(first + region * sizes.BOTH)
        for player in range(2):
            start = (player ^ self._board.turn) * (sizes.UNITS + sizes.PAIRS)
            for unit in range(sizes.UNITS):
                total = self._sums[player * sizes.UNITS + unit]
                self.summary[start + unit] = _limited(total >> sizes.SUM_BITS)
            for unit in range(sizes.PAIRS):
                total = self._products[player * sizes.PAIRS + unit]
                self.summary[start + sizes.UNITS + unit] = _limited(total >> sizes.PRODUCT_BITS)

    def look_at(self, cell: int) -> None:
        """Fill `square` with the units of `cell` alone, as the mover sees it and as the other."""
        self._features.read(cell, self._board.turn)
        for unit in range(sizes.BOTH):
            self.square[unit] = 0
        for feature in range(sizes.A_SQUARE):
            row = self._features.numbers[feature] * sizes.BOTH
            for unit in range(sizes.BOTH):
                self.square[unit] += self._inputs[row + unit]

    def _add_region(self, lower: int) -> None:
        upper = lower + self._across * sizes.BOTH
        for unit in range(sizes.BOTH):
            self._units[unit] = (
                self._blocks[lower + unit]
                + self._blocks[lower + sizes.BOTH + unit]
                + self._blocks[upper + unit]
                + self._blocks[upper + sizes.BOTH + unit]
            )
            self._sums[unit] += self._units[unit]
        for unit in range(sizes.PAIRS):
            product = self._units[unit] * self._units[sizes.PAIRS + unit]
            self._products[unit] += product >> sizes.VALUE_BITS
        for unit in range(sizes.UNITS, sizes.UNITS + sizes.PAIRS):
            product = self._units[unit] * self._units[sizes.PAIRS + unit]
            self._products[unit - sizes.PAIRS] += product >> sizes.VALUE_BITS

    def _catch_up(self) -> None:
        ply = known = self._board.ply
        while known >= 0 and self._keys[known] != self._board.keys[known]:
            known -= 1
        if known < 0:
            self._add_up_board()
        elif known < ply:
            source, target = known * self._length, ply * self._length
            for index in range(self._across * sizes.BOTH, self._regions * sizes.BOTH):
                self._blocks[target + index] = self._blocks[source + index]
            self._change_patterns(target, known)
            for earlier in range(known, ply):
                for direction in range(4):
                    self._change_views(target, earlier, direction)
        self._keys[ply] = self._board.keys[ply]

    def _add_up_board(self) -> None:
        first = self._board.ply * self._length
        for index in range(self._length):
            self._blocks[first + index] = 0
        for index in range(self._board.open_count):
            cell = self._board.open_cells[index]
            if self._board.cells[cell] == EMPTY:
                self._features.read(cell, CROSS)
                block = first + self._block_of[_MARGIN + cell]
                for feature in range(sizes.A_SQUARE):
                    self._replace(block, 0, self._features.numbers[feature])

    def _change_patterns(self, first: int, known: int) -> None:
        """Follow every change of pattern since ply `known`."""
        for change in range(self._board.first_change[known] >> 2, self._board.change_count >> 2):
            slot = self._board.changes[change * 4]
            start = sizes.VIEWS + (slot & 1) * sizes.PATTERNS
            old = start + (self._board.changes[change * 4 + 2] >> 4)
            new = start + (self._board.changes[change * 4 + 3] >> 4)
            self._replace(first + self._block_of[_MARGIN + (slot >> 1)], old, new)

    def _change_views(self, first: int, ply: int, direction: int) -> None:
        """Follow the views along one line through the mark that was placed at `ply`.

        A square that is taken or off the board goes from the empty view to the same, which is
        quicker than asking.
        """
        crosses = self._board.marked_lines[ply * 8 + direction * 2]
        noughts = self._board.marked_lines[ply * 8 + direction * 2 + 1]
        step = self._board.steps[direction]
        cell = _MARGIN + self._board.played[ply + 2] - 4 * step
        # The mark's bit in the sight of the first square, which has it at the far end.
        mark = 1 << 8 if self._board.turn ^ (self._board.ply - ply) & 1 else 1 << 17
        for place in range(9):
            sight = (crosses >> place & 511) << 9 | noughts >> place & 511
            old, new = self._features.views[sight ^ mark >> place], self._features.views[sight]
            self._replace(first + self._block_of[cell + place * step], old, new)

    def _replace(self, block: int, old: int, new: int) -> None:
        old, new = old * sizes.BOTH, new * sizes.BOTH
        for unit in range(sizes.BOTH):
            self._blocks[block + unit] += self._inputs[new + unit] - self._inputs[old + unit]


def _limited(value: int) -> int:
    return max(-sizes.LARGEST, min(value, sizes.LARGEST))
