"""The graph of who stood better, move by move."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)

from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.ui.coach.cards import PageCard
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.stars import paint_star
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.remarks import number_of

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


@safe_overrides
class Graph(PageCard):
    """Solid where the result is proven, dotted where it is estimated. Dots are the findings."""

    def __init__(self, styling: Styling, activity: ReviewActivity) -> None:
        super().__init__(styling)
        self._activity = activity
        self.setAccessibleName(self.tr("Who stood better"))
        self.setToolTip(
            self.tr("A solid line is proven, a dotted one estimated. Click to see a move.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(px(128))

    @property
    def _theme(self) -> Theme:
        return self.styling.theme.seated(self._activity.model.game)

    def slab(self) -> Slab:
        slab = super().slab()
        return slab._replace(edge=self.theme.accent, weight=3) if self.hasFocus() else slab

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        index = round((event.position().x() - plot.left()) / plot.width() * self._activity.length)
        if index != self._activity.index or not self._activity.on_game:
            self._activity.show(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._activity.show(self._activity.index + _STEPS[event.key()])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, review, plot = self._theme, self._activity.review, self._plot()
        if review is None:
            return
        points = [self._point(index, 2 * each[0] - 1) for index, each in enumerate(review.chances)]
        with QPainter(self) as painter:
            paint_slab(painter, QRectF(self.rect()), self.slab())
            self._paint_areas(painter, points)
            self._paint_labels(painter)
            for (start, end), value in zip(pairwise(points), review.standing[1:], strict=True):
                pen = round_pen(theme.text, 2.4)
                pen.setStyle(Qt.PenStyle.SolidLine if value.proved else Qt.PenStyle.DotLine)
                painter.setPen(pen)
                painter.drawLine(start, end)
            x = points[self._activity.index].x()
            painter.setPen(round_pen(theme.accent, 3))
            painter.drawLine(QPointF(x, plot.top() - 4), QPointF(x, plot.bottom() + 4))
            for finding in review.findings:
                point, radius = points[finding.index + 1], px(11 if finding.decisive else 6)
                painter.setPen(QPen(QColor(theme.card), 1.5))
                painter.setBrush(QColor(theme.players[finding.player]))
                painter.drawEllipse(point, radius, radius)
                if finding.decisive:
                    star = QRectF(0, 0, px(14), px(14))
                    star.moveCenter(point)
                    paint_star(painter, star, theme)

    def _paint_areas(self, painter: QPainter, points: list[QPointF]) -> None:
        theme, plot, middle = self._theme, self._plot(), self._plot().center().y()
        ends = [QPointF(plot.right(), middle), QPointF(plot.left(), middle)]
        painter.setPen(Qt.PenStyle.NoPen)
        for mark, top in enumerate((plot.top(), middle)):
            painter.setClipRect(QRectF(plot.left(), top, plot.width(), plot.height() / 2))
            painter.setBrush(QColor(theme.tint(theme.players[mark], 2.4)))
            painter.drawPolygon(QPolygonF(points + ends))
        painter.setClipping(False)
        painter.setPen(QColor(theme.edge))
        painter.drawLine(*ends)

    def _paint_labels(self, painter: QPainter) -> None:
        theme, plot = self._theme, self._plot()
        box = QRectF(self.rect()).adjusted(plot.left(), px(7), -plot.left(), -px(7) - LIP)
        game, font = self._activity.model.game, font_of(Type.CAPTION)
        top = QRectF(box.left(), box.top(), box.width(), QFontMetrics(font).height())
        bottom = top.translated(0, box.height() - top.height())
        for mark, line in enumerate((top, bottom)):
            text = self.tr("{player} stands better").format(player=wording.name_of(game, mark))
            line.adjust(write(painter, line, text, theme.players[mark], font) + px(8), 0, 0, 0)
        span = self.tr("Moves 1–{last}").format(last=number_of(self._activity.length - 1, game))
        if QFontMetrics(font).horizontalAdvance(span) <= bottom.width():
            write(painter, bottom, span, theme.quiet, font, Qt.AlignmentFlag.AlignRight)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(18), px(34), -px(18), -px(34) - LIP)

    def _point(self, index: int, score: float) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * index / max(1, self._activity.length)
        return QPointF(x, plot.center().y() - score * plot.height() / 2)
