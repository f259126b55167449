"""A position as a picture on a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import Position, Rules
from tictac_desktop.engine.rules import Feature
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_board, paint_position

_LEAST = 7  # Squares across a board that is cut down.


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


@safe_overrides
class MarksPicture(BoardPicture):
    """Leaves out the empty part of a large board, but no mark."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.position is None or (part := around_marks(self.position)) is None:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            paint_board(painter, QRectF(self.rect()), self._styling, *part)


def around_marks(position: Position) -> tuple[Rules, bytes] | None:
    """The least square that has all marks and a free rim, for drawing. None if nothing is saved."""
    rules, cells = position.rules, position.cells
    marks = [divmod(index, rules.columns) for index, cell in enumerate(cells) if cell]
    spans = [(min(axis), max(axis)) for axis in zip(*marks, strict=True)]
    side = max([_LEAST, *(high - low + 3 for low, high in spans)])
    whole = position.line or not (marks and rules.has(Feature.ANY_BOARD))
    if whole or side >= min(rules.columns, rules.rows):
        return None
    row, column = (
        min(max(0, (low + high + 1 - side) // 2), length - side)
        for (low, high), length in zip(spans, (rules.rows, rules.columns), strict=True)
    )
    starts = ((row + step) * rules.columns + column for step in range(side))
    part = b"".join(cells[start : start + side] for start in starts)
    return Rules(side, side, min(rules.target, side), rules.players), part
