"""Reads what it can of a history whose file is damaged, or comes from elsewhere."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from tictac_desktop.storage.history import schema
from tictac_desktop.storage.history.connection import BAD_ROW

_UNREADABLE = (sqlite3.Error, MemoryError, *BAD_ROW)
_HEADER = 100  # Bytes.
_PAGE = 4096  # SQLite's default, which every history has.
_LONGEST_GAP = 20_000  # Rows in a damaged stretch, before the rest of a table is given up.


def readable_part(contents: bytes, snapshot: bytes = b"") -> sqlite3.Connection:
    """A sound history of our version, in memory, with every row of `contents` that can be read.

    The first page says where the tables are. If it is lost, a `snapshot` of the same file knows.
    """
    contents += bytes(-len(contents) % _PAGE)
    for start in (b"", _header(), _header() + snapshot[_HEADER:_PAGE]):
        with (
            suppress(*_UNREADABLE),
            closing(schema.in_memory(start + contents[len(start) :])) as damaged,
        ):
            damaged.execute("PRAGMA writable_schema = ON")  # Which also forgives a file cut short.
            if version := _version(damaged):
                return _copy(damaged, version)
    return schema.blank()


def _header() -> bytes:
    with closing(schema.blank()) as blank:
        header = blank.serialize()[:_HEADER]
    return header[:28] + bytes(4) + header[32:]  # With no count of pages, the length decides.


def _version(damaged: sqlite3.Connection) -> int | None:
    """By its tables, since the header may be one that was put in."""
    found = schema.columns(damaged)
    telling = found.keys() & {"games", "records"}
    for version in range(schema.VERSION, 0, -1):
        with closing(schema.blank(version)) as blank:
            if telling and all(schema.columns(blank)[table] == found[table] for table in telling):
                return version
    return schema.VERSION if "records" in found else None


def _copy(damaged: sqlite3.Connection, version: int) -> sqlite3.Connection:
    sound = schema.blank(version)
    try:
        sound.execute("BEGIN")
        for table, columns in schema.columns(sound).items():
            names = ", ".join(("rowid", *columns))
            insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES (?{', ?' * len(columns)})"
            if table in schema.columns(damaged):
                sound.executemany(insert, _rows(damaged, table, names))
        # A file that was cut short may end within a game, whose rest now reads as zeros.
        sound.execute("DELETE FROM records WHERE instr(CAST(tictac AS BLOB), x'00')")
        schema.upgrade(sound, version)
        sound.commit()
    except BaseException:
        sound.close()
        raise
    return sound


def _rows(damaged: sqlite3.Connection, table: str, names: str) -> Iterator[tuple[Any, ...]]:
    """One at a time, so as to step over a page that cannot be read."""
    query = f"SELECT {names} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    after = gap = 0
    while gap < _LONGEST_GAP:
        try:
            row = damaged.execute(query, (after,)).fetchone()
        except _UNREADABLE:
            after, gap = after + 1, gap + 1
            continue
        if row is None:
            return
        yield row
        after, gap = (row[0], 0) if row[0] > after else (after + 1, gap + 1)
