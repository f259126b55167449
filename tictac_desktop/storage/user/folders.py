"""Where a player's files live."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs

PRIVATE = 0o700


@dataclass(frozen=True)
class Folders:
    """The folders need not exist: whoever writes a file makes its folder."""

    config: Path
    data: Path
    log: Path

    @classmethod
    def of_user(cls) -> Self:
        folders = PlatformDirs("tictac-desktop", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path, folders.user_log_path)

    def make_private(self) -> None:
        """Shut other users out of those that exist. New ones are made PRIVATE."""
        for folder in (self.config, self.data, self.log):
            with suppress(OSError):  # FAT and some network drives have no permissions.
                if folder.is_dir() and (mode := folder.stat().st_mode) & 0o077:
                    folder.chmod(mode & PRIVATE)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def history(self) -> Path:
        return self.data / "history.sqlite"

    @property
    def progress(self) -> Path:
        """Where lessons and stars were kept before the history held them."""
        return self.data / "progress.json"

    @property
    def waiting(self) -> Path:
        """A folder for what the history cannot take just now."""
        return self.data / "waiting"

    @property
    def log_file(self) -> Path:
        return self.log / "tictac.log"

    @property
    def autosave(self) -> Path:
        """The game in progress."""
        return self.data / "autosave.tictac"

    @property
    def spare_autosave(self) -> Path:
        """Serves while `autosave` holds something that must not be overwritten."""
        return self.data / "autosave-spare.tictac"

    @property
    def shelved(self) -> Path:
        """The match that waits while a ladder game is on the board."""
        return self.data / "shelved.tictac"

    @property
    def shelved_file(self) -> Path:
        """What `open_file` said of that match's game."""
        return self.data / "shelved-file.json"

    @property
    def open_file(self) -> Path:
        return self.data / "open-file.json"
