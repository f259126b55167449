"""A position as a picture on a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import Position
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_position


@safe_overrides
class BoardPicture(QWidget):
    def __init__(self, styling: Styling, close_up: bool = False) -> None:
        super().__init__()
        self._styling, self._close_up = styling, close_up
        self.position: Position | None = None
        styling.changed.connect(self.update)

    def show_position(self, position: Position) -> None:
        self.position = position
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (position := self.position) is None:
            return
        with QPainter(self) as painter:
            box = QRectF(self.rect())
            paint_position(painter, box, self._styling, position, close=self._close_up)
