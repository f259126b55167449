"""One running copy for each data folder. A second launch hands its request to the first.

The running copy holds a lock that the system takes back when its process ends, so nothing that a
crash leaves behind can be mistaken for one.
"""

import os
import time
import zlib
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QDir, QLockFile, QObject, QTimer, Signal

from tictac_desktop.storage.user.folders import Folders

if TYPE_CHECKING:
    from tictac_desktop.controller.handover import Listener

PATIENCE_SECONDS = 15  # The first copy may itself be starting still.
_RETRY_SECONDS = 0.05
_LISTEN_AFTER_MS = 250  # Loading QtNetwork must not hold up the window.
_STALE_MS = 1000


class Request(NamedTuple):
    """What a launch asks for: a file, a preset, or with neither just the window."""

    file: Path | None = None
    preset: str | None = None


class Claim(Enum):
    FIRST = auto()
    HANDED_OVER = auto()
    UNANSWERED = auto()


class Instance(QObject):
    requested = Signal(object)  # A Request from a later launch.

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        folder = os.fsencode(os.path.normcase(os.path.realpath(folders.data)))
        self.name = f"tictac-{zlib.crc32(folder):08x}{zlib.adler32(folder):08x}"
        self._lock = QLockFile(QDir.temp().filePath(f"{self.name}.lock"))
        # An older file is cleared away whoever it names, unless a process still has it locked.
        self._lock.setStaleLockTime(_STALE_MS)
        self._listener: Listener | None = None

    def claim(self, request: Request) -> Claim:
        """Become the running copy, or else give `request` to the one that is."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._taken():
            from tictac_desktop.controller.handover import send

            if (left := deadline - time.monotonic()) <= 0:
                return Claim.UNANSWERED
            if send(
                self.name, [request.file and str(request.file.absolute()), request.preset], left
            ):
                return Claim.HANDED_OVER
            time.sleep(_RETRY_SECONDS)  # It is starting, or it is quitting and leaves us its place.
        return Claim.FIRST

    def listen(self) -> None:
        """Take the requests of later launches. Call once the window is shown."""
        QTimer.singleShot(_LISTEN_AFTER_MS, self, self._listen)

    def release(self) -> None:
        """Call once everything is saved."""
        if self._listener is not None:
            self._listener.close()
        self._lock.unlock()

    def _taken(self) -> bool:
        """Where no lock can be made at all, playing matters more."""
        failed = not self._lock.tryLock(0)
        return failed and self._lock.error() == QLockFile.LockError.LockFailedError

    def _listen(self) -> None:
        with suppress(ImportError):  # QtNetwork needs libraries that a window does not.
            from tictac_desktop.controller.handover import Listener

            self._listener = Listener(self.name, self)
            self._listener.received.connect(self._report)

    def _report(self, message: list[str | None]) -> None:
        file, preset = message
        self.requested.emit(Request(Path(file) if file else None, preset))
