"""Lines and marks that wobble as a hand's do."""

from functools import cache
from itertools import pairwise
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPen, QPolygonF, QTransform

from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.tables.grid import grown

Stroke = list[QPointF]
_STEPS = 12  # Of a straight stroke.


def hand_pen(colour: str, width: float) -> QPen:
    """A stroke bends too little at each step to need round joins, which are slow."""
    pen = round_pen(colour, width)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return pen


def wobbly(line: QLineF, sway: float, chance: Random) -> Stroke:
    across = QPointF(-line.dy(), line.dx()) * (sway / line.length())
    bow, lean, wave = (chance.uniform(-1, 1) for _ in range(3))
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [
        line.pointAt(t)
        + across * (bow * sin(pi * t) + lean * (t - 0.5) + wave * sin(3 * pi * t) / 4)
        for t in shares
    ]


def frame(box: QRectF, overshoot: float, side: float = 0) -> list[Stroke]:
    """Four strokes just inside `box`, which run past each corner by a share of their length.

    They stray as far as those of a square of `side` do, or else of `box` itself.
    """
    chance, side = Random(4), side or box.width()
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
        wobbly(QLineF(line.pointAt(-overshoot), line.pointAt(1 + overshoot)), side * 0.02, chance)
        for line in sides
    ]


@cache
def mark_strokes(mark: int, hand: int) -> list[Stroke]:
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
    return [wobbly(QLineF(*pair), 0.028, chance) for pair in ends]


def path_of(strokes: list[Stroke], share: float = 1.0) -> QPainterPath:
    """The first `share` of `strokes`."""
    path, left = QPainterPath(), round(share * sum(map(len, strokes)))
    for stroke in strokes:
        if left > 1:
            path.addPolygon(QPolygonF(stroke[:left]))
        left -= len(stroke)
    return path


def placed(path: QPainterPath, box: QRectF, size: float) -> QPainterPath:
    """`path`, which lies around the origin, scaled by `size` in the middle of `box`."""
    return QTransform(size, 0, 0, size, box.center().x(), box.center().y()).map(path)


@cache
def hoop(hand: int) -> QPainterPath:
    """A circle of width 1 around the origin, whose ends overlap."""
    start = hand * 1.3
    turns = [(start + step * 2.12 * pi / 28, 0.49 + step * 0.0005) for step in range(29)]
    radii = ((angle, radius + 0.012 * sin(2 * angle + hand)) for angle, radius in turns)
    return path_of([[QPointF(cos(angle), sin(angle)) * radius for angle, radius in radii]])


@cache
def shading(hand: int) -> QPainterPath:
    """The strokes that colour a `hoop` in."""
    across = [(step - 3) * 0.125 for step in range(7)]
    ends = [((0.41**2 - y**2) ** 0.5, y) for y in across]
    strokes = [[QPointF(-x, y), QPointF(x, y)] for x, y in ends]
    return QTransform().rotate(-30 - 8 * hand).map(path_of(strokes))
