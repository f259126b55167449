"""Reads a record off the window's thread, since the largest take seconds."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QThread

from tictac_desktop.storage.formats.common.building import Records

Reader = Callable[[Callable[[float], None]], Records]  # Takes a function to report progress to.


class _Cancelled(Exception):
    pass


class Reading(QThread):
    """The reader touches nothing of the app's. Once it has finished, ask for `records`."""

    def __init__(self, read: Reader, parent: QObject) -> None:
        super().__init__(parent)
        self._read = read
        self._outcome: Records | Exception = _Cancelled()
        self.fraction = 0.0
        self.cancelled = False

    def run(self) -> None:
        try:
            self._outcome = self._read(self._note)
        except Exception as error:
            self._outcome = error

    def records(self) -> Records:
        """What was read. Raises whatever the reader raised."""
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def cancel(self) -> None:
        self.cancelled = True

    def _note(self, fraction: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.fraction = fraction
        time.sleep(0)  # Or each call from Qt into Python would wait 5 ms for the interpreter.
