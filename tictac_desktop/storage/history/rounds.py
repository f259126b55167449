"""The rounds of each match, stored once rather than with every game that follows them.

A round's id is a digest of all the rounds up to it. So a match that is taken up again from an
earlier game branches, two histories merge by union, and damage is always noticed.
"""

import json
import sqlite3

from tictac_desktop.engine.match import Match, Round
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.formats.native.people import read_round

try:  # As `hashlib` has it, which would also load OpenSSL: 3 MiB, at every launch.
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b

_ADD = "REPLACE INTO rounds VALUES (?, ?, ?, ?)"


def write(database: sqlite3.Connection, match: Match) -> str:
    """Returns the id of its last round, or "" if it has none."""
    known, last = _of_match(database, match.id), ""
    for text in (json.dumps(to_json(each)) for each in match.rounds):
        previous, last = last, _id(last, text)
        if known.get(last) != (previous, text):
            database.execute(_ADD, (match.id, last, previous, text))
    return last


def read(database: sqlite3.Connection, match: Match, last: str) -> tuple[Round, ...]:
    """The rounds up to `last`. None of them, if one is damaged or lost."""
    known, found = _of_match(database, match.id), []
    while last:
        previous, text = known.pop(last, ("", ""))
        if _id(previous, text) != last:
            return ()
        found.append(read_round(len(match.players), json.loads(text)))
        last = previous
    return tuple(reversed(found))


def add(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    sound = (row for row in source.execute("SELECT * FROM rounds") if _id(*row[2:]) == row[1])
    target.executemany(_ADD, sound)


def _of_match(database: sqlite3.Connection, match_id: str) -> dict[str, tuple[str, str]]:
    found = database.execute("SELECT id, previous, round FROM rounds WHERE match = ?", (match_id,))
    return {key: (previous, text) for key, previous, text in found}


def _id(previous: str, text: str) -> str:
    return blake2b(f"{previous} {text}".encode(), digest_size=8).hexdigest()
