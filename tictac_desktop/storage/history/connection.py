"""Opens the history for one transaction.

Nothing stays open, so a fault lasts no longer than its cause. Every fault is a HistoryError.
"""

import errno
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError, NewerVersion, RecordError
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history import schema
from tictac_desktop.storage.user.files import keep_old_version, write_atomic

# What a value of the wrong type, range or depth raises. A damaged page can come back as such a row.
BAD_ROW = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError)

_FAULTS = (sqlite3.Error, OSError, MemoryError, *BAD_ROW)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_BARRED = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM)
_PATIENCE = 0.2  # Seconds to wait for a lock: ample for another's write, too short to annoy.
_MAKING = threading.RLock()


class HistoryFile:
    """`repair` puts a sound file in place of one that is damaged or lost, and says if it did."""

    def __init__(self, path: Path, repair: Callable[[], bool]) -> None:
        self.path, self._repair = path, repair

    def is_yet_to_be(self) -> bool:
        """Whether nothing was ever stored. Any fault is left for a transaction to report."""
        with suppress(*_FAULTS), _MAKING:
            return not (self.path.exists() or self._repair())
        return False

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """On a database of our version. Reading creates no file."""
        try:
            with closing(self._open(write)) as database:
                yield database
                database.commit()
        except _FAULTS as error:
            with suppress(*_FAULTS):
                if may_be_damage(error) and self._repair():
                    text = translate("History", "The history has just been repaired. Try again.")
                    raise HistoryError(text) from error
            raise HistoryError(_explain(error).format(file=encodable(str(self.path)))) from error

    def _open(self, write: bool) -> sqlite3.Connection:
        with _MAKING:
            if not (self.path.exists() or self._repair()):
                if not write:
                    return schema.blank()
                # Whole or not at all, so that an empty file is always a sign of damage.
                with closing(schema.blank()) as blank:
                    write_atomic(self.path, blank.serialize())
        try:
            return self._begin(write)
        except _FAULTS as error:
            if not (may_be_damage(error) and self._repair()):
                raise
        return self._begin(write)

    def _begin(self, write: bool) -> sqlite3.Connection:
        database = connect(self.path)
        try:
            if schema.version_of(database) < schema.VERSION:
                self._upgrade(database)
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        except BaseException:
            database.close()
            raise
        return database

    def _upgrade(self, database: sqlite3.Connection) -> None:
        """In a transaction of its own, which stands whatever becomes of the caller's."""
        database.execute("BEGIN IMMEDIATE")
        version = schema.version_of(database)  # It may have changed while no lock was held.
        if version < schema.VERSION:
            keep_old_version(self.path, database.serialize(), version)
            schema.upgrade(database, version)
        database.commit()
        with suppress(sqlite3.OperationalError):
            database.execute("VACUUM")  # Free pages may hold games that were deleted.


def connect(path: Path) -> sqlite3.Connection:
    """To a file that exists. What is deleted through it is overwritten."""
    path.stat()  # Or SQLite would make an empty one.
    database = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
    database.text_factory = schema.as_text
    database.execute("PRAGMA secure_delete = ON")
    return database


def contents_of(path: Path) -> bytes:
    """The database as of its last transaction, whoever else has it open."""

    def give_up_if_locked(status: int, left: int, pages: int) -> None:
        if status in _LOCKED:  # Or Python would try again for ever.
            raise BlockingIOError

    with closing(connect(path)) as source, closing(schema.in_memory()) as copy:
        schema.version_of(source)
        source.backup(copy, progress=give_up_if_locked)
        return copy.serialize()


def may_be_damage(error: BaseException) -> bool:
    """False where the fault lies outside the file, or in one game."""
    outside = isinstance(error, OSError | RecordError)
    return not outside and _code(error) not in (*_LOCKED, *_FULL, *_BARRED)


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _explain(error: Exception) -> str:
    code = _code(error)
    if isinstance(error, NewerVersion):
        return translate("History", "The history, {file}, is from a newer version of TicTac.")
    if isinstance(error, RecordError):
        return translate("History", "That game is damaged in the history, {file}.")
    if code in _LOCKED or isinstance(error, BlockingIOError):
        return translate("History", "The history, {file}, is locked by another program.")
    if code in _FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return translate("History", "The history, {file}, is on a disk that is full or failing.")
    if isinstance(error, OSError) or code in _BARRED:
        return translate("History", "The history, {file}, is read-only or cannot be opened.")
    return translate("History", "The history, {file}, holds a value that cannot be read.")
