"""The tables of what each learner has achieved. A bad row costs only itself.

A `learner` is the id of a saved person, or GUEST, or one that nobody has claimed.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.history.connection import BAD_ROW, HistoryFile
from tictac_desktop.storage.training import (
    GUEST,
    MAX_STARS,
    Training,
    read_day,
    read_mistake,
    read_stars,
)
from tictac_desktop.storage.validators import T

_TABLES = ("lessons", "stars", "mistakes", "days")
_BEST = f"""INSERT INTO stars VALUES (:player, :id, :stars) ON CONFLICT (player, id)
    DO UPDATE SET stars = :stars WHERE stars NOT BETWEEN :stars AND {MAX_STARS}"""
_SOLVED = """INSERT INTO days VALUES (:player, :day, '', 1) ON CONFLICT (player, day)
    DO UPDATE SET solved = 1"""
_SET = """INSERT INTO days VALUES (:player, :day, :puzzle, 0) ON CONFLICT (player, day)
    DO UPDATE SET puzzle = :puzzle"""


class TrainingTables:
    """Every call may raise HistoryError."""

    def __init__(self, file: HistoryFile) -> None:
        self._file = file

    def of(self, learner: str) -> Training:
        with self._file.transaction() as database:
            return read(database, learner)

    def unclaimed(self) -> dict[str, Training]:
        """What belongs neither to the guests nor to anyone who is or was saved here."""
        with self._file.transaction() as database:
            known = {GUEST, *(row[0] for row in database.execute("SELECT id FROM profiles"))}
            found = {each: read(database, each) for each in learners(database) if each not in known}
        return {learner: training for learner, training in found.items() if training}

    def add(self, earned: Mapping[str, Training]) -> None:
        """By learner. The best result stands, so adding twice does no harm."""
        with self._file.transaction(write=True) as database:
            for learner, training in earned.items():
                add(database, learner, training)

    def move(self, source: str, into: str) -> None:
        with self._file.transaction(write=True) as database:
            move(database, source, into)

    def attempts(self, learner: str) -> dict[str, int]:
        """The stars still to be had from each puzzle on which `learner` has lost some."""
        with self._file.transaction() as database:
            return dict(_good(database, "id, stars FROM attempts", learner, _stars))

    def set_attempt(self, learner: str, puzzle: str, stars: int | None) -> None:
        """None ends it."""
        with self._file.transaction(write=True) as database:
            database.execute("DELETE FROM attempts WHERE (player, id) = (?, ?)", (learner, puzzle))
            if stars is not None:
                database.execute("INSERT INTO attempts VALUES (?, ?, ?)", (learner, puzzle, stars))

    def puzzle_on(self, learner: str, day: date) -> str:
        """The id of the puzzle that was set on `day`, or an empty one."""
        query = "SELECT ifnull(max(puzzle), '') FROM days WHERE (player, day) = (?, ?)"
        with self._file.transaction() as database:
            return str(database.execute(query, (learner, str(day))).fetchone()[0])

    def set_puzzle(self, learner: str, day: date, puzzle: str) -> None:
        with self._file.transaction(write=True) as database:
            database.execute(_SET, {"player": learner, "day": str(day), "puzzle": puzzle})


def learners(database: sqlite3.Connection) -> list[str]:
    """Everyone who has learned anything."""
    query = " UNION ".join(f"SELECT player FROM {table}" for table in _TABLES)
    return [learner for (learner,) in database.execute(query) if isinstance(learner, str)]


def read(database: sqlite3.Connection, learner: str) -> Training:
    mistakes = _good(
        database, "mistake FROM mistakes", learner, lambda text: read_mistake(json.loads(text))
    )
    days = _good(
        database, "day, solved FROM days", learner, lambda day, done: (read_day(day), done)
    )
    return Training(
        tuple(_good(database, "id FROM lessons", learner, check.text)),
        dict(_good(database, "id, stars FROM stars", learner, _stars)),
        tuple(mistakes),
        tuple(sorted(day for day, solved in days if solved)),
    )


def add(database: sqlite3.Connection, learner: str, training: Training) -> None:
    """For a person who has been merged, it goes to the one who remains."""
    query = "SELECT became FROM profiles WHERE id = ? AND became <> ''"
    (learner,) = database.execute(query, (learner,)).fetchone() or (learner,)
    for lesson in training.lessons:
        database.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (learner, lesson))
    for puzzle, stars in training.stars.items():
        database.execute(_BEST, {"player": learner, "id": puzzle, "stars": stars})
    for mistake in training.mistakes:
        values = (learner, mistake.id, json.dumps(to_json(mistake)))
        database.execute("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?)", values)
    database.executemany(_SOLVED, ({"player": learner, "day": str(day)} for day in training.days))


def move(database: sqlite3.Connection, source: str, into: str) -> None:
    training = read(database, source)
    database.execute("UPDATE OR IGNORE attempts SET player = ? WHERE player = ?", (into, source))
    for table in (*_TABLES, "attempts"):
        database.execute(f"DELETE FROM {table} WHERE player = ?", (source,))
    add(database, into, training)


def _stars(puzzle: object, stars: object) -> tuple[str, int]:
    return check.text(puzzle), read_stars(stars)


def _good(
    database: sqlite3.Connection, wanted: str, learner: str, read_row: Callable[..., T]
) -> Iterator[T]:
    found: list[Any] = database.execute(
        f"SELECT {wanted} WHERE player = ? ORDER BY rowid", (learner,)
    ).fetchall()
    for row in found:
        with suppress(*BAD_ROW):
            yield read_row(*row)
