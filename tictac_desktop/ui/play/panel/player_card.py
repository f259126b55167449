"""One player's card: mark, name, clock, score and pips. Its words grow with it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.ui.kit.buttons import Button, paint_pressable, picked, raised
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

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
        return QSize(px(160), px(51))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(128), px(29))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, face, box = self.styling.theme, self.face, QRectF(self.rect())
        size = min(box.height() / px(64), box.width() / px(208))  # 1 in a window of the usual size.
        pad, right = px(12) * size, Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            if face.lit:
                fill = paint_pressable(painter, self, theme, picked(theme, face.colour)).fill
            else:
                fill = paint_pressable(painter, self, theme, raised(theme)).fill
            colour, icon = readable(face.colour, fill), px(50) * size
            paint_mark(painter, face.mark, QRectF(pad / 2, 0, icon, box.height()), colour)
            box.adjust(pad + icon, 0, -pad, 0)
            font = font_of(Type.HERO, px(max(18, 34 * size)))
            box.adjust(0, 0, -write(painter, box, str(face.score), colour, font, right) - pad, 0)
            name_font = font_of(Type.NAME)
            height = QFontMetrics(name_font).height()
            two_lines = box.height() >= height + px(21) and (face.state or face.goal)
            top = box.center().y() - (height * 0.55 + px(8) if two_lines else height / 2)
            line = QRectF(box.left(), top, box.width(), height)
            if face.clock:
                ink = readable(
                    theme.bad if face.hurry else theme.text if face.lit else theme.quiet, fill
                )
                line.adjust(0, 0, -write(painter, line, face.clock, ink, name_font, right) - 4, 0)
            name = face.caption or face.name
            if QFontMetrics(name_font).horizontalAdvance(name) > line.width():
                name_font = font_of(Type.STRONG)
            write(painter, line, name, theme.text, name_font)
            if two_lines:
                line = QRectF(box.left(), top + height * 1.1, box.width(), px(16))
                self._paint_state(painter, line, colour, fill, size)

    def _paint_state(
        self, painter: QPainter, line: QRectF, colour: str, fill: str, size: float
    ) -> None:
        face, side = self.face, px(10) * max(1, size)
        pips = face.goal if face.goal and face.goal <= MOST_PIPS else 0
        taken = side * (1.3 * pips + 0.2) if pips else 0
        for scale in min(1.1, max(0.88, 0.8 * size)), 0.78:
            font = font_of(Type.TEXT, px(14 * scale))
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
