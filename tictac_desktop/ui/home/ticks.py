"""The ticks on what is picked. Each reaches past its button's corner, so they share a layer."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tictac_desktop.ui.kit.buttons import paint_badge
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling

_OVERHANG = 9


@safe_overrides
class Ticks(QWidget):
    def __init__(
        self, styling: Styling, buttons: Callable[[], Iterable[tuple[QAbstractButton, str]]]
    ) -> None:
        """`buttons` gives all that could be picked, each with the colour of its tick."""
        super().__init__()
        self._styling, self._buttons = styling, buttons
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for button, colour in self._buttons():
                if button.isChecked():
                    corner = self.mapFromGlobal(button.mapToGlobal(QPoint(_OVERHANG, -_OVERHANG)))
                    box = QRectF(button.rect().translated(corner))
                    paint_badge(painter, box, "check", colour, self._styling.theme)
