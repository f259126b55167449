"""The graph of one player's chances, move by move, with a review's moments on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF

from tictac_desktop.ai.coach.results import Finding, Praise, Review
from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.ui.coach.cards import PageCard
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.stars import paint_mistake, paint_star
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.remarks import number_of

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_BADGE = 24


@safe_overrides
class Graph(PageCard):
    """Up is good for the player whom the review is about."""

    def __init__(self, styling: Styling, activity: ReviewActivity) -> None:
        super().__init__(styling)
        self._activity = activity
        self.setAccessibleName(self.tr("Chances to win"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(px(132))

    def slab(self) -> Slab:
        slab = super().slab()
        return slab._replace(edge=self.theme.accent, weight=3) if self.hasFocus() else slab

    @property
    def mark(self) -> int:
        """Whoever made the first mistake that is told, or else the first person."""
        activity, game = self._activity, self._activity.model.game
        slips = [each.player for each in activity.moments if isinstance(each, Finding)]
        people = [mark for mark in range(game.rules.players) if game.player(mark).is_person]
        return (*slips, *people, 0)[0]

    def badge(self, moment: Finding | Praise) -> QRectF:
        """Where `moment` is marked: on the curve."""
        box = QRectF(0, 0, px(_BADGE), px(_BADGE))
        box.moveCenter(self._curve()[moment.index + 1])
        if isinstance(moment, Praise):  # It often follows a mistake at once, and must not hide it.
            upper = box.center().y() < self._plot().center().y()
            box.translate(0, box.height() if upper else -box.height())
        return box

    def mousePressEvent(self, event: QMouseEvent) -> None:
        activity, plot, at = self._activity, self._plot(), event.position()
        hit = [each.index + 1 for each in activity.moments if self.badge(each).contains(at)]
        index = hit[-1] if hit else round((at.x() - plot.left()) / plot.width() * activity.length)
        if index != activity.index or not activity.on_game:
            activity.show(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._activity.show(self._activity.index + _STEPS[event.key()])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        activity, plot = self._activity, self._plot()
        if activity.review is None:
            return
        theme = self.styling.theme.seated(activity.model.game)
        with QPainter(self) as painter:
            paint_slab(painter, QRectF(self.rect()), self.slab())
            self._paint_curve(painter, theme)
            self._paint_captions(painter, theme, activity.review)
            x = self._curve()[activity.index].x()
            painter.setPen(round_pen(theme.accent, 3))
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
            for moment in activity.moments:
                paint = paint_star if isinstance(moment, Praise) else paint_mistake
                paint(painter, self.badge(moment), theme)

    def _paint_curve(self, painter: QPainter, theme: Theme) -> None:
        plot, curve = self._plot(), self._curve()
        painter.fillRect(plot, QColor(theme.window))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.tint(theme.players[self.mark], 2)))
        painter.drawPolygon(QPolygonF([*curve, plot.bottomRight(), plot.bottomLeft()]))
        painter.setPen(round_pen(theme.text, 2))
        painter.drawPolyline(QPolygonF(curve))

    def _paint_captions(self, painter: QPainter, theme: Theme, review: Review) -> None:
        """A broken line shows the move at which the count of safe lines tipped."""
        plot, font = self._plot(), font_of(Type.CAPTION)
        line = QRectF(plot.left(), px(8), plot.width(), px(22))
        name = wording.name_of(self._activity.model.game, self.mark)
        title = self.tr("Chances for {player}").format(player=name)
        line.adjust(write(painter, line, title, theme.text, font) + px(8), 0, 0, 0)
        if review.tipped is not None:
            x, pen = self._curve()[review.tipped + 1].x(), round_pen(theme.quiet, 2)
            pen.setStyle(Qt.PenStyle.DotLine)
            painter.setPen(pen)
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        if self._activity.index:
            number = number_of(self._activity.index - 1, self._activity.model.game)
            text = self.tr("Move {number}").format(number=number)
            write(painter, line, text, theme.quiet, font, Qt.AlignmentFlag.AlignRight)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(18), px(44), -px(18), -px(16) - LIP)

    def _curve(self) -> list[QPointF]:
        """A point after each move."""
        review, plot = self._activity.review, self._plot()
        pitch, mark = plot.width() / max(1, self._activity.length), self.mark
        return [
            plot.bottomLeft() + QPointF(index * pitch, -shares[mark] * plot.height())
            for index, shares in enumerate(review.chances if review else ())
        ]
