"""Draws the three marks flat, for badges and the plain board."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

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
