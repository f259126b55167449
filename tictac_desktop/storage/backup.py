"""A whole household in one file: a zip of the history, the settings and the game on the board."""

import io
import json
import zipfile
import zlib
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tictac_desktop.engine import Game
from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.errors import NewerVersion, RecordError, system_cause
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import copies, schema
from tictac_desktop.storage.history.connection import BAD_ROW
from tictac_desktop.storage.history.database import Filter, History
from tictac_desktop.storage.history.merging import Holdings, holdings, merge
from tictac_desktop.storage.history.people import SavedPeople
from tictac_desktop.storage.history.salvage import readable_part
from tictac_desktop.storage.user.files import write_atomic
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.storage.user.values import good_values
from tictac_desktop.storage.validators import JsonObject, json_object
from tictac_desktop.storage.versions import latest, migrate, version_of

SUFFIX = ".tictac-backup"
MAX_BYTES = 500_000_000  # Unpacked. Ten thousand games take about 15 MB.

_HISTORY, _SETTINGS, _GAME = "history.sqlite", "settings.json", "autosave.tictac"
# These belong to one computer. Besides, no file from elsewhere may name a program to run.
_LOCAL = ("engines", "geometry", "recent_files")
_NOT_A_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)


@dataclass(frozen=True)
class Backup:
    made: datetime
    holdings: Holdings
    history: bytes
    settings: JsonObject  # As arguments for `replace`.
    game: Game | None


def write(path: Path, history: History, settings: Settings, game: Game | None) -> None:
    """Raises OSError or HistoryError."""
    history.check()
    with history.file.transaction() as database:
        contents = database.serialize()
    values = {key: value for key, value in to_json(settings).items() if key not in _LOCAL}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_HISTORY, contents)
        archive.writestr(_SETTINGS, json.dumps({"version": latest(Settings.MIGRATIONS), **values}))
        if game is not None:
            archive.writestr(_GAME, native.dumps(game))
    write_atomic(path, packed.getvalue())


def read(path: Path) -> Backup:
    """Raises RecordError."""
    try:
        with path.open("rb") as file:
            return _unpack(file)
    except OSError as error:
        raise RecordError(system_cause(error)) from None


def namesakes(backup: Backup, history: History) -> list[str]:
    """The names in `backup` that other players have here. Raises HistoryError."""
    with closing(schema.in_memory(backup.history)) as source, history.file.transaction() as target:
        ours, theirs = SavedPeople(target), SavedPeople(source).listed.values()
        return [each.name for each in theirs if not ours.get(each.id) and ours.named(each.name)]


def restore(backup: Backup, history: History) -> Game | None:
    """Add all that `history` lacks, and take nothing away. Raises HistoryError.

    Returns the game that was on the board, unless play has gone on from it since.
    """
    with (
        closing(schema.in_memory(backup.history)) as source,
        history.file.transaction(write=True) as target,
    ):
        games = merge(source, target, later=False)
    for game in games:
        copies.keep_beside(history, game)
    if (last := backup.game) is None or (last.begun and not copies.keep_beside(history, last)):
        return None
    history.people.link(last)
    played = history.ids(Filter(match=last.match.id))
    numbers = [entry.number for entry in history.entries(played) if entry.id != last.id]
    return last if max(numbers, default=0) <= len(last.match.rounds) else None


def _unpack(file: io.BufferedReader) -> Backup:
    start = file.read(2)
    try:
        with zipfile.ZipFile(file) as archive:
            if _HISTORY not in archive.namelist():
                raise _not_a_backup()
            if sum(each.file_size for each in archive.infolist()) > MAX_BYTES:
                raise RecordError(translate("Backup", "it is too large"))
            parts = {name: archive.read(name) for name in archive.namelist()}
            made = datetime(*archive.getinfo(_HISTORY).date_time)
        return _checked(made, parts)
    except RecordError:
        raise
    except (*_NOT_A_ZIP, *BAD_ROW):
        raise (_damaged() if start == b"PK" else _not_a_backup()) from None


def _checked(made: datetime, parts: dict[str, bytes]) -> Backup:
    try:
        if not schema.is_sound(parts[_HISTORY]):
            raise _damaged()
        stored = json_object(json.loads(parts[_SETTINGS]))
        stored = migrate(stored, version_of(stored, Settings.MIGRATIONS), Settings.MIGRATIONS)
    except NewerVersion:
        raise NewerVersion(
            translate("Records", "it was saved by a newer version of TicTac")
        ) from None
    settings = {k: v for k, v in good_values(Settings(), stored).items() if k not in _LOCAL}
    game = native.loads(parts[_GAME].decode()) if _GAME in parts else None
    # Only rows are taken from it, into tables of our own making.
    with closing(readable_part(parts[_HISTORY])) as database:
        return Backup(made, holdings(database), database.serialize(), settings, game)


def _not_a_backup() -> RecordError:
    return RecordError(translate("Backup", "it is not a TicTac backup"))


def _damaged() -> RecordError:
    return RecordError(translate("Backup", "it is damaged or incomplete"))
