"""Lets a keyboard that has no Latin letters type moves and shortcuts, by the keys' places."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

from tictac_desktop.ui.kit.overrides import safe_overrides

_LAST_LATIN = 0x24F
# The keys of a US keyboard, in rows, by the system's number for the first of each.
_PC_ROWS = {2: "1234567890", 16: "qwertyuiop[]", 30: "asdfghjkl;'", 44: "zxcvbnm,./"}
_MAC_ROWS = {0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm."}
_PLACES = {
    first + number: character
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS).items()
    for number, character in enumerate(row)
}


def place_of(event: QKeyEvent) -> str:
    """What a US keyboard has in the place of a key of another script. Empty for any other key.

    Latin layouts keep their own order, so that Z is the key marked Z in Germany too.
    """
    if not _LAST_LATIN < event.key() < Qt.Key.Key_Escape:
        return ""
    if sys.platform == "darwin":
        return _PLACES.get(event.nativeVirtualKey(), "")
    # X11 and Wayland count from 8.
    return _PLACES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def latin_text(event: QKeyEvent) -> str:
    return place_of(event) or event.text()


@safe_overrides
class LatinShortcuts(QObject):
    """Sends a shortcut that nothing took again, with its Latin key, to whichever window is in use.

    Qt does so itself only where a Latin layout is installed too.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        held, character = event.modifiers(), place_of(event)
        control = bool(held & Qt.KeyboardModifier.ControlModifier)
        # Option on a Mac types characters, and so do Ctrl and Alt together on Windows.
        alt = bool(held & Qt.KeyboardModifier.AltModifier) and sys.platform != "darwin"
        if not character or control == alt:
            return False
        latin = QKeyEvent(event.type(), ord(character.upper()), held, "", event.isAutoRepeat())
        QGuiApplication.sendEvent(window, latin)
        return True

    def _watch(self, window: QWindow | None) -> None:
        # Not the whole application, for which every event would pass through Python.
        if window is not None:
            window.installEventFilter(self)
