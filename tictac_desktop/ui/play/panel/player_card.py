"""One player's card: mark, name, clock, score and pips. Its words grow with it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import readable
from tictac_desktop.ui.kit.widgets import Button, em, paint_box, scaled_font, write

MOST_PIPS = 7


class Face(NamedTuple):
    name: str = ""
    caption: str = ""  # Shown in place of the name, if there is one.
    mark: int = 0
    colour: str = "#000000"
    score: int = 0
    goal: int | None = None
    state: str = ""
    lit: bool = False  # It is their turn, or they have won.
    clock: str = ""
    hurry: bool = False


@safe_overrides
class PlayerCard(Button):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.face = Face()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(10), em(3.2))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(8), em(1.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, face, box = self.styling.theme, self.face, QRectF(self.rect())
        size = min(box.height() / em(4), box.width() / em(13))  # 1 in a window of the usual size.
        pad, right = em(0.75) * size, Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            if face.lit:
                fill = self.paint_face(painter, theme.tint(face.colour), face.colour, 3)
            else:
                fill = self.paint_face(painter, theme.card, theme.edge)
            colour, icon = readable(face.colour, fill), em(3.1) * size
            paint_mark(painter, face.mark, QRectF(pad / 2, 0, icon, box.height()), colour)
            box.adjust(pad + icon, 0, -pad, 0)
            font = scaled_font(max(1.3, 2.5 * size), bold=True)
            box.adjust(0, 0, -write(painter, box, str(face.score), colour, font, right) - pad, 0)
            name_font = scaled_font(max(1.0, 1.2 * size), bold=True)
            height = QFontMetrics(name_font).height()
            two_lines = box.height() >= height + em(1.3) and (face.state or face.goal)
            top = box.center().y() - (height * 0.55 + em(0.5) if two_lines else height / 2)
            line = QRectF(box.left(), top, box.width(), height)
            if face.clock:
                ink = readable(
                    theme.bad if face.hurry else theme.text if face.lit else theme.quiet, fill
                )
                line.adjust(0, 0, -write(painter, line, face.clock, ink, name_font, right) - 4, 0)
            name = face.caption or face.name
            if QFontMetrics(name_font).horizontalAdvance(name) > line.width():
                name_font = scaled_font(0.95, bold=True)
            write(painter, line, name, theme.text, name_font)
            if two_lines:
                line = QRectF(box.left(), top + height * 1.1, box.width(), em(1))
                self._paint_state(painter, line, colour, fill, size)

    def _paint_state(
        self, painter: QPainter, line: QRectF, colour: str, fill: str, size: float
    ) -> None:
        face, side = self.face, em(0.65) * max(1, size)
        pips = face.goal if face.goal and face.goal <= MOST_PIPS else 0
        taken = side * (1.3 * pips + 0.2) if pips else 0
        for scale in min(1.1, max(0.88, 0.8 * size)), 0.78:
            font = scaled_font(scale)
            crowded = taken + QFontMetrics(font).horizontalAdvance(face.state) > line.width()
            if not crowded:
                break
        # Where only one of them fits, the words matter more only on the card that is lit.
        if taken > line.width() or (crowded and face.lit):
            pips, taken = 0, 0
        for number in range(pips):
            pip = QRectF(
                line.left() + 1.3 * side * number, line.center().y() - side / 2, side, side
            )
            paint_box(painter, pip, colour if number < face.score else fill, colour, 1.5, pill=True)
        if not (crowded and pips):
            quiet = readable(self.styling.theme.quiet, fill)
            write(painter, line.adjusted(taken, 0, 0, 0), face.state, quiet, font)
