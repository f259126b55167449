"""One running copy for each data folder. A second launch hands its request to the first.

The running copy holds a lock on the folder, which the system takes back when its process ends, so
nothing that a crash leaves behind can be mistaken for one. A file in the folder says where it
listens. The socket itself is elsewhere, as its path must be short and not every disk can hold one.
"""

import os
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tictac_desktop.storage.user.folders import Folders

if TYPE_CHECKING:
    from tictac_desktop.controller.handover import Listener

PATIENCE_SECONDS = 15  # The first copy may itself be starting still.
_RETRY_SECONDS = 0.05
_LISTEN_AFTER_MS = 250  # Loading QtNetwork must not hold up the window.
_SOCKET_PREFIX = "tictac-"
_TOKEN = "XDG_ACTIVATION_TOKEN"  # On Wayland, a launcher's leave to raise a window.


class Request(NamedTuple):
    """What a launch asks for: a file, a preset, or with neither just the window."""

    file: Path | None = None
    preset: str | None = None


class Claim(Enum):
    FIRST = auto()
    HANDED_OVER = auto()
    UNANSWERED = auto()


if sys.platform == "win32":
    from PySide6.QtCore import QLockFile

    class _FolderLock:
        def __init__(self, folder: Path) -> None:
            self._file = QLockFile(str(folder / "running.lock"))
            # An older file is cleared away whoever it names, unless a process still has it open.
            self._file.setStaleLockTime(1000)

        def is_anothers(self) -> bool:
            """Takes it if it is free."""
            failed = not self._file.tryLock(0)
            return failed and self._file.error() == QLockFile.LockError.LockFailedError

        def release(self) -> None:
            self._file.unlock()

else:
    import fcntl

    class _FolderLock:
        """On the folder itself: a file of root's could be neither locked nor told to be stale."""

        def __init__(self, folder: Path) -> None:
            self._folder = folder
            self._handle: int | None = None

        def is_anothers(self) -> bool:
            """Takes it if it is free. Where no lock can be had at all, playing matters more."""
            try:
                if self._handle is None:
                    self._handle = os.open(self._folder, os.O_RDONLY)
                fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                return isinstance(error, BlockingIOError)
            return False

        def release(self) -> None:
            if self._handle is not None:
                os.close(self._handle)
                self._handle = None


class Instance(QObject):
    requested = Signal(object)  # A Request from a later launch.

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        with suppress(OSError):  # Whatever is saved first will say what is wrong.
            folders.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = _FolderLock(folders.data)
        self._address_file = folders.data / "running.address"
        self._listener: Listener | None = None

    def claim(self, request: Request) -> Claim:
        """Become the running copy, or else give `request` to the one that is."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        file = request.file and str(request.file.absolute())
        while self._lock.is_anothers():
            from tictac_desktop.controller.handover import send

            if (left := deadline - time.monotonic()) <= 0:
                return Claim.UNANSWERED
            address = self._address()
            if address and send(address, [file, request.preset, os.environ.get(_TOKEN)], left):
                return Claim.HANDED_OVER
            time.sleep(_RETRY_SECONDS)  # It is starting, or it is quitting and leaves us its place.
        self._withdraw_address()  # What a crash has left.
        return Claim.FIRST

    def listen(self) -> None:
        """Take the requests of later launches. Call once the window is shown."""
        QTimer.singleShot(_LISTEN_AFTER_MS, self, self._listen)

    def release(self) -> None:
        """Call once everything is saved."""
        if self._listener is not None:
            self._listener.close()
        self._withdraw_address()
        self._lock.release()

    def _address(self) -> str:
        try:
            return self._address_file.read_text("utf-8")
        except (OSError, ValueError):
            return ""

    def _withdraw_address(self) -> None:
        socket = Path(self._address())
        with suppress(OSError):
            self._address_file.unlink()
            if socket.name.startswith(_SOCKET_PREFIX) and socket.is_socket():
                socket.unlink()

    def _listen(self) -> None:
        with suppress(ImportError, OSError):  # QtNetwork needs libraries that a window does not.
            from tictac_desktop.controller.handover import Listener

            self._listener = Listener(_SOCKET_PREFIX + os.urandom(8).hex(), self)
            self._listener.received.connect(self._report)
            self._address_file.write_text(self._listener.fullServerName(), "utf-8")

    def _report(self, message: list[str | None]) -> None:
        file, preset, token = message
        if token:
            os.environ[_TOKEN] = token  # Where Qt looks for it when a window is activated.
        self.requested.emit(Request(Path(file) if file else None, preset))
        os.environ.pop(_TOKEN, None)
