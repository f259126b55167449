"""Puts a sound history in the place of one that is damaged, emptied or gone."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.history import schema
from tictac_desktop.storage.history.connection import contents_of, may_be_damage
from tictac_desktop.storage.history.merging import Holdings, holdings, merge
from tictac_desktop.storage.history.people import SavedPeople
from tictac_desktop.storage.history.records import write_game
from tictac_desktop.storage.history.salvage import readable_part
from tictac_desktop.storage.history.snapshots import Snapshots
from tictac_desktop.storage.user.files import free_name, write_atomic


class Recovery(NamedTuple):
    holdings: Holdings  # Of the history as it is now.
    snapshot: datetime | None  # The time of the one that was used.
    salvaged: int  # The games that the snapshot lacked.
    set_aside: Path | None  # None if there was no file.


def recover(path: Path, snapshots: Snapshots) -> Recovery | None:
    """None if there is nothing to do. If it raises, or is killed, the damaged file stays."""
    if not _is_damaged(path):
        return None
    snapshot, taken = _newest_sound(snapshots)
    if not (snapshot or path.exists()):
        return None
    damaged = path.read_bytes() if path.exists() else b""
    with (
        closing(readable_part(damaged, snapshot)) as later,
        closing(schema.in_memory(snapshot) if snapshot else schema.blank()) as mended,
    ):
        mended.execute("BEGIN")
        schema.upgrade(mended, schema.version_of(mended))
        before = holdings(mended).games
        for game in merge(later, mended, later=True):
            write_game(mended, SavedPeople(mended), game)
        mended.commit()
        now, contents = holdings(mended), mended.serialize()
    aside = _set_aside(path, damaged)
    write_atomic(path, contents)
    return Recovery(now, taken, now.games - before, aside)


def _is_damaged(path: Path) -> bool:
    try:
        return not (path.exists() and schema.is_sound(contents_of(path)))
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        if not may_be_damage(error):
            raise
        return True


def _newest_sound(snapshots: Snapshots) -> tuple[bytes, datetime | None]:
    for path in snapshots.newest_first():
        with suppress(OSError, NewerVersion):
            if schema.is_sound(contents := path.read_bytes()):
                return contents, datetime.fromtimestamp(path.stat().st_mtime)
    return b"", None


def _set_aside(path: Path, damaged: bytes) -> Path | None:
    """As a copy, so that there is never a moment without a file to show the damage."""
    aside = free_name(path, "damaged")
    if existed := path.exists():
        write_atomic(aside, damaged)
    with suppress(FileNotFoundError):  # SQLite would play an old journal back into the new file.
        Path(f"{path}-journal").replace(f"{aside}-journal")
    return aside if existed else None
