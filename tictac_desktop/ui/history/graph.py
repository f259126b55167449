"""Everyone's rating in one kind of game, from the first game to the last."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import Player
from tictac_desktop.storage.history.ratings import Point
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

_MARGIN = 30  # Rating points above and below the curves.
_MOST_POINTS = 150  # Of one curve. More could not be told apart, and are slow to stroke.
_SMALL = 0.85
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_Locate = Callable[[Point], QPointF]


@safe_overrides
class RatingGraph(QWidget):
    """Games are evenly spaced, since a family plays many in one evening and then none for weeks."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self._curves: dict[Who, Sequence[Point]] = {}
        self._dates: Sequence[int] = ()
        self._levels: Sequence[int] = ()
        self.setMinimumHeight(px(112))

    def sizeHint(self) -> QSize:
        return QSize(px(320), px(208))

    def show_message(self, text: str) -> None:
        self._curves = {}
        self.setAccessibleName(text)
        self.setAccessibleDescription("")
        self.update()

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
        self.setAccessibleName(title)
        self.setAccessibleDescription(
            text.format(name=name, first=own[0].rating, last=own[-1].rating)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._styling.theme
        box = QRectF(self.rect()).adjusted(px(10), px(5), -px(6), -px(3))
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), theme.card, theme.edge)
            if not self._curves:
                painter.setPen(QColor(theme.quiet))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(box, flags, self.accessibleName())
                return
            painter.setFont(font_of(Type.STRONG))
            title = QRectF(box.left(), box.top(), box.width(), px(19))
            _write(painter, title, self.accessibleName(), theme.text)
            self._paint_plot(painter, box.adjusted(0, px(27), -px(104), -px(19)))

    def _paint_plot(self, painter: QPainter, plot: QRectF) -> None:
        theme, line = self._styling.theme, px(16 * _SMALL)
        painter.setFont(font_of(Type.SMALL))
        shown = list(self._curves.items())[: max(1, int(plot.height() / line))]  # One name a line.
        ratings = [point.rating for _, curve in shown for point in curve]
        low, high = min(ratings) - _MARGIN, max(ratings) + _MARGIN
        levels = [(n, rating) for n, rating in enumerate(self._levels, 1) if low < rating < high]
        widths = (painter.fontMetrics().horizontalAdvance(_level_label(*each)) for each in levels)
        gutter = min(max(widths, default=0) + px(6), plot.width() / 2)
        plot.setLeft(plot.left() + gutter)

        def locate(point: Point) -> QPointF:
            across, up = point.games / len(self._dates), (point.rating - low) / (high - low)
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        days = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
        first, last = texts.day(self._dates[0]), texts.day(self._dates[-1])
        _write(painter, days, first, theme.quiet)
        _write(painter, days, last if last != first else "", theme.quiet, _RIGHT)
        for level, rating in levels:
            y = locate(Point(0, rating)).y()
            painter.setPen(QPen(QColor(theme.edge), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = QRectF(plot.left() - gutter, y - line / 2, gutter, line)
            _write(painter, label, _level_label(level, rating), theme.quiet)
        for number, (who, curve) in reversed(list(enumerate(shown))):
            self._paint_curve(painter, who, curve, locate, chosen=number == 0)
        ends = sorted(shown, key=lambda pair: -pair[1][-1].rating)
        tops = _spread([locate(curve[-1]).y() - line / 2 for _, curve in ends], line, plot.bottom())
        for (who, curve), top in zip(ends, tops, strict=True):
            painter.setFont(font_of(Type.CAPTION if who == shown[0][0] else Type.SMALL))
            text = f"{curve[-1].rating} {texts.who_name(who)}"
            label = QRectF(plot.right() + px(8), top, px(96), line)
            _write(painter, label, text, pictures.colour_of(who, theme))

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
        painter.setPen(round_pen(colour, 3) if chosen else round_pen(theme.faded(colour), 1.3))
        painter.drawPolyline(QPolygonF(points))
        painter.setPen(round_pen(colour, 8 if chosen else 5))
        painter.drawPoint(points[-1])


def _level_label(level: int, rating: int) -> str:
    """Like the label of a curve, so that it reads as the rating of that opponent."""
    return f"{rating} {texts.who_name(Who(Player(level=level)))}"


def _write(
    painter: QPainter, box: QRectF, text: str, colour: str, align: Qt.AlignmentFlag = _LEFT
) -> None:
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)


def _spread(tops: list[float], height: float, last: float) -> list[float]:
    """Move labels, given from the top down, so that none overlaps or starts below `last`."""
    for index in range(1, len(tops)):
        tops[index] = max(tops[index], tops[index - 1] + height)
    for index in reversed(range(len(tops))):
        tops[index] = min(tops[index], last)
        last = tops[index] - height
    return tops
