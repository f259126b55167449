"""What stands in the board's place while a timed game between people is paused."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.ui.kit.buttons import Button, paint_pressable, raised
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class Cover(Button):
    """A button, so that a click, Enter or a screen reader can lift it."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.setText(self.tr("The board is covered until you resume."))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, words = self.styling.theme, QRectF(self.rect()).adjusted(px(16), 0, -px(16), 0)
        with QPainter(self) as painter:
            paint_pressable(painter, self, theme, raised(theme))
            painter.setFont(font_of(Type.HEADING))
            painter.setPen(theme.text)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
