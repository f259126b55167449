"""Gold stars, which fly to their places when they are earned."""

from functools import reduce
from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tictac_desktop.storage.training import MAX_STARS
from tictac_desktop.ui.kit.colours import MARK_CONTRAST, mix, readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.motion import STAR_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, Theme

_PITCH = 1.1  # From one star to the next, in stars.
_LAG = 0.15  # Of the flight, between one star's start and the next one's.
_LARGEST = 2.2  # A star's size in the middle of its flight.


def paint_star(painter: QPainter, box: QRectF, theme: Theme, earned: bool = True) -> None:
    """One that is not `earned` is pale, and in high contrast hollow."""
    if earned:
        edge = readable(GOLD, theme.card, MARK_CONTRAST) if theme.high_contrast else GOLD
        paint_icon(painter, box, "star", edge, GOLD)
    elif theme.high_contrast:
        paint_icon(painter, box, "star", theme.text)
    else:
        pale = mix(theme.edge, theme.quiet, 0.08)
        small = box.width() * 0.08  # So that colour is not the only sign.
        paint_icon(painter, box.adjusted(small, small, -small, -small), "star", pale, pale)


def paint_mistake(painter: QPainter, box: QRectF, theme: Theme) -> None:
    """The question mark that a review sets against its stars."""
    paint_slab(painter, box, Slab(theme.bad, theme.card, corner=box.width()))
    ink, font = readable(theme.card, theme.bad), font_of(Type.TITLE, box.height() * 0.66)
    write(painter, box, "?", ink, font, Qt.AlignmentFlag.AlignHCenter)


@safe_overrides
class Stars(QLabel):
    """A row of `most` stars. Screen readers hear how many are earned."""

    def __init__(self, styling: Styling, side: int = 26, most: int = MAX_STARS) -> None:
        super().__init__()
        self._styling, self._most = styling, most
        self.count = 0
        self.flight: _Flight | None = None
        self.setFixedSize(px(side * (1 + _PITCH * (most - 1))), px(side))
        self.show_count(0)

    def show_count(self, count: int) -> None:
        if count != self.count:
            self._land()
        self.count = count
        self.setAccessibleName(self.tr("%n star(s)", None, count))
        self.update()

    def fly_from(self, origin: QPoint, first: int = 0) -> None:
        """The stars from number `first` on come from `origin`, which is a point of the window."""
        self._land()
        if self._styling.animated and first < self.count:
            self.flight = _Flight(self._styling, self, QPointF(origin), range(first, self.count))
            self.flight.motion.finished.connect(self._land)
            self.update()

    def place(self, number: int) -> QRectF:
        side = self.height()
        return QRectF(number * side * _PITCH, 0, side, side)

    def hideEvent(self, event: QHideEvent) -> None:
        self._land()

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self.flight.numbers.start if self.flight else self.count
        with QPainter(self) as painter:
            for number in range(self._most):
                paint_star(painter, self.place(number), self._styling.theme_at(self), number < here)

    def _land(self) -> None:
        if self.flight is not None:
            self.flight.motion.stop()
            self.flight.hide()
            self.flight.deleteLater()
            self.flight = None
            self.update()


@safe_overrides
class _Flight(QWidget):
    """Lies over the window, and is never larger than the stars that are in the air."""

    def __init__(self, styling: Styling, stars: Stars, origin: QPointF, numbers: range) -> None:
        super().__init__(stars.window())
        self._styling, self._stars, self._origin, self.numbers = styling, stars, origin, numbers
        self._boxes: list[QRectF] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        stars.destroyed.connect(self.deleteLater)
        self.motion = Motion(styling, STAR_MS, self._move, self)
        self.motion.play()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        full = QRectF(0, 0, *[self._stars.height() * _LARGEST] * 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for box in self._boxes:  # One picture is scaled, or each frame would render its own.
                painter.resetTransform()
                painter.translate(box.topLeft() - QPointF(self.pos()))
                painter.scale(*[box.width() / full.width()] * 2)
                paint_star(painter, full, self._styling.theme)

    def _move(self) -> None:
        self._boxes = [self._box(number) for number in self.numbers]
        self.setGeometry(reduce(QRectF.united, self._boxes).toAlignedRect())
        self.update()

    def _box(self, number: int) -> QRectF:
        stars, lag = self._stars, _LAG * (number - self.numbers.start)
        gone = (self.motion.progress - lag) / (1 - _LAG * (len(self.numbers) - 1))
        gone = QEasingCurve(QEasingCurve.Type.InOutQuad).valueForProgress(gone)
        place, rise = stars.place(number), sin(gone * pi)
        end = stars.mapTo(stars.window(), place.center())
        box = QRectF(QPointF(), place.size() * (1 + (_LARGEST - 1) * rise))
        box.moveCenter(self._origin + (end - self._origin) * gone - QPointF(0, px(70) * rise))
        return box
