"""What the two rooms on the history share."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.ui.kit.overrides import safe_overrides


@safe_overrides
class ArchiveRoom(QWidget):
    """Reads the history only when that has changed, and never while the room is out of sight."""

    def __init__(self, archive: Archive, roster: Roster) -> None:
        super().__init__()
        self.archive = archive
        self._stale = True
        archive.changed.connect(self._outdate)
        roster.changed.connect(self._outdate)

    def showEvent(self, event: QShowEvent) -> None:
        self.archive.update()  # So that the game on the board is counted as it stands.
        self.refresh()

    def refresh(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.reload()

    def reload(self) -> None:
        raise NotImplementedError

    def _outdate(self) -> None:
        self._stale = True
        self.refresh()
