"""A face that reacts: it hops when it turns glad, and sways when it turns sad or thoughtful."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from tictac_desktop.ui.kit.faces import Avatar, Mood, disc_colour, paint_face
from tictac_desktop.ui.kit.motion import WIN_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab

_NOD_MS = 320
_LIT_MS = 500  # An ending shows on a face only once the run has lit.
_MARGIN = 0.1  # Of the side, around the face: the room that it moves in.


@safe_overrides
class Portrait(Avatar):
    def __init__(self, styling: Styling, side: int) -> None:
        super().__init__(side)
        self.styling = styling
        self._former, self._wait_ms = Mood.CALM, 0
        self.reaction = Motion(styling, _NOD_MS, self.update, self)

    def show_face(self, face: str, mood: Mood = Mood.CALM, colour: str = "") -> None:
        former, reacts = self.mood, bool(self.face) and mood is not self.mood
        super().show_face(face, mood, colour)
        if reacts and mood is Mood.CALM:
            self.reaction.finish()
        elif reacts:
            self.react(former)

    @property
    def waiting(self) -> bool:
        """Whether it still wears the mood from before."""
        return self.reaction.progress * self.reaction.duration() < self._wait_ms

    def react(self, former: Mood = Mood.CALM) -> None:
        nods = self.mood is Mood.THINKING
        self._former, self._wait_ms = former, 0 if nods else _LIT_MS
        self.reaction.setDuration(_NOD_MS if nods else _LIT_MS + WIN_MS)
        self.reaction.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            with QPainter(self) as painter:
                self.paint_portrait(painter, QRectF(self.rect()))

    def paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        side, length = box.width(), self.reaction.duration()
        time = (self.reaction.progress * length - self._wait_ms) / (length - self._wait_ms)
        mood = self._former if self.waiting else self.mood
        if self.colour:
            paint_slab(painter, box, Slab(disc_colour(self.colour), corner=side))
        painter.save()
        if 0 < time < 1:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            chin = QPointF(box.center().x(), box.bottom() - side * _MARGIN)
            swing = sin(time * pi * (2 if self.mood is Mood.THINKING else 4)) * (1 - time / 2)
            hop = abs(swing) * side * _MARGIN if self.mood is Mood.GLAD else 0
            painter.translate(chin.x(), chin.y() - hop)
            painter.rotate(swing * 6)
            painter.translate(-chin)
        margin = side * _MARGIN
        paint_face(painter, box.adjusted(margin, margin, -margin, -margin), self.face, mood)
        painter.restore()
