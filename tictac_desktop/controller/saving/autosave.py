"""Keeps the game in progress on disk, so that the next start resumes it."""

from PySide6.QtCore import QObject

from tictac_desktop.controller.notices import Notices
from tictac_desktop.engine import Game
from tictac_desktop.storage.errors import NewerVersion, RecordError, system_cause
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.user.files import set_aside, write_atomic
from tictac_desktop.storage.user.folders import Folders


class Autosave(QObject):
    """Offers the last game as `found`.

    A file that is from a newer version, or that can be neither read nor set aside, is left as it
    is, and a spare name serves in its place.
    """

    def __init__(self, folders: Folders, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._notices = notices
        self._unsaved: str | None = None
        self.found: Game | None = None
        self.found_text = ""  # As the version that saved it wrote it.
        self.path = folders.autosave
        if not self._read():
            self.path = folders.spare_autosave
            self._read()
        if self.found is not None and not self.path.exists():
            self.save(native.dumps(self.found))  # What was rescued from a damaged file.

    def save(self, saved: str) -> None:
        """`saved` is the text of a `.tictac` file."""
        try:
            write_atomic(self.path, saved.encode())
        except OSError as error:
            self._unsaved = saved
            text = self.tr(
                "The game cannot be saved in {folder} ({cause}). You can play on, "
                "but it will not be there next time."
            )
            self._notices.post(
                text.format(folder=self.path.parent, cause=system_cause(error)), topic="autosave"
            )
        else:
            self._unsaved = None
            self._notices.withdraw("autosave")

    def retry(self) -> bool:
        """Try a failed save again, and say whether the game is now on disk."""
        if self._unsaved is not None:
            self.save(self._unsaved)
        return self._unsaved is None

    def _read(self) -> bool:
        """Read the file, and say whether it may be overwritten."""
        try:
            data = self.path.read_bytes()
            self.found = native.read(data, self._repaired)
            self.found_text = data.decode(errors="replace")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except NewerVersion:
            self._notices.post(
                self.tr("The last game was saved by a newer TicTac, and is left as it is.")
            )
            return False
        except (RecordError, OSError) as error:
            return self._rescue(error.partial if isinstance(error, RecordError) else None)
        return True

    def _repaired(self, notice: str) -> None:
        self._notices.post(self.tr("The last game: {notice}").format(notice=notice))

    def _rescue(self, partial: Game | None) -> bool:
        try:
            copy = set_aside(self.path)
        except OSError:
            self._notices.post(self.tr("The last game cannot be read, and is left as it is."))
            return False
        self.found = partial
        if partial is None:
            text = self.tr("The last game could not be read. Its file is kept as {file}.")
        else:
            text = self.tr(
                "The last game was damaged. What could be read is on the board, "
                "and its file is kept as {file}."
            )
        self._notices.post(text.format(file=copy))
        return True
