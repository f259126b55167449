"""Everyone's rating in one kind of game, from the first game to the last."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from tictac_desktop.storage.history.ratings import Point
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.rows import RIGHT, cut_left
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.faces import ROBOTS
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import EDGE, px
from tictac_desktop.ui.kit.styling import Styling

_MARGIN = 20  # Rating points above and below what is shown.
_MOST_POINTS = 150  # Of one curve. More could not be told apart, and are slow to stroke.
_FACE, _LABEL = 28, 78  # A face, and the width of one with its rating.

_Locate = Callable[[Point], QPointF]


class _Label(NamedTuple):
    y: float
    face: str
    rating: int
    colour: str
    name: str = ""


@safe_overrides
class RatingGraph(QWidget):
    """Games are evenly spaced, since a family plays many in one evening and then none for weeks."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self._curves: dict[Who, Sequence[Point]] = {}
        self._dates: Sequence[int] = ()
        self._levels: Sequence[int] = ()
        self.setMinimumHeight(px(150))

    def sizeHint(self) -> QSize:
        return QSize(px(320), self.minimumHeight())

    def show_curves(
        self,
        title: str,
        curves: Mapping[Who, Sequence[Point]],
        dates: Sequence[int],
        chosen: Who,
        levels: Sequence[int],
    ) -> None:
        self._levels = levels
        own = curves[chosen]
        others = sorted(
            (who for who in curves if who != chosen and not who.removed),
            key=lambda who: -len(curves[who]),
        )
        self._curves, self._dates = {who: curves[who] for who in (chosen, *others)}, dates
        text = self.tr("{name} went from {first} to {last} in %n game(s).", None, len(own) - 1)
        name = texts.who_name(chosen)
        last = wording.rating_name(own[-1].rating, own[-1].provisional)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text.format(name=name, first=own[0].rating, last=last))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._curves:
            side = px(_LABEL + 6)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                plot = QRectF(self.rect()).adjusted(side, px(_FACE / 2), -side, -px(_FACE))
                self._paint_plot(painter, plot)

    def _paint_plot(self, painter: QPainter, plot: QRectF) -> None:
        theme = self._styling.theme
        room = int(plot.height() / px(_FACE)) + 1  # How many faces fit above one another.
        shown = list(self._curves.items())[:room]
        ratings = [point.rating for _, curve in shown for point in curve]
        # The next robot to catch up with is always in sight.
        now = shown[0][1][-1].rating
        ratings.append(next((each for each in self._levels if each > now), now))
        low, high = min(ratings) - _MARGIN, max(ratings) + _MARGIN

        def locate(point: Point) -> QPointF:
            across, up = point.games / len(self._dates), (point.rating - low) / (high - low)
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        days = QRectF(plot.left(), plot.bottom() + px(8), plot.width(), px(20))
        first, last = texts.day(self._dates[0]), texts.day(self._dates[-1])
        write(painter, days, first, theme.quiet, font_of(Type.SMALL))
        write(painter, days, last if last != first else "", theme.quiet, font_of(Type.SMALL), RIGHT)
        painter.setPen(round_pen(theme.edge, EDGE))
        painter.drawLine(plot.bottomLeft(), plot.bottomRight())
        robots = [
            _Label(
                locate(Point(0, rating)).y(),
                face,
                rating,
                theme.quiet,
                name=wording.robot_name(level),
            )
            for level, (face, rating) in enumerate(zip(ROBOTS, self._levels, strict=True), 1)
            if low < rating < high
        ][:room]
        painter.setPen(QPen(QColor(theme.edge), EDGE, Qt.PenStyle.DashLine))
        for robot in robots:
            painter.drawLine(QPointF(plot.left(), robot.y), QPointF(plot.right(), robot.y))
        self._paint_labels(painter, robots, 0, plot)
        for number, (who, curve) in reversed(list(enumerate(shown))):
            self._paint_curve(painter, who, curve, locate, chosen=number == 0)
        people = [
            _Label(locate(now).y(), face, now.rating, pictures.colour_of(who, theme))
            for (who, curve), face in zip(shown, pictures.faces_for(list(dict(shown))), strict=True)
            for now in curve[-1:]
        ]
        self._paint_labels(painter, people, self.width() - px(_LABEL - 4), plot)

    def _paint_labels(
        self, painter: QPainter, labels: list[_Label], left: float, plot: QRectF
    ) -> None:
        labels, side = sorted(labels), px(_FACE)
        middles = _spread([label.y for label in labels], side, plot.bottom())
        for label, y in zip(labels, middles, strict=True):
            box = QRectF(left, y - side / 2, px(_LABEL), side)
            pictures.paint_who(painter, cut_left(box, side, px(4)), self._styling.theme, label.face)
            if label.name:
                write(
                    painter,
                    box.translated(0, -px(7)),
                    label.name,
                    label.colour,
                    font_of(Type.SMALL),
                )
                box.translate(0, px(7))
            write(painter, box, str(label.rating), label.colour, font_of(Type.CAPTION))

    def _paint_curve(
        self, painter: QPainter, who: Who, curve: Sequence[Point], locate: _Locate, chosen: bool
    ) -> None:
        theme = self._styling.theme
        colour = pictures.colour_of(who, theme)
        today = Point(len(self._dates), curve[-1].rating)
        step = len(curve) // _MOST_POINTS + 1
        points = [locate(curve[0])]
        for before, point in pairwise((*curve[::step], curve[-1], today)):
            if step == 1 and point.games > before.games + 1:  # Level while the others played.
                points.append(locate(Point(point.games - 1, before.rating)))
            points.append(locate(point))
        painter.setPen(round_pen(colour, 4) if chosen else round_pen(theme.faded(colour), 2))
        painter.drawPolyline(QPolygonF(points))
        painter.setPen(round_pen(colour, 12 if chosen else 7))
        painter.drawPoint(points[-1])


def _spread(places: list[float], height: float, last: float) -> list[float]:
    """Move labels, given from the top down, so that none overlaps or is below `last`."""
    for index in range(1, len(places)):
        places[index] = max(places[index], places[index - 1] + height)
    for index in reversed(range(len(places))):
        places[index] = min(places[index], last)
        last = places[index] - height
    return places
