"""What Paper and Chalk share: lines and marks that wobble as a hand's do."""

from functools import cache
from itertools import pairwise
from math import cos, pi, sin, tanh
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.tables.base import HANDS, Table
from tictac_desktop.ui.tables.grid import Grid, grown

Stroke = list[QPointF]
_OPEN_UP_TO = 4  # Squares a side. A larger board has a line around it.
_STEPS = 12  # Of a straight stroke.
_LOOP_STEPS = 96


class Drawn(Table):
    """A subclass gives the sheet, and a way to draw a line on it."""

    by_hand = True
    nib: float  # The width of a mark's line, as a share of its square.
    ruling: str  # The colour of the board's lines.
    circling: str  # And of the loop around a winning run.

    def paint_sheet(self, painter: QPainter, grid: Grid) -> None:
        raise NotImplementedError

    def draw(self, painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
        raise NotImplementedError

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        self.paint_sheet(painter, grid)
        area, chance = grown(grid.area, grid.gap / 2), Random(grid.columns)
        skip = int(max(grid.columns, grid.rows) <= _OPEN_UP_TO)
        xs = [area.left() + n * grid.pitch for n in range(skip, grid.columns + 1 - skip)]
        ys = [area.top() + n * grid.pitch for n in range(skip, grid.rows + 1 - skip)]
        lines = [QLineF(x, area.top(), x, area.bottom()) for x in xs]
        lines += [QLineF(area.left(), y, area.right(), y) for y in ys]
        width = max(0.5, min(grid.pitch * self.nib * 0.55, grid.gap * 0.8))
        # Many lines are fainter than a few, so that the marks stand out among them.
        ruling = self.ruling if skip else mix(self.theme.card, self.ruling, 0.55)
        for line in lines:
            stroke = _wobbly(line, grid.gap * 0.16, chance)
            self.draw(painter, _path([stroke]), ruling, width)
        self.paint_star_points(painter, grid, self.ruling)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        side = box.width()
        size = side * (1.0 if side > 48 else 1.15)
        place = QTransform(size, 0, 0, size, box.center().x(), box.center().y())
        path = place.map(_path(_strokes(mark, hand % HANDS), 0.12 + 0.88 * progress))
        self.draw(painter, path, colour, side * self.nib + min(2.4, side * 0.09))

    def paint_wash(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        edge = [point for stroke in _frame(box, 0) for point in stroke]
        painter.fillPath(_path([edge]), colour)

    def paint_ring(
        self, painter: QPainter, box: QRectF, colour: str, weight: float = 1, dashed: bool = False
    ) -> None:
        strokes = _frame(box, 0.035)
        if dashed:
            strokes = [stroke[at : at + 3] for stroke in strokes for at in (0, 5, 10)]
        self.draw(painter, _path(strokes), colour, min(1.4 + box.width() * 0.02, 5) * weight)

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        strokes = [end for stroke in _frame(box, 0.02) for end in (stroke[:4], stroke[-4:])]
        self.draw(painter, _path(strokes), ink, min(2.2 + box.width() * 0.045, 9))

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        """A loop around the run, since a line through it would hide a stroke of each X."""
        through, side = QLineF(boxes[0].center(), boxes[-1].center()), boxes[0].width()
        turn = QTransform().translate(through.center().x(), through.center().y())
        loop = []
        for step in range(_LOOP_STEPS + 6):
            angle, radius = 2 * pi * step / _LOOP_STEPS + 2.6, side * (0.5 + step * 0.0004)
            along = tanh(cos(angle) * 5) * through.length() / 2
            loop.append(QPointF(along + cos(angle) * radius, sin(angle) * radius))
        path = turn.rotate(-through.angle()).map(_path([loop], progress))
        self.draw(painter, path, self.circling, side * self.nib * 0.6 + 1.2)


def hand_pen(colour: str, width: float) -> QPen:
    """A stroke bends too little at each step to need round joins, which are slow."""
    pen = round_pen(colour, width)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return pen


def _wobbly(line: QLineF, sway: float, chance: Random) -> Stroke:
    across = QPointF(-line.dy(), line.dx()) * (sway / line.length())
    bow, lean, wave = (chance.uniform(-1, 1) for _ in range(3))
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [
        line.pointAt(t)
        + across * (bow * sin(pi * t) + lean * (t - 0.5) + wave * sin(3 * pi * t) / 4)
        for t in shares
    ]


def _frame(box: QRectF, overshoot: float) -> list[Stroke]:
    """Four strokes just inside `box`, which run past each corner by a share of their length."""
    chance, side = Random(4), box.width()
    inside = grown(box, -side * 0.04)
    points = [
        corner + QPointF(chance.uniform(-1, 1), chance.uniform(-1, 1)) * side * 0.025
        for corner in (
            inside.topLeft(),
            inside.topRight(),
            inside.bottomRight(),
            inside.bottomLeft(),
        )
    ]
    sides = (QLineF(*ends) for ends in pairwise([*points, points[0]]))
    return [
        _wobbly(QLineF(line.pointAt(-overshoot), line.pointAt(1 + overshoot)), side * 0.02, chance)
        for line in sides
    ]


@cache
def _strokes(mark: int, hand: int) -> list[Stroke]:
    """Around the origin, for a square of side 1, in the order that they are drawn."""
    chance = Random(hand * 3 + mark)

    def near(x: float, y: float) -> QPointF:
        return QPointF(x + chance.uniform(-0.025, 0.025), y + chance.uniform(-0.025, 0.025))

    if mark == 1:  # A little more than one turn, whose ends do not quite meet.
        start, oval = chance.uniform(-2.2, -1.2), chance.uniform(0.93, 1.0)
        turns = [(start - step * 2.2 * pi / 44, 0.305 - step * 0.0009) for step in range(45)]
        return [[QPointF(cos(angle) * oval, sin(angle)) * radius for angle, radius in turns]]
    if mark == 2:
        top, left, right = near(0, -0.29), near(-0.3, 0.25), near(0.3, 0.25)
        ends = [(top, left), (left, right), (right, top)]
    else:
        ends = [(near(-0.25, -0.26), near(0.25, 0.26)), (near(0.25, -0.26), near(-0.25, 0.26))]
    return [_wobbly(QLineF(*pair), 0.028, chance) for pair in ends]


def _path(strokes: list[Stroke], share: float = 1.0) -> QPainterPath:
    """The first `share` of `strokes`."""
    path, left = QPainterPath(), round(share * sum(map(len, strokes)))
    for stroke in strokes:
        if left > 1:
            path.addPolygon(QPolygonF(stroke[:left]))
        left -= len(stroke)
    return path
