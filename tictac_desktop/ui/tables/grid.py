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

    @classmethod
    def fit(cls, columns: int, rows: int, box: QRectF, rim: float, ratio: float) -> Self:
        """The largest that fits the middle of `box`. `rim` is a share of its longer side."""

        def snap(length: float, least: int = 1) -> float:
            return max(least, int(length * ratio)) / ratio

        width, height = box.width(), box.height()
        rough = min(width / columns, height / rows)
        edge = snap(rough * max(columns, rows) * rim, 2)
        gap = snap(min(rough * 0.075 + 0.3, 12), 1 if rough * ratio >= 4 else 0)
        pitch = snap(min((width - 2 * edge + gap) / columns, (height - 2 * edge + gap) / rows))
        left = snap(box.left() + (width - pitch * columns + gap) / 2, 0)
        top = snap(box.top() + (height - pitch * rows + gap) / 2, 0)
        return cls(columns, rows, left, top, pitch, gap, edge, 1 / ratio)

    @property
    def tile(self) -> float:
        return self.pitch - self.gap

    @property
    def area(self) -> QRectF:
        """Of all the squares."""
        width, height = self.columns * self.pitch - self.gap, self.rows * self.pitch - self.gap
        return QRectF(self.left, self.top, width, height)

    @property
    def slab(self) -> QRectF:
        return grown(self.area, self.rim)

    @property
    def corner(self) -> float:
        """Of the slab."""
        return min(self.rim + self.tile * 0.12, 30)

    def box(self, square: Square) -> QRectF:
        top = self.top + (self.rows - 1 - square.row) * self.pitch
        return QRectF(self.left + square.column * self.pitch, top, self.tile, self.tile)

    def boxes(self) -> list[QRectF]:
        columns, rows = range(self.columns), range(self.rows)
        return [self.box(Square(column, row)) for row in rows for column in columns]

    def star_points(self) -> list[Square]:
        """Landmarks on a large board: four in from each corner, and the centre if there is one."""
        columns, rows = self.columns, self.rows
        if min(columns, rows) < 13:
            return []
        corners = [Square(column, row) for column in (3, columns - 4) for row in (3, rows - 4)]
        return corners + [Square(columns // 2, rows // 2)] * (columns * rows % 2)


def grown(box: QRectF, by: float) -> QRectF:
    return box.adjusted(-by, -by, by, by)


def middle(box: QRectF, share: float = 1.0) -> QRectF:
    """A square in the middle of `box`, with `share` of its shorter side."""
    side = min(box.width(), box.height()) * share
    return QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
