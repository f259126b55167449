"""Back Up and Restore, which move a whole household in one file."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.session import Session
from tictac_desktop.storage import backup
from tictac_desktop.storage.errors import HistoryError, RecordError
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.ui.dialogs.messages import tell
from tictac_desktop.ui.dialogs.restore import RestoreDialog
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.file_saver import FileSaver, file_dialog
from tictac_desktop.ui.shell.game_switcher import GameSwitcher


class Backups(QObject):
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

    def ask_where(self) -> None:
        stem = f"tictac-{date.today().isoformat()}"
        self._file_saver.ask_name(
            self.tr("Back up everything"), backup.SUFFIX, self._write, stem=stem
        )

    def _write(self, path: Path) -> None:
        session, match_activity = self._session, self._session.match_activity
        session.archive.update()
        session.archive.waiting.move_to(session.archive.history)  # Or say why it cannot be.
        game = match_activity.model.game if match_activity.has_game else None
        backup.write(path, session.archive.history, session.settings, game)
        text = self.tr("The players, games, stars and settings are backed up in {file}.")
        session.notices.post(text.format(file=encodable(path.name)))

    def ask_which(self) -> None:
        dialog = file_dialog(self._window, self.tr("Restore a backup"), self._session.document)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.setNameFilters([f"TicTac (*{backup.SUFFIX})", self.tr("All files (*)")])
        dialog.accepted.connect(lambda: self._offer(Path(dialog.selectedFiles()[0])))
        dialog.open()

    def _offer(self, path: Path) -> None:
        """Show what the backup at `path` holds, and restore it if asked to."""
        history = self._session.archive.history
        try:
            found = backup.read(path)
            namesakes = backup.namesakes(found, history)
        except RecordError as error:
            error.file = encodable(path.name)
            tell(self._window, str(error))
        except HistoryError as error:
            tell(self._window, str(error))
        else:
            new_here = not self._session.roster.people
            dialog = RestoreDialog(self._window, self._styling, found, namesakes, new_here)
            dialog.chosen.connect(partial(self._restore, found))
            dialog.open()

    def _restore(self, found: backup.Backup, with_settings: bool) -> None:
        session, match_activity = self._session, self._session.match_activity
        busy = match_activity.score_at_stake or (
            match_activity.model.game.begun and not match_activity.model.result
        )
        session.archive.put_away()  # So that the backup's copy of it cannot pass for a later one.
        try:
            on_board = backup.restore(found, session.archive.history)
        except HistoryError as error:
            tell(self._window, str(error))
            return
        session.reread()
        if with_settings:
            session.stored_settings.change(**found.settings)
        text = self.tr("The backup is restored.")
        if on_board is not None and on_board.id != match_activity.model.game.id:
            if not busy:
                self._switcher.go_on(on_board)
            elif on_board.begun:
                text += " " + self.tr("Its last game is in History, and can go on from there.")
        session.notices.post(text)
