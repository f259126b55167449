"""The commands Back Up and Restore."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.session import Session
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.file_saver import FileSaver
from tictac_desktop.ui.shell.game_switcher import GameSwitcher

if TYPE_CHECKING:
    from tictac_desktop.ui.shell.backups import Backups


class BackupCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        session: Session,
        styling: Styling,
        file_saver: FileSaver,
        switcher: GameSwitcher,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._styling = window, session, styling
        self._file_saver, self._switcher = file_saver, switcher

    @cached_property
    def _backups(self) -> "Backups":
        """Comes with the dialogs and the format of a backup, which most launches do without."""
        from tictac_desktop.ui.shell.backups import Backups

        return Backups(self._window, self._session, self._styling, self._file_saver, self._switcher)

    def commands(self) -> list[Command]:
        restore = self._switcher.leaving(lambda: self._backups.ask_which())
        return [
            Command("back_up", self.tr("Back &Up…"), lambda: self._backups.ask_where()),
            Command("restore", self.tr("Res&tore…"), restore),
        ]
