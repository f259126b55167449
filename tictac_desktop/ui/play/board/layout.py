"""Where each square and header lies."""

from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tictac_desktop.engine import Axis, Line, Move, Rules, Square


class Layout(NamedTuple):
    """Lengths are logical pixels, but whole device pixels, so edges stay crisp at any scaling."""

    rules: Rules
    left: float  # Of the squares; row numbers stand to the left of it.
    bottom: float  # Of the squares; column letters stand below it.
    pitch: float
    gap: float
    header: float
    pixel: float

    @classmethod
    def fit(cls, rules: Rules, size: QSizeF, ratio: float = 1.0) -> Self:
        """The largest board that fits the middle of `size` on a screen of the pixel `ratio`."""

        def snap(length: float) -> float:
            return max(1, int(length * ratio)) / ratio

        width, height = size.width(), size.height()
        rough = min(width / (rules.columns + 0.5), height / (rules.rows + 0.5))
        header = snap(min(max(rough * 0.45, min(rough * 1.5, 28)), 56))
        pitch = snap(min((width - header) / rules.columns, (height - header) / rules.rows))
        gap = snap(min(pitch * 0.07, 10))
        left = snap((width - pitch * rules.columns + header) / 2) + gap
        bottom = snap((height + pitch * rules.rows - header) / 2) - gap
        return cls(rules, left, bottom, pitch, gap, header, 1 / ratio)

    @property
    def tile(self) -> float:
        return self.pitch - self.gap

    def box(self, move: Move) -> QRectF:
        """The tile of a square, or the header of a line."""
        if isinstance(move, Square):
            return QRectF(self._x(move.column), self._y(move.row), self.tile, self.tile)
        if move.axis is Axis.COLUMN:
            return QRectF(self._x(move.index), self.bottom + self.gap, self.tile, self.header)
        return QRectF(
            self.left - self.gap - self.header, self._y(move.index), self.header, self.tile
        )

    def move_at(self, point: QPointF) -> Move | None:
        """What a click means. A gap belongs to its nearest tile, so no click falls between."""
        across, up = point.x() - self.left, self.bottom - point.y()
        column, row = (int((length + self.gap / 2) // self.pitch) for length in (across, up))
        reach = -self.gap - self.header
        move: Move
        if across < reach or up < reach or (column < 0 and row < 0):
            return None
        if column < 0:
            move = Line(Axis.ROW, row)
        elif row < 0:
            move = Line(Axis.COLUMN, column)
        else:
            move = Square(column, row)
        return move if self.rules.on_board(move) else None

    def _x(self, column: int) -> float:
        return self.left + column * self.pitch

    def _y(self, row: int) -> float:
        return self.bottom - row * self.pitch - self.tile


def star_points(rules: Rules) -> list[Square]:
    """Landmarks on a large board: four in from each corner, and the centre if there is one."""
    columns, rows = rules.columns, rules.rows
    if min(columns, rows) < 13:
        return []
    corners = [Square(column, row) for column in (3, columns - 4) for row in (3, rows - 4)]
    return corners + [Square(columns // 2, rows // 2)] * (columns * rows % 2)
