"""Paper shot over the page from its corners. It takes no clicks, and leaves the run clear."""

import random
from math import cos, exp, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.motion import Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import PARTY

SMALL, LARGE = 100, 200  # Pieces.
WAIT_SECONDS = 0.5  # While the run lights.
_FLIGHT_SECONDS, _FADE_SECONDS = 2.2, 0.4
_VOLLEY, _VOLLEY_SECONDS = 50, 0.35  # Volleys follow each other, so more pieces last longer.
_DRAG, _SINK = 3.2, 0.3  # The air's braking each second, and the speed of falling in page heights.


class _Piece(NamedTuple):
    start: float  # In seconds.
    origin: QPointF
    throw: QPointF  # How far it would fly if it did not sink.
    spin: float
    colour: QColor


@safe_overrides
class Confetti(QWidget):
    def __init__(self, parent: QWidget, styling: Styling) -> None:
        super().__init__(parent)
        self._styling = styling
        self._pieces: list[_Piece] = []
        self._flying: list[tuple[QTransform, QColor, float]] = []
        self._clear, self._dirty = QRegion(), QRegion()
        self.flight = Motion(styling, 0, self._fly, self)
        self.flight.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def count(self) -> int:
        return len(self._pieces) if self.isVisible() else 0

    @property
    def _reach(self) -> int:
        """From a piece's middle to its corners."""
        return max(5, self.height() // 80)

    def throw(self, over: QRect, clear: QRegion, count: int) -> None:
        if not self._styling.animated:
            return
        self.setGeometry(over)
        self._clear, colours = clear, [QColor(colour) for colour in PARTY]
        self._pieces = [self._piece(each, colours[each % len(colours)]) for each in range(count)]
        last = max(piece.start for piece in self._pieces)
        self.flight.setDuration(round(1000 * (last + _FLIGHT_SECONDS)))
        self.raise_()
        self.show()
        self.flight.play()

    def stop(self) -> None:
        self.flight.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = QRectF(-0.85, -0.5, 1.7, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place, colour, opacity in self._flying:
                painter.setTransform(place)
                painter.setOpacity(opacity)
                painter.fillRect(paper, colour)

    def _piece(self, number: int, colour: QColor) -> _Piece:
        width, height, leftward = self.width(), self.height(), random.random() < 0.5
        across = width * random.uniform(0.03, 0.7) * (-1 if leftward else 1)
        return _Piece(
            WAIT_SECONDS + number // _VOLLEY * _VOLLEY_SECONDS + random.uniform(0, 0.15),
            QPointF(width * leftward, height * 0.8),
            QPointF(across, -height * random.uniform(0.45, 1.05)),
            random.choice((-1, 1)) * random.uniform(0.6, 1.6) * tau,
            colour,
        )

    def _fly(self) -> None:
        """Only where a piece was, or now is, does the page have to be painted again."""
        now, reach, sink = self.flight.currentTime() / 1000, self._reach, _SINK * self.height()
        self._flying, dirty = [], QRegion()
        for start, origin, throw, spin, colour in self._pieces:
            if not 0 < (age := now - start) < _FLIGHT_SECONDS:
                continue
            flown, angle = 1 - exp(-_DRAG * age), spin * age
            x = origin.x() + throw.x() * flown + sin(angle / 2) * reach
            y = origin.y() + throw.y() * flown + sink * age
            box = QRect(round(x) - reach - 1, round(y) - reach - 1, 2 * reach + 3, 2 * reach + 3)
            if self._clear.intersects(box):
                continue
            along, up, flip = (
                cos(angle) * reach,
                sin(angle) * reach,
                cos(angle * 1.3),
            )  # It tumbles.
            place = QTransform(along, up, -up * flip, along * flip, x, y)
            self._flying.append((place, colour, min(1, (_FLIGHT_SECONDS - age) / _FADE_SECONDS)))
            dirty += box
        self.update(dirty + self._dirty)
        self._dirty = dirty
