"""Rolling copies of the history, to recover from. Any thread may call any method."""

import os
import sqlite3
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.history import schema
from tictac_desktop.storage.history.connection import connect, contents_of, may_be_damage
from tictac_desktop.storage.user.files import write_atomic

KEPT = 5
MIGRATION_COPY_DAYS = 30


class Snapshots:
    """Each run of the app keeps one up to date. Its file has the time of the history it copies."""

    def __init__(self, history: Path) -> None:
        self._history, self._folder = history, history.with_name("snapshots")
        self._own: Path | None = None
        self._lock = threading.Lock()

    def newest_first(self) -> list[Path]:
        """By number, since a computer's clock can go back."""
        found = (path for path in self._folder.glob("*.sqlite") if path.stem.isdecimal())
        return sorted(found, key=lambda path: -int(path.stem))

    def take(self) -> bool:
        """Copy the history if it has changed. False if it is damaged; other faults are let be."""
        with self._lock:
            try:
                return self._take()
            except (OSError, NewerVersion):
                return True
            except (sqlite3.Error, UnicodeError, MemoryError) as error:
                return not may_be_damage(error)

    def forget(self, games: Sequence[str]) -> None:
        """Delete games from the snapshots, and from the copies that migrations have left."""
        with self._lock:
            for path in (*self.newest_first(), *self._migration_copies()):
                with suppress(OSError, sqlite3.Error, UnicodeError):  # It is gone in time anyway.
                    changed = path.stat().st_mtime_ns
                    with closing(connect(path)) as database, database:
                        database.execute("BEGIN IMMEDIATE")
                        delete_games(database, games)
                    os.utime(path, ns=(changed, changed))

    def _take(self) -> bool:
        changed, earlier = self._history.stat().st_mtime_ns, self.newest_first()
        if not earlier or earlier[0].stat().st_mtime_ns != changed:
            if not schema.is_sound(contents := contents_of(self._history)):
                return False
            number = int(earlier[0].stem) + 1 if earlier else 1
            self._own = self._own or self._folder / f"{number}.sqlite"
            write_atomic(self._own, contents)
            os.utime(self._own, ns=(changed, changed))
        long_ago = time.time() - MIGRATION_COPY_DAYS * 24 * 3600
        expired = [path for path in self._migration_copies() if path.stat().st_mtime < long_ago]
        for path in (*self.newest_first()[KEPT:], *expired):
            path.unlink()
        return True

    def _migration_copies(self) -> list[Path]:
        return list(self._history.parent.glob(f"{self._history.stem}.version-*.sqlite"))


def delete_games(database: sqlite3.Connection, games: Sequence[str]) -> None:
    """From a history of any version."""
    tables = schema.columns(database)
    for table in tables.keys() & {"games", "records", "searchable"}:
        database.executemany(f"DELETE FROM {table} WHERE id = ?", [(game,) for game in games])
    if "rounds" in tables:
        database.execute("DELETE FROM rounds WHERE match NOT IN (SELECT match FROM games)")
