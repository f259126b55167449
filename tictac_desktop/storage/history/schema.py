"""The history's tables. A new database is version 1, brought up to date like any other."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from functools import cache

from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.history.migrations import MIGRATIONS
from tictac_desktop.storage.versions import latest

APPLICATION_ID = int.from_bytes(b"TTac")
VERSION = latest(MIGRATIONS)

# The long text of each game has a table of its own, so that lists and statistics never read it.
_VERSION_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, started INTEGER NOT NULL, rules TEXT NOT NULL,
        seat0 TEXT NOT NULL, seat1 TEXT NOT NULL, seat2 TEXT,
        result INTEGER NOT NULL, starter INTEGER NOT NULL, cells BLOB NOT NULL)""",
    "CREATE TABLE records (id TEXT PRIMARY KEY, tictac TEXT NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
)


def version_of(database: sqlite3.Connection) -> int:
    """Raises NewerVersion, or DatabaseError for a database that is not a history."""
    query = "SELECT * FROM pragma_application_id, pragma_user_version"
    application, version = database.execute(query).fetchone()
    if application != APPLICATION_ID or version < 1:
        raise sqlite3.DatabaseError("not a history")
    if version > VERSION:
        raise NewerVersion("history")
    return int(version)


def upgrade(database: sqlite3.Connection, version: int, to: int | None = None) -> None:
    """Bring a database of `version` up to date, in the caller's transaction."""
    for migration in MIGRATIONS[version - 1 : to and to - 1]:
        migration(database)
    database.execute(f"PRAGMA user_version = {to or VERSION}")


def in_memory(contents: bytes = b"") -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.text_factory = as_text
    if contents:
        # Memory has no write-ahead log, which another program may have turned on in the header.
        database.deserialize(contents[:18] + b"\1\1" + contents[20:])
    return database


def as_text(data: bytes) -> str:
    return data.decode(errors="replace")  # Damaged text spoils one row only.


def blank(version: int = VERSION) -> sqlite3.Connection:
    """A history with nothing in it, in memory."""
    return in_memory(_blank_contents(version))


@cache
def _blank_contents(version: int) -> bytes:
    """Made once, since until there is a file every look at the history needs one."""
    with closing(in_memory()) as database:
        for statement in _VERSION_1:
            database.execute(statement)
        upgrade(database, 1, version)
        return database.serialize()


def columns(database: sqlite3.Connection) -> dict[str, list[str]]:
    """Of each table, by its name."""
    query = """SELECT master.name, info.name
        FROM sqlite_master AS master, pragma_table_info(master.name) AS info
        WHERE master.type = 'table' ORDER BY master.name, cid"""
    found = defaultdict(list)
    for table, column in database.execute(query):
        found[table].append(column)
    return dict(found)


def is_sound(contents: bytes) -> bool:
    """Whether these bytes are a history whose every page is in order. Raises NewerVersion."""
    with (
        suppress(sqlite3.Error, UnicodeError, MemoryError),  # Damage can pass for any of these.
        closing(in_memory(contents)) as database,
        closing(blank(version_of(database))) as model,
    ):
        whole = database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        return whole and columns(database).items() >= columns(model).items()
    return False
