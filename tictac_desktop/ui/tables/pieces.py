"""Pieces that have a thickness: the toy's marks, counters and stones."""

from functools import cache
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from tictac_desktop.ui.kit.colours import BLACK, WHITE, mix, readable
from tictac_desktop.ui.kit.marks import mark_path, round_pen
from tictac_desktop.ui.kit.theme import NIGHT
from tictac_desktop.ui.tables.shapes import downwards, faint, fill_disc

_UNIT = QRectF(-50, -50, 100, 100)  # Pieces are drawn in this, and scaled to their square.
_LANDS = 0.55  # How far into its motion a piece touches the board.


def paint_chunky(
    painter: QPainter, box: QRectF, mark: int, colour: str, progress: float = 1.0
) -> None:
    """A glossy X, O or triangle, which drops into the square `box` as `progress` goes to 1."""
    body, shine = _shape(mark)
    painter.save()
    _enter(painter, box, 1.16 if box.width() < 24 else 1.0)  # Small ones would vanish.
    painter.fillPath(body.translated(0, 5.5), faint(NIGHT, 0.13))
    _drop(painter, progress)
    painter.fillPath(body.translated(0, 2), QColor(mix(colour, NIGHT, 0.42)))
    painter.translate(0, -1.5)
    painter.fillPath(body, downwards(body.boundingRect(), mix(colour, WHITE, 0.22), colour))
    if box.width() >= 20:
        pen = round_pen(WHITE, 3.6)
        pen.setColor(faint(WHITE, 0.5))
        painter.strokePath(shine, pen)
    painter.restore()


def paint_hollow(painter: QPainter, box: QRectF, mark: int, colour: str, fill: str) -> None:
    """What is left of a chunky piece: a pale `fill` in a broken line of `colour`."""
    painter.save()
    _enter(painter, box, 1.16 if box.width() < 24 else 1.0)
    pen = round_pen(colour, max(2.2, 100 / box.width()))
    pen.setDashPattern([1.6, 2])
    painter.fillPath(_contour(mark), QColor(fill))
    painter.strokePath(_contour(mark), pen)
    painter.restore()


def paint_counter(painter: QPainter, box: QRectF, mark: int, colour: str) -> None:
    """A disc that fills `box`, with its mark stamped on it."""
    painter.save()
    _enter(painter, box, 1.0)
    light, dark, small = mix(colour, WHITE, 0.2), mix(colour, NIGHT, 0.3), box.width() < 20
    fill_disc(painter, QPointF(), 50.5, downwards(_UNIT, light, colour))
    stamp = mark_path(mark, _UNIT)
    if not small:
        fill_disc(painter, QPointF(), 40, downwards(_UNIT, dark, light))
        fill_disc(painter, QPointF(0, 0.5), 37.5, colour)
    size = (0.88 if small else 0.68) * (1.14 if mark == 1 else 1)  # A ring looks the smaller.
    painter.scale(size, size)
    if not small:
        painter.strokePath(stamp.translated(0, 3), round_pen(dark, 10.5 / size))
    painter.strokePath(stamp, round_pen(readable(WHITE, colour, 3), (14 if small else 10.5) / size))
    painter.restore()


def paint_stone(
    painter: QPainter, box: QRectF, colour: str, rim: str, progress: float = 1.0
) -> None:
    painter.save()
    _enter(painter, box, 1.0)
    for radius in (52, 49):
        fill_disc(painter, QPointF(2, 5), radius, faint(BLACK, 0.13))
    _drop(painter, progress)
    light = QRadialGradient(QPointF(-16, -20), 74)
    lit, shaded = mix(colour, WHITE, 0.4), mix(colour, BLACK, 0.24)
    light.setStops([(0, QColor(lit)), (0.5, QColor(colour)), (1, QColor(shaded))])
    fill_disc(painter, QPointF(), 50, rim)
    fill_disc(painter, QPointF(), 50 - min(5, max(1.5, 90 / box.width())), light)
    painter.restore()


def _enter(painter: QPainter, box: QRectF, size: float) -> None:
    scale = size * box.width() / _UNIT.width()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, scale)


def _drop(painter: QPainter, progress: float) -> None:
    """Fall from above, squash a little, and settle."""
    if progress < _LANDS:
        height = 1 - (progress / _LANDS) ** 2
        painter.translate(0, -16 * height)
        painter.scale(1 + 0.3 * height, 1 + 0.3 * height)
    elif progress < 1:
        squash = sin(pi * (progress - _LANDS) / (1 - _LANDS))
        painter.translate(0, 3 * squash)
        painter.scale(1 + 0.05 * squash, 1 - 0.09 * squash)


@cache
def _contour(mark: int) -> QPainterPath:
    """The body of a mark, without the lines where its strokes cross."""
    body = QTransform.fromScale(8, 8).map(_shape(mark)[0])  # Or its curves would turn angular.
    return QTransform.fromScale(1 / 8, 1 / 8).map(body.simplified())


@cache
def _shape(mark: int) -> tuple[QPainterPath, QPainterPath]:
    """The body of a mark, and the line of light on it."""
    spine, shine = QPainterPath(), QPainterPath()
    if mark == 1:
        spine.addEllipse(QPointF(), 26, 26)
        arc = QRectF(-28.5, -28.5, 57, 57)
        shine.arcMoveTo(arc, 105)
        shine.arcTo(arc, 105, 50)
        return QPainterPathStroker(round_pen(BLACK, 19)).createStroke(spine), shine
    if mark == 2:
        spine.addPolygon(QPolygonF([QPointF(0, -25), QPointF(28, 24), QPointF(-28, 24)]))
        spine.closeSubpath()
        glint, width = QLineF(-2, -25, -10, -11), 18
    else:
        for side in (-23, 23):
            spine.moveTo(side, -23)
            spine.lineTo(-side, 23)
        glint, width = QLineF(-24, -27, -15, -18), 21
    shine.moveTo(glint.p1())
    shine.lineTo(glint.p2())
    body = QPainterPathStroker(round_pen(BLACK, width)).createStroke(spine)
    body.setFillRule(Qt.FillRule.WindingFill)
    return body, shine
