"""A piece that stands beside the prompt's words when nobody's face does."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.tables.pictures import paint_piece


@safe_overrides
class PieceIcon(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.mark: int | None = None
        self._colour = ""
        self.setFixedSize(side, side)

    def show_mark(self, mark: int | None, colour: str) -> None:
        """None, as for a draw, shows an equals sign."""
        if (mark, colour) != (self.mark, self._colour):
            self.mark, self._colour = mark, colour
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.mark is None:
                paint_icon(painter, QRectF(self.rect()), "equal", self._colour)
            else:
                paint_piece(painter, QRectF(self.rect()), self.mark, self._colour)
