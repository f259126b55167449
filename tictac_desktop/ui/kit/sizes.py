"""Lengths. They are given as at the usual size of text, and `px` makes them grow with it."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

TEXT_PIXELS = 15
BUTTON_CORNER = 14
CARD_CORNER = 20
LIP = 4  # The darker edge under whatever can be pressed.
TALL_BUTTON = 52  # Along the bottom of the board's page, without its lip.
EDGE = 2
GAP = 12  # Between neighbours.
MARGIN = 24  # Around a page or a dialog.
_FRAME = QSize(8, 36)  # About: it is not known until a window is shown.


def px(length: float) -> int:
    return round(length * QApplication.font().pixelSize() / TEXT_PIXELS)


def screen_room(widget: QWidget) -> QSize:
    """The largest that a window can be on the screen of `widget`, with its frame around it."""
    return widget.screen().availableSize() - _FRAME
