"""The file that the game on the board belongs to, and the list of recent files."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Game, Node
from tictac_desktop.storage.errors import NewerVersion, RecordError
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.formats.common.limits import check_moves, check_size
from tictac_desktop.storage.formats.native import dumps
from tictac_desktop.storage.user.files import write_atomic
from tictac_desktop.storage.user.settings import OpenFile, Settings

MOST_RECENT = 8
# Where a player is looking, a running clock and a hint are no change to the game. Each of these
# keys has a line of its own.
_INCIDENTAL = re.compile(r',\n  "(?:cursor|spent|helped|undone)": .*?(?=,?\n)')


class Document(QObject):
    """What it knows is stored, so the name and the modified mark are back after a restart."""

    changed = Signal()

    def __init__(
        self,
        game: Game,
        saved: str,
        state: StoredValues[OpenFile],
        stored_settings: StoredValues[Settings],
        notices: Notices,
        parent: QObject,
    ) -> None:
        """`saved` is the text that `game` was read from."""
        super().__init__(parent)
        self._game, self._state, self._stored_settings = game, state, stored_settings
        self._notices = notices
        self.modified = False
        if self.path is not None:
            text = dumps(game)
            if _digest(saved) == state.values.digest:  # Another version may write it otherwise.
                state.change(digest=_digest(text))
            self._compare(state.values.game == game.id, text)

    @property
    def link(self) -> OpenFile:
        """All that `resume` needs, should the game leave the board for a while."""
        return self._state.values

    @property
    def path(self) -> Path | None:
        """The file that the game came from, or was saved in."""
        return Path(self._state.values.path) if self._state.values.path else None

    @property
    def save_path(self) -> Path | None:
        """Where Save writes. Only ever a `.tictac` that held this game whole."""
        return self.path if self._state.values.native else None

    @property
    def changed_on_disk(self) -> bool:
        """Whether something else has written the file since we read or wrote it."""
        return self.path is not None and stamp_of(self.path) not in ("", self._state.values.stamp)

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._stored_settings.values.recent_files[:MOST_RECENT]]

    def check_disk(self) -> None:
        """Say so if another program has written the file."""
        if self.path is not None and self.changed_on_disk:
            text = self.tr("Another program has changed {file}. Open it again to see the changes.")
            self._notices.post(text.format(file=encodable(self.path.name)), topic="document")
        else:
            self._notices.withdraw("document")

    def follow(self, game: Game, saved: str) -> None:
        """`game` is on the board, and was edited. `saved` is its text as a `.tictac` file."""
        same, self._game = game is self._game, game
        self._compare(same, saved)

    def attach(self, path: Path, native: bool, stamp: str) -> None:
        """The game on the board is what `path` held when it had `stamp`."""
        game, name = self._game, str(path.absolute())
        self._state.change(
            path=name, game=game.id, native=native, digest=_digest(dumps(game)), stamp=stamp
        )
        self.modified = False
        self.remember(path)
        self.check_disk()
        self.changed.emit()

    def resume(self, link: OpenFile) -> None:
        """The game on the board has come back, and belongs to its file again."""
        if link.path and link.game == self._game.id:
            self._state.change(**asdict(link))
            self._compare(True, dumps(self._game))
            self.check_disk()

    def remember(self, path: Path) -> None:
        path = path.absolute()
        if encodable(str(path)) == str(path):  # The settings cannot hold an undecodable name.
            self._set_recent([path, *(other for other in self.recent if other != path)])

    def clear_recent(self) -> None:
        self._set_recent([])

    def contents(self, suffix: str, remarks: Mapping[Node, str] | None = None) -> bytes:
        """The game in the format that `suffix` names, with `remarks` in SGF. Raises RecordError."""
        from tictac_desktop.storage.formats import sgf
        from tictac_desktop.storage.formats.clubs import psq

        game = self._game
        if suffix == ".sgf":
            data = sgf.dumps(game, remarks)
        else:
            data = psq.dumps(game) if suffix == ".psq" else dumps(game).encode()
        check_size(len(data))  # A file that could not be opened again is not a save.
        check_moves(sum(1 for _ in game.root.walk()) - 1)
        return data

    def save(self, path: Path) -> None:
        """Make `path` the game's file. Raises RecordError or OSError."""
        self._write(path, ".tictac")
        self.attach(path, native=True, stamp=stamp_of(path))

    def export(self, path: Path, suffix: str, remarks: Mapping[Node, str]) -> None:
        """Write a copy in another format. Raises RecordError or OSError."""
        self._write(path, suffix, remarks)
        self.remember(path)
        if path.absolute() == self.path:  # Back into the very file that it came from.
            self.attach(path, native=False, stamp=stamp_of(path))

    def _write(self, path: Path, suffix: str, remarks: Mapping[Node, str] | None = None) -> None:
        data = self.contents(suffix, remarks)
        if path.absolute() != self.path or self.changed_on_disk:
            _protect_newer(path)
        write_atomic(path, data)

    def _set_recent(self, paths: list[Path]) -> None:
        self._stored_settings.change(recent_files=tuple(map(str, paths[:MOST_RECENT])))

    def _compare(self, same_game: bool, saved: str) -> None:
        if self.path is not None:
            self.modified = same_game and _digest(saved) != self._state.values.digest
            if not same_game:
                self._state.change(path="", game="")
                self.check_disk()
            self.changed.emit()


def stamp_of(path: Path) -> str:
    """Changes whenever the file is written. Empty if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _digest(saved: str) -> str:
    data = _INCIDENTAL.sub("", saved).encode()
    return f"{len(data)} {zlib.crc32(data):08x}"


def _protect_newer(path: Path) -> None:
    """Raise NewerVersion if a later TicTac wrote `path`."""
    from tictac_desktop.storage.formats.records import read_file

    try:
        read_file(path)
    except NewerVersion:
        raise
    except RecordError:
        pass
