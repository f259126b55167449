"""The few shapes that every table is made of."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter

from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.tables.grid import grown


def faint(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def downwards(box: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setStops([(0, QColor(top)), (1, QColor(bottom))])
    return gradient


def fill_round(
    painter: QPainter, box: QRectF, corner: float, paint: str | QColor | QGradient
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(paint) if isinstance(paint, str) else paint)
    corner = min(corner, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box, corner, corner)


def fill_disc(
    painter: QPainter, centre: QPointF, radius: float, paint: str | QColor | QGradient
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(paint) if isinstance(paint, str) else paint)
    painter.drawEllipse(centre, radius, radius)


def outline(
    painter: QPainter, box: QRectF, corner: float, colour: str, width: float, dashed: bool = False
) -> None:
    """A line just inside `box`."""
    pen, inside = round_pen(colour, width), grown(box, -width / 2)
    if dashed:
        pen.setDashPattern([1.2, 2.2])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    corner = max(0, min(corner - width / 2, inside.width() / 2, inside.height() / 2))
    painter.drawRoundedRect(inside, corner, corner)
