"""The last resort for an exception that nothing else caught."""

import logging
import sys
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from tictac_desktop.storage.user.folders import PRIVATE
from tictac_desktop.ui.dialogs.messages import tell


class _LogFile(logging.Handler):
    """Touches the disk only when there is something to say, and keeps one older file."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        # Imported here, because it brings in sockets: too slow for start-up.
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            self._path.parent.mkdir(PRIVATE, parents=True, exist_ok=True)
            file = RotatingFileHandler(
                self._path, maxBytes=500_000, backupCount=1, encoding="utf-8"
            )
            with closing(file):
                file.setFormatter(self.formatter)
                file.emit(record)


class ErrorReporter(QObject):
    """Logs each uncaught exception, and says so in plain words."""

    _caught = Signal()

    def __init__(self, log_file: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log_file = log_file
        self._told: set[str] = set()
        self._box: QObject | None = None
        # Queued, because the exception may have come out of the middle of a repaint.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        logging.getLogger("tictac_desktop").addHandler(_LogFile(log_file))
        sys.excepthook = self._catch

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        logging.getLogger(__name__).error("Uncaught exception", exc_info=(kind, error, trace))
        if sys.stderr is not None:
            sys.__excepthook__(kind, error, trace)
        if repr(error) not in self._told:  # A fault that repeats must not bury the window in boxes.
            self._told.add(repr(error))
            self._caught.emit()

    def _tell(self) -> None:
        text = self.tr(
            "Something went wrong inside TicTac. You can play on, or restart it to resume "
            "from your last move.\n\nThe details are in {file}."
        )
        self._box = tell(QApplication.activeWindow(), text.format(file=self._log_file))
