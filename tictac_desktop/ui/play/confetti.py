"""A burst of paper over the page. It takes no clicks, and leaves the winning run clear."""

import random
from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px

SMALL, LARGE = (36, 1100), (150, 2600)  # Pieces, and milliseconds.


class _Piece(NamedTuple):
    throw: QPointF  # How far it flies, in heights of the page.
    spin: float
    colour: QColor


@safe_overrides
class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._pieces: list[_Piece] = []
        self._origin, self._clear = QPointF(), QRegion()
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flight.valueChanged.connect(self._fly)
        self._flight.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def count(self) -> int:
        return len(self._pieces) if self.isVisible() else 0

    def throw(self, origin: QPointF, colours: Sequence[str], clear: QRegion, large: bool) -> None:
        count, duration = LARGE if large else SMALL
        self._pieces = []
        for _ in range(count):
            angle, force = random.uniform(0, tau), random.uniform(0.15, 0.85 if large else 0.42)
            throw = QPointF(cos(angle), sin(angle) * 0.7 - 0.35) * force
            self._pieces.append(
                _Piece(throw, random.uniform(-900, 900), QColor(random.choice(colours)))
            )
        self._origin, self._clear = origin, clear
        self.raise_()
        self.show()
        self._flight.stop()
        self._flight.setDuration(duration)
        self._flight.start()

    def stop(self) -> None:
        self._flight.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, height = self._flight.currentValue(), self.height()
        flown, fall = 1 - (1 - time) ** 4, QPointF(0, 0.45 * time * time * height)
        paper = QRectF(-px(5), -px(2), px(10), px(4))
        with QPainter(self) as painter:
            painter.setClipRegion(QRegion(self.rect()) - self._clear)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1.0, (1 - time) * 4))
            painter.setPen(Qt.PenStyle.NoPen)
            for piece in self._pieces:
                painter.resetTransform()
                painter.translate(self._origin + piece.throw * (flown * height) + fall)
                painter.rotate(piece.spin * (time + 1))
                painter.setBrush(piece.colour)
                painter.drawRoundedRect(paper, 2, 2)

    def _fly(self) -> None:
        self.update()
