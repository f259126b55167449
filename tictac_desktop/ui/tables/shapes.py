"""The few shapes that every table is made of."""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
)

from tictac_desktop.ui.kit.colours import BLACK
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.tables.grid import grown


def faint(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def brightest(colour: str) -> str:
    deep = QColor(colour)
    return QColor.fromHsv(deep.hsvHue(), deep.hsvSaturation(), 255).name()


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


def fill_rounds(
    painter: QPainter, boxes: list[QRectF], corner: float, paint: str | QGradient
) -> None:
    """Many of one size with one brush, which is quicker, and which an SVG file holds just once."""
    fill_round(painter, boxes[0], corner, paint)
    for box in boxes[1:]:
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


def corners(box: QRectF, arm: float) -> QPainterPath:
    """The four corners of `box`, each a stroke that reaches `arm` along both of its sides."""
    path = QPainterPath()
    for x, across in ((box.left(), arm), (box.right(), -arm)):
        for y, down in ((box.top(), arm), (box.bottom(), -arm)):
            path.moveTo(x + across, y)
            path.lineTo(x + across * 0.45, y)
            path.quadTo(x, y, x, y + down * 0.45)
            path.lineTo(x, y + down)
    return path


@lru_cache(maxsize=4)  # Uniting paths is too slow for each frame.
def staircase(
    rects: tuple[tuple[float, ...], ...], corner: float, margin: float
) -> tuple[QPainterPath, QPainterPath]:
    """The necks that join a diagonal of squares into one shape, and the line around all of it."""
    boxes = [QRectF(*rect) for rect in rects]
    necks, tiles = QPainterPath(), QPainterPath()
    for box in boxes:
        tile = QPainterPath()
        tile.addRoundedRect(grown(box, margin), corner + margin, corner + margin)
        tiles = tiles.united(tile)
    for box, following in pairwise(boxes):
        link = QLineF(box.center(), following.center())
        # As wide as it can be, and clear of the pieces in the run and on either side of it.
        start, end = link.pointAt(0.32), link.pointAt(0.68)
        across = QPointF(-link.dy(), link.dx()) * 0.15
        necks.addPolygon(QPolygonF([start + across, end + across, end - across, start - across]))
        necks.closeSubpath()
    return necks, tiles.united(necks)


@lru_cache(maxsize=4)
def chain(
    rects: tuple[tuple[float, ...], ...], rim: float = 0.15, bar: float = 0.5
) -> QPainterPath:
    """A ring around each of a row of discs, all joined by one bar. Widths are in discs."""
    boxes, outside, inside = [QRectF(*rect) for rect in rects], QPainterPath(), QPainterPath()
    side = boxes[0].width()
    outside.moveTo(boxes[0].center())
    outside.lineTo(boxes[-1].center())
    outside = QPainterPathStroker(round_pen(BLACK, side * bar)).createStroke(outside)
    for box in boxes:
        ring = QPainterPath()
        ring.addEllipse(grown(box, side * rim))
        outside = outside.united(ring)
        inside.addEllipse(box)
    outside.addPath(inside)
    outside.setFillRule(Qt.FillRule.OddEvenFill)
    return outside
