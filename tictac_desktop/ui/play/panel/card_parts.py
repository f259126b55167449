"""The pictures on a player's card: the face with its badge, the pips, and the clock."""

from math import pi, sin

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.colours import BLACK, WHITE, contrast, mix, readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.motion import Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.play.portrait import Portrait

MOST_PIPS = 10
_PULSE_MS = 400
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
            paint_slab(painter, badge, Slab(stone, readable(stone, ground, 3), corner=side))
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
        score, goal, colour, empty = self._shown
        pitch = min(px(30), self.width() / max(1, goal))
        with QPainter(self) as painter:
            for number in range(goal):
                pip = QRectF(number * pitch, px(4), pitch * 0.84, px(13))
                paint_slab(painter, pip, Slab(colour) if number < score else empty)


@safe_overrides
class ClockFace(QWidget):
    """When time is nearly up it is a filled badge with an alarm clock, and beats each second."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.text, self.hurry = "", False
        self.pulse = Motion(styling, _PULSE_MS, self.update, self)
        self.setFont(font_of(Type.NAME))

    def show_time(self, text: str, hurry: bool, running: bool) -> None:
        if (text, hurry) == (self.text, self.hurry):
            return
        if len(text) != len(self.text):
            digits = self.fontMetrics().horizontalAdvance(text.translate(_ZEROS))
            self.setFixedSize(QSize(digits + px(36), px(26)))
        self.text, self.hurry = text, hurry
        if hurry and running:
            self.pulse.play()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme_at(self), QRectF(self.rect())
        ink, icon = theme.text, QRectF(px(7), 0, px(17), box.height())
        with QPainter(self) as painter:
            if self.hurry:
                beat = sin(self.pulse.progress * pi)
                rest, fill = px(2) * (1 - beat), mix(theme.bad, theme.text, 0.25 * beat)
                paint_slab(painter, box.adjusted(rest, rest, -rest, -rest), Slab(fill))
                ink = readable(theme.card, fill)
            paint_icon(painter, icon, "alarm-clock" if self.hurry else "timer", ink)
            words = box.adjusted(icon.right(), 0, -px(3), 0)
            write(painter, words, self.text, ink, self.font(), Qt.AlignmentFlag.AlignHCenter)
