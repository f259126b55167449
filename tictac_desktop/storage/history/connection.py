"""Opens the history for one transaction.

Nothing stays open, so a fault lasts no longer than its cause. Every fault is a HistoryError, and
leaves the file alone.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError, NewerVersion, RecordError
from tictac_desktop.storage.formats.decoding import encodable
from tictac_desktop.storage.history import schema
from tictac_desktop.storage.user.files import keep_old_version

# What a value of the wrong type, range or depth raises. A damaged page can come back as such a row.
BAD_ROW = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)

_PATIENCE = 0.2  # Seconds to wait for a lock: ample for another's write, too short to annoy.
_SMALLEST_DATABASE = 512


@contextmanager
def transaction(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """A transaction on a database of our version. Reading creates no file."""
    try:
        with closing(_connect(path, write)) as database:
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if _version(database) < schema.VERSION:
                _upgrade(database, path)
            yield database
            database.commit()
    except (sqlite3.Error, OSError, *BAD_ROW) as error:
        raise HistoryError(_explain(error).format(file=encodable(str(path)))) from error


def _connect(path: Path, write: bool) -> sqlite3.Connection:
    size = path.stat().st_size if path.exists() else 0
    # SQLite would take a stub of a file for an empty database, and write over it.
    if path.exists() and (not path.is_file() or 0 < size < _SMALLEST_DATABASE):
        raise ValueError("not a database")
    if write:
        path.parent.mkdir(parents=True, exist_ok=True)
    name = path if write or size else ":memory:"
    database = sqlite3.connect(name, timeout=_PATIENCE, isolation_level=None)
    database.text_factory = lambda data: data.decode(errors="replace")  # Spoils one row only.
    return database


def _version(database: sqlite3.Connection) -> int:
    """0 for a blank database. Raises for one that is newer, or not ours."""
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > schema.VERSION:
        raise NewerVersion("history")
    blank = (application, version, tables) == (0, 0, 0)
    if not blank and (application != schema.APPLICATION_ID or version < 1):
        raise ValueError("another program's database")
    return int(version)


def _upgrade(database: sqlite3.Connection, path: Path) -> None:
    """Migrate in a transaction of its own, which stands whatever becomes of the caller's."""
    database.rollback()
    database.execute("BEGIN IMMEDIATE")
    version = _version(database)  # It may have changed while no lock was held.
    if 0 < version < schema.VERSION:
        keep_old_version(path, database.serialize(), version)
    schema.upgrade(database, version)
    database.commit()
    database.execute("BEGIN IMMEDIATE")


def _explain(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if isinstance(error, NewerVersion):
        return translate("History", "The history, {file}, is from a newer version of TicTac.")
    if isinstance(error, RecordError):
        return translate("History", "That game is damaged in the history, {file}.")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return translate("History", "The history, {file}, is locked by another program.")
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return translate("History", "The history, {file}, is on a disk that is full or failing.")
    if isinstance(error, OSError) or code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return translate("History", "The history, {file}, is read-only or cannot be opened.")
    return translate(
        "History", "The history, {file}, is damaged. Move it elsewhere to start a new one."
    )
