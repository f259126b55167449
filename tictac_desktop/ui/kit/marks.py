"""Draws the three marks, and small pictures of a board."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import Line, Rules
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box
from tictac_desktop.ui.kit.theme import Theme

# Strokes in a square of side 1, in the order that a hand would draw them.
_CROSS = (((0.25, 0.25), (0.75, 0.75)), ((0.75, 0.25), (0.25, 0.75)))
_TRIANGLE = tuple(pairwise(((0.5, 0.23), (0.21, 0.74), (0.79, 0.74), (0.5, 0.23))))
_RING_INSET = 0.225
STROKE = 0.105


def mark_path(mark: int, box: QRectF, drawn: float = 1.0) -> QPainterPath:
    """The outline of `mark` for the square `box`, or the first `drawn` of it."""
    path, side = QPainterPath(), box.width()
    if mark == 1:
        inset = side * _RING_INSET
        ring = box.adjusted(inset, inset, -inset, -inset)
        path.arcMoveTo(ring, 90)
        path.arcTo(ring, 90, 360 * drawn)
        return path
    strokes = _TRIANGLE if mark == 2 else _CROSS
    for number, stroke in enumerate(strokes):
        share = min(1.0, drawn * len(strokes) - number)
        if share > 0:
            start, end = (box.topLeft() + QPointF(x, y) * side for x, y in stroke)
            path.moveTo(start)
            path.lineTo(start + (end - start) * share)
    return path


def round_pen(colour: str, width: float) -> QPen:
    solid, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, solid, cap, join)


def mark_pen(colour: str, side: float) -> QPen:
    return round_pen(colour, max(1.0, side * STROKE))


def paint_mark(painter: QPainter, mark: int, box: QRectF, colour: str) -> None:
    """Draw `mark` in the largest square that fits the middle of `box`."""
    side = min(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(mark_path(mark, square), mark_pen(colour, side))


def paint_miniature(
    painter: QPainter,
    box: QRectF,
    rules: Rules,
    cells: bytes,
    theme: Theme,
    line: Line | None = None,
) -> None:
    """Draw a board without its headers. `cells` is as in `Position.cells`."""
    pitch = min(box.width() / rules.columns, box.height() / rules.rows)
    board = QRectF(0, 0, pitch * rules.columns, pitch * rules.rows)
    board.moveCenter(box.center())
    bound = theme.players[(len(cells) - cells.count(0)) % rules.players]
    painter.fillRect(board, QColor(theme.card))
    for square, cell in zip(rules.squares(), cells, strict=True):
        left, top = board.left() + square.column * pitch, board.bottom() - (square.row + 1) * pitch
        tile = QRectF(left, top, pitch, pitch)
        if line is not None and square in line:
            painter.fillRect(tile, QColor(theme.tint(bound, 2)))
        if cell:
            # Small marks are drawn larger than life, or they would vanish.
            grow = pitch * (0.2 if pitch < 8 else 0.05)
            paint_mark(
                painter, cell - 1, tile.adjusted(-grow, -grow, grow, grow), theme.players[cell - 1]
            )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(QColor(theme.edge), 0))
    if pitch >= 4:
        for column in range(1, rules.columns):
            x = board.left() + column * pitch
            painter.drawLine(QPointF(x, board.top()), QPointF(x, board.bottom()))
        for row in range(1, rules.rows):
            y = board.top() + row * pitch
            painter.drawLine(QPointF(board.left(), y), QPointF(board.right(), y))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(board)


@safe_overrides
class MarkIcon(QWidget):
    def __init__(self, styling: Styling, size: int, mark: int | None = None) -> None:
        super().__init__()
        self._styling = styling
        self.mark, self._colour = mark, ""
        self.setFixedSize(size, size)
        styling.changed.connect(self.update)

    def show_mark(self, mark: int | None, colour: str = "") -> None:
        """None, as for a draw, shows an equals sign. With no colour, the mark has a guest's."""
        if (mark, colour) != (self.mark, self._colour):
            self.mark, self._colour = mark, colour
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            if self.mark is not None:
                paint_mark(painter, self.mark, box, self._colour or theme.players[self.mark])
                return
            side = box.width()
            for top in (0.33, 0.56):
                bar = QRectF(side * 0.22, side * top, side * 0.56, side * 0.11)
                paint_box(painter, bar, theme.quiet, theme.quiet)
