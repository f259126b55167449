"""Short messages and questions. Their text is always plain, since it may quote a name or a file."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox


def tell(parent: QWidget | None, text: str) -> "QMessageBox":
    box = _box(parent, text)
    box.setIcon(box.Icon.Warning)
    box.setStandardButtons(box.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget, question: str, yes: str, on_yes: Callable[[], object]) -> "QMessageBox":
    """Offer `yes` or Cancel. Cancel is the default, so a stray Enter destroys nothing."""
    box = _box(parent, question)
    box.setIcon(box.Icon.Question)
    box.addButton(yes, box.ButtonRole.AcceptRole).clicked.connect(lambda: on_yes())
    box.setDefaultButton(box.addButton(box.StandardButton.Cancel))
    box.open()
    return box


def _box(parent: QWidget | None, text: str) -> "QMessageBox":
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("TicTac")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
