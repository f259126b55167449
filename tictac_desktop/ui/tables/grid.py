"""Where the squares of a board lie."""

from typing import NamedTuple, Self

from PySide6.QtCore import QRectF

from tictac_desktop.engine import Square


class Grid(NamedTuple):
    """Lengths are logical pixels, but whole device pixels, so edges stay crisp at any scaling."""

    columns: int
    rows: int
    left: float  # Of the squares, as is `top`.
    top: float
    pitch: float
    gap: float
    rim: float  # From the squares to the edge of the slab that they lie on.
    pixel: float
    block: int = 0  # Squares a side of the groups that are set apart, if there are any.
    gutter: float = 0  # Between two blocks, on top of the gap.
    headroom: float = 0  # Above the squares, on top of the rim.

    @classmethod
    def fit(
        cls,
        columns: int,
        rows: int,
        box: QRectF,
        rim: float,
        ratio: float,
        block: int = 0,
        headroom: float = 0,
    ) -> Self:
        """The largest that fits the middle of `box`.

        `rim` is a share of its longer side, and `headroom` a share of a square.
        """

        def snap(length: float, least: int = 1) -> float:
            return max(least, int(length * ratio)) / ratio

        rough = min(box.width() / columns, box.height() / (rows + headroom))
        edge, above = snap(rough * max(columns, rows) * rim, 2), snap(rough * headroom, 0)
        gap = snap(min(rough * (0.055 if block else 0.075) + 0.3, 12), int(rough * ratio >= 4))
        gutter = snap(rough * 0.3) if block else 0
        across, down = ((count - 1) // (block or count) * gutter for count in (columns, rows))
        width, height = box.width() - across, box.height() - down - above
        pitch = snap(min((width - 2 * edge + gap) / columns, (height - 2 * edge + gap) / rows))
        left = snap(box.left() + (width - pitch * columns + gap) / 2, 0)
        top = snap(box.top() + above + (height - pitch * rows + gap) / 2, 0)
        return cls(columns, rows, left, top, pitch, gap, edge, 1 / ratio, block, gutter, above)

    @property
    def tile(self) -> float:
        return self.pitch - self.gap

    @property
    def area(self) -> QRectF:
        """Of all the squares."""
        width, height = (self._along(count - 1) + self.tile for count in (self.columns, self.rows))
        return QRectF(self.left, self.top, width, height)

    @property
    def slab(self) -> QRectF:
        return grown(self.area, self.rim).adjusted(0, -self.headroom, 0, 0)

    @property
    def blocks(self) -> Self:
        """The grid that has a square in the place of each block."""
        size = self.block
        columns, rows, pitch = self.columns // size, self.rows // size, self._along(size)
        coarse = self._replace(columns=columns, rows=rows, pitch=pitch)
        return coarse._replace(gap=self.gap + self.gutter, block=0, gutter=0)

    def within(self, block: Square) -> Self:
        """The grid of one block's squares, whose rim reaches into the gutter."""
        box, size = self.blocks.box(block), self.block
        rim = max(1, int((self.gap + self.gutter) * 0.32 / self.pixel)) * self.pixel
        return type(self)(size, size, box.left(), box.top(), self.pitch, self.gap, rim, self.pixel)

    def block_of(self, square: Square) -> Square:
        return Square(square.column // self.block, square.row // self.block)

    @property
    def corner(self) -> float:
        """Of the slab."""
        return min(self.rim + self.tile * 0.12, 30)

    def box(self, square: Square) -> QRectF:
        left, top = self._along(square.column), self._along(self.rows - 1 - square.row)
        return QRectF(self.left + left, self.top + top, self.tile, self.tile)

    def squares(self) -> list[Square]:
        return [Square(column, row) for row in range(self.rows) for column in range(self.columns)]

    def boxes(self) -> list[QRectF]:
        """In the order of `squares`."""
        lefts, tile = [self.left + self._along(at) for at in range(self.columns)], self.tile
        tops = [self.top + self._along(at) for at in reversed(range(self.rows))]
        return [QRectF(left, top, tile, tile) for top in tops for left in lefts]

    def index_at(self, length: float) -> int:
        """The column or row that is nearest, `length` from the left or bottom of the squares."""
        if not self.block:
            return int((length + self.gap / 2) // self.pitch)
        block = self.blocks.index_at(length)
        inside = int((length - self._along(block * self.block) + self.gap / 2) // self.pitch)
        return block * self.block + min(max(inside, 0), self.block - 1)

    def star_points(self) -> list[Square]:
        """Landmarks on a large board: four in from each corner, and the centre if there is one."""
        columns, rows = self.columns, self.rows
        if min(columns, rows) < 13:
            return []
        corners = [Square(column, row) for column in (3, columns - 4) for row in (3, rows - 4)]
        return corners + [Square(columns // 2, rows // 2)] * (columns * rows % 2)

    def _along(self, index: int) -> float:
        """From the first column or row to this one."""
        return index * self.pitch + (index // self.block * self.gutter if self.block else 0)


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def middle(box: QRectF, share: float = 1.0) -> QRectF:
    """A square in the middle of `box`, with `share` of its shorter side."""
    side = min(box.width(), box.height()) * share
    return QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
