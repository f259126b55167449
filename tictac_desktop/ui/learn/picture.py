"""A position as a picture on a card."""

from dataclasses import replace
from statistics import median_low

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import Position, Rules, Square
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_board

_CLOSE_UP = 7  # Squares across. With more, a mark on a small card is only a speck.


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
        rules, cells, line = position.rules, position.cells, position.line
        if self._close_up and min(rules.columns, rules.rows) > _CLOSE_UP:
            (rules, cells), line = _around_the_marks(position), None
        with QPainter(self) as painter:
            paint_board(painter, QRectF(self.rect()), self._styling, rules, cells, line)


def _around_the_marks(position: Position) -> tuple[Rules, bytes]:
    whole = position.rules
    marked = [each for each in whole.squares() if position.mark_at(each) is not None]

    def start(places: list[int], length: int) -> int:
        return max(0, min(median_low(places or [0]) - _CLOSE_UP // 2, length - _CLOSE_UP))

    left = start([each.column for each in marked], whole.columns)
    bottom = start([each.row for each in marked], whole.rows)
    part = replace(whole, columns=_CLOSE_UP, rows=_CLOSE_UP)
    squares = (Square(each.column + left, each.row + bottom) for each in part.squares())
    return part, bytes(position.cells[whole.index(each)] for each in squares)
