"""Keeps a widget's font from the style sheet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget as _Widget
else:
    _Widget = object  # A class can have only one of Qt's for a base.


class OwnFont(_Widget):
    """A mixin for widgets whose font changes. It goes before Qt's class.

    A new style sheet, or a new parent under one, gives a widget back the font that it had when the
    sheet first met it.
    """

    _own_font: QFont | None = None

    def setFont(self, font: QFont | str | Sequence[str]) -> None:
        self._own_font = QFont(font)
        super().setFont(font)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        own = self._own_font
        if event.type() == QEvent.Type.FontChange and own is not None and own != self.font():
            super().setFont(own)
