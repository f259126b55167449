"""What stands in the board's place while a timed game between people is paused."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.widgets import Button, em, scaled_font


@safe_overrides
class Cover(Button):
    """A button, so that a click, Enter or a screen reader can lift it."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.setText(self.tr("The board is covered until you resume."))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, words = self.styling.theme, QRectF(self.rect()).adjusted(em(1), 0, -em(1), 0)
        with QPainter(self) as painter:
            self.paint_face(painter, theme.card, theme.edge)
            painter.setFont(scaled_font(1.35, bold=True))
            painter.setPen(theme.text)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(words, flags, self.text())
