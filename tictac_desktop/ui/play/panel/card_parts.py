"""The pictures on a player's card: the face with its badge, the pips, and the clock."""

from math import pi, sin

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.colours import BLACK, MARK_CONTRAST, WHITE, contrast, mix, readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.motion import Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.own_font import OwnFont
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.portrait import Portrait
from tictac_desktop.ui.tables.sprites import sprite

MOST_PIPS = 10
_PULSE_MS = 400
_SHORTEST_BAR = 28
_ZEROS = str.maketrans("123456789", "0" * 9)  # So that the width holds from second to second.


class BadgedPortrait(Portrait):
    """Its badge has the player's mark, or is their stone."""

    badge = (0, "", "")  # The mark, the stone's colour if there is one, and the card's.

    def show_badge(self, mark: int, stone: str, ground: str) -> None:
        if (mark, stone, ground) != self.badge:
            self.badge = (mark, stone, ground)
            self.update()

    def paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        side, (mark, stone, ground) = box.width(), self.badge
        super().paint_portrait(painter, box.adjusted(0, 0, -side * 0.06, -side * 0.06))
        width = max(side * 0.4, min(px(20), side * 0.55))
        badge = QRectF(side - width, side - width, width, width)
        paint_slab(painter, badge, Slab(ground, corner=side))
        badge.adjust(2, 2, -2, -2)
        if stone:
            rim = WHITE if contrast(stone, WHITE) > MARK_CONTRAST else readable(stone, WHITE)
            paint_slab(painter, badge, Slab(stone, rim, corner=side))
        else:
            paint_slab(painter, badge, Slab(self.colour, corner=side))
            ink = max(WHITE, BLACK, key=lambda each: contrast(each, self.colour))
            inset = width * 0.06
            paint_mark(painter, mark, badge.adjusted(inset, inset, -inset, -inset), ink)


@safe_overrides
class Pips(QWidget):
    """One for each win that the match takes, filled in for those won."""

    def __init__(self) -> None:
        super().__init__()
        self._shown = (0, 0, "", Slab(""))
        self.setFixedHeight(px(18))

    def show_score(self, score: int, goal: int, colour: str, empty: Slab) -> None:
        if (score, goal, colour, empty) != self._shown:
            self._shown = (score, goal, colour, empty)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # There are up to 52 on each card, and mostly the same as two turns before.
        row = sprite(self._shown, QSizeF(self.size()), self.devicePixelRatioF(), self._paint)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, row)

    def _paint(self, painter: QPainter) -> None:
        score, goal, colour, empty = self._shown
        pitch = min(px(30), self.width() / max(1, goal))
        for number in range(goal):
            pip = QRectF(number * pitch, px(4), pitch * 0.84, px(13))
            paint_slab(painter, pip, Slab(colour) if number < score else empty)


@safe_overrides
class ClockFace(OwnFont, QWidget):
    """The time, and a bar that drains. Nearly up, it is a badge that beats each second."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.text, self.hurry, self.share, self._colour = "", False, 1.0, ""
        self.pulse = Motion(styling, _PULSE_MS, self.update, self)
        self.set_large(False)

    def set_large(self, large: bool) -> None:
        self.setFont(font_of(Type.TITLE if large else Type.NAME))
        self.setFixedHeight(px(34 if large else 26))
        self._fit_text()

    def show_time(self, text: str, share: float, colour: str, hurry: bool, running: bool) -> None:
        if (text, colour, hurry) == (self.text, self._colour, self.hurry):
            return
        self.text, self.share, self._colour, self.hurry = text, share, colour, hurry
        self._fit_text()
        if hurry and running:
            self.pulse.play()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme_at(self), QRectF(0, 0, self.minimumWidth(), self.height())
        ink, icon = theme.text, QRectF(px(6), 0, box.height() * 0.62, box.height())
        with QPainter(self) as painter:
            self._paint_bar(painter, theme, box.right() + px(6))
            if self.hurry:
                beat = sin(self.pulse.progress * pi)
                rest, fill = px(2) * (1 - beat), mix(theme.bad, theme.text, 0.25 * beat)
                paint_slab(painter, box.adjusted(rest, rest, -rest, -rest), Slab(fill))
                ink = readable(theme.card, fill)
            paint_icon(painter, icon, "alarm-clock" if self.hurry else "timer", ink)
            words = box.adjusted(icon.right(), 0, -px(4), 0)
            write(painter, words, self.text, ink, self.font(), Qt.AlignmentFlag.AlignHCenter)

    def _fit_text(self) -> None:
        digits = self.fontMetrics().horizontalAdvance(self.text.translate(_ZEROS))
        self.setMinimumWidth(digits + round(self.height() * 0.62) + px(18))

    def _paint_bar(self, painter: QPainter, theme: Theme, left: float) -> None:
        bar = QRectF(left, (self.height() - px(12)) / 2, self.width() - left, px(12))
        if bar.width() < px(_SHORTEST_BAR):
            return
        paint_slab(painter, bar, empty_slab(theme, theme.card))
        if self.share:
            bar.setWidth(max(bar.height(), bar.width() * self.share))
            colour = theme.bad if self.hurry else readable(self._colour, theme.card, MARK_CONTRAST)
            paint_slab(painter, bar, Slab(colour))


def empty_slab(theme: Theme, ground: str) -> Slab:
    """A pip that is not won yet, or the time that has gone."""
    return Slab("", theme.edge) if theme.high_contrast else Slab(mix(ground, theme.text, 0.18))
