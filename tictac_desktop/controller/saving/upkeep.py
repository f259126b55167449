"""Has the history snapshotted behind the game, and tells the players when it was recovered."""

import threading
from contextlib import suppress

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt, QTimer, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history.database import History, HistoryError
from tictac_desktop.storage.history.recovery import Recovery
from tictac_desktop.storage.user.folders import Folders

AFTER_START_MS = 700  # The window comes first.
AFTER_CHANGE_MS = 3000


class Upkeep(QObject):
    """Owns the `history`."""

    recovered = Signal()  # Sent once whatever ran into the damage has finished.
    _mended = Signal()
    _found_damage = Signal()

    def __init__(self, folders: Folders, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._notices = notices
        self.history = History(folders.history, self._report)
        self._worker: threading.Thread | None = None
        self.delay = QTimer(self, singleShot=True)
        self.delay.timeout.connect(self._start_snapshot)
        self.delay.start(AFTER_START_MS)
        self._mended.connect(self.recovered, Qt.ConnectionType.QueuedConnection)
        self._found_damage.connect(self._check, Qt.ConnectionType.QueuedConnection)

    def note_change(self) -> None:
        if not self.delay.isActive():
            self.delay.start(AFTER_CHANGE_MS)

    def close(self) -> None:
        self.delay.stop()
        if self._worker is not None:
            self._worker.join()
        self.history.snapshots.take()

    def _start_snapshot(self) -> None:
        if self._worker is not None and self._worker.is_alive():
            self.note_change()
        else:  # SQLite and the disk let go of the GIL, so a thread leaves the window live.
            self._worker = threading.Thread(target=self._take_snapshot)
            self._worker.start()

    def _take_snapshot(self) -> None:
        if not self.history.snapshots.take():
            self._found_damage.emit()

    def _check(self) -> None:
        with suppress(HistoryError):
            self.history.check()

    def _report(self, recovery: Recovery) -> None:
        self._notices.post(" ".join(self._sentences(recovery)))
        self._mended.emit()

    def _sentences(self, recovery: Recovery) -> list[str]:
        names, games, stars = recovery.holdings
        damaged, missing = self.tr("The history was damaged."), self.tr("The history was missing.")
        said = [damaged if recovery.set_aside else missing]
        if names or games or stars:
            said.append(
                self.tr("These are back: {players}, {games} and {stars}.").format(
                    players=self.tr("%n player(s)", None, len(names)),
                    games=self.tr("%n game(s)", None, games),
                    stars=self.tr("%n star(s)", None, stars),
                )
            )
        else:
            said.append(self.tr("Nothing in it could be read. File > Restore reads a backup."))
        if recovery.snapshot is not None:
            taken = QDateTime.fromSecsSinceEpoch(int(recovery.snapshot.timestamp()))
            when = QLocale().toString(taken, QLocale.FormatType.ShortFormat)
            said.append(self.tr("They are from the snapshot of {when}.").format(when=when))
            if recovery.salvaged:
                said.append(self.tr("%n later game(s) could be read too.", None, recovery.salvaged))
        if recovery.set_aside is not None:
            text = self.tr("The damaged file is kept as {file}.")
            said.append(text.format(file=encodable(recovery.set_aside.name)))
        return said
