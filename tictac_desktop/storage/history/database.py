"""Every game that was played, in SQLite. Every fault is a HistoryError.

A damaged row costs only its own game: lists and counts pass over it.
"""

import sqlite3
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from tictac_desktop.engine import Game, Rules
from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.language import translate
from tictac_desktop.storage.animals import animal_name
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history import rows
from tictac_desktop.storage.history.connection import BAD_ROW, HistoryFile
from tictac_desktop.storage.history.keys import SEATS, search_key
from tictac_desktop.storage.history.people import PeopleTable, SavedPeople
from tictac_desktop.storage.history.records import COLUMNS, read_game, write_game
from tictac_desktop.storage.history.recovery import Recovery, recover
from tictac_desktop.storage.history.rows import Entry, GameRow
from tictac_desktop.storage.history.schema import is_sound
from tictac_desktop.storage.history.snapshots import Snapshots, delete_games
from tictac_desktop.storage.history.statistics import Played, Statistics, Who
from tictac_desktop.storage.history.training import TrainingTables

__all__ = ["Entry", "Filter", "Finish", "History", "HistoryError"]

_T = TypeVar("_T")
_NEWEST_FIRST = "ORDER BY started DESC, rowid DESC"
_WON = "winners & ((seat0 IS :who) + 2 * (seat1 IS :who) + 4 * (seat2 IS :who))"


class Finish(Enum):
    """WON and LOST are from the side of the filter's player; with none, any game with a winner."""

    WON = auto()
    LOST = auto()
    DRAWN = auto()
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class Filter:
    """Which games to list. None lets all through."""

    player: Who | None = None
    rules: Rules | None = None
    result: Finish | None = None
    cells: bytes | None = None
    match: str | None = None
    imported: bool | None = None
    search: str = ""  # Each of these words is in a player's name, a comment or the event.


_ALL = Filter()


class History:
    """The database at `path`, which is made when the first game or player is kept.

    A file that turns out to be damaged is recovered there and then, and `recovered` is told.
    """

    def __init__(
        self, path: Path, recovered: Callable[[Recovery], object] = lambda recovery: None
    ) -> None:
        self.path, self._recovered = path, recovered
        self.file, self.snapshots = HistoryFile(path, self._repair), Snapshots(path)
        self.people, self.training = PeopleTable(self.file), TrainingTables(self.file)

    def check(self) -> None:
        """Look at every page, and recover if one is damaged."""
        with self.file.transaction() as database:
            if not is_sound(database.serialize()):
                raise sqlite3.DatabaseError("damaged")

    def keep(self, *games: Game) -> None:
        """Add each game, or replace the one with its id."""
        with self.file.transaction(write=True) as database:
            saved = SavedPeople(database)
            for game in games:
                write_game(database, saved, game)

    def delete(self, ids: Sequence[str]) -> None:
        with self.file.transaction(write=True) as database:
            delete_games(database, ids)
        self.snapshots.forget(ids)

    def __contains__(self, game_id: str) -> bool:
        with self.file.transaction() as database:
            return bool(database.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchall())

    def has(self, wanted: Filter) -> bool:
        with closing(self.latest(wanted)) as entries:
            return next(entries, None) is not None

    def load(self, game_id: str) -> Game:
        """The game, with the names and colours that its players have today."""
        with self.file.transaction() as database:
            if game := read_game(database, SavedPeople(database), game_id):
                return game
        raise HistoryError(translate("History", "That game is no longer in the history."))

    def ids(self, wanted: Filter = _ALL) -> list[str]:
        """The games that pass the filter, newest first. `entries` describes a page of them."""
        return [game_id for group in self.matches(wanted) for game_id in group]

    def matches(self, wanted: Filter = _ALL) -> list[list[str]]:
        """As `ids`, with the games of each match together, at the place of its newest."""
        groups: dict[object, list[str]] = {}
        with self.file.transaction() as database:
            where, values = _where(wanted, database)
            query = f"SELECT id, CAST(match AS BLOB) FROM games WHERE {where} {_NEWEST_FIRST}"
            for game_id, match in database.execute(query, values):
                groups.setdefault(match, []).append(game_id)
        return list(groups.values())

    def entries(self, ids: Iterable[str]) -> list[Entry]:
        """An entry for each of `ids` that is still there, and can be read."""
        query = f"SELECT {COLUMNS} FROM games WHERE id = ?"
        with self.file.transaction() as database:
            saved = SavedPeople(database)
            found = [row for game_id in ids for row in database.execute(query, (game_id,))]
        return list(_readable(found, lambda *row: rows.entry_of(GameRow(*row), saved)))

    def latest(self, wanted: Filter = _ALL) -> Generator[Entry, None, None]:
        """The games that pass the filter and can be read, newest first, as they are asked for."""
        with self.file.transaction() as database:
            saved, (where, values) = SavedPeople(database), _where(wanted, database)
            query = f"SELECT {COLUMNS} FROM games WHERE {where} {_NEWEST_FIRST}"
            found = database.execute(query, values)
            yield from _readable(found, lambda *row: rows.entry_of(GameRow(*row), saved))

    def players(self, wanted: Filter = _ALL) -> list[Who]:
        """Everyone in those games: people first, then the computer's levels."""
        with self.file.transaction() as database:
            found = _players(database, *_where(wanted, database))
        return sorted(found, key=lambda who: who.order)

    def rule_sets(self, wanted: Filter = _ALL) -> list[Rules]:
        """The rules of those games: by kind, and then by size."""
        with self.file.transaction() as database:
            where, values = _where(wanted, database)
            # It steps along the index from one to the next, where DISTINCT would read every game.
            query = f"""WITH RECURSIVE known (key) AS (
                    SELECT min(rules) FROM games UNION ALL
                    SELECT (SELECT min(rules) FROM games WHERE rules > key) FROM known
                    WHERE key NOT NULL)
                SELECT key FROM known
                WHERE EXISTS (SELECT 1 FROM games WHERE rules = key AND {where})"""
            found = set(_readable(database.execute(query, values), rows.rules_of))
        place = list(KINDS).index
        return sorted(
            found, key=lambda r: (place(r.kind), r.players, r.columns, r.rows, r.target, r.variant)
        )

    def statistics(self, wanted: Filter = _ALL) -> Statistics:
        statistics, group = Statistics(), "seat0, seat1, seat2, winners"
        with self.file.transaction() as database:
            who_of = cache(partial(rows.who_of, saved=SavedPeople(database)))
            where, values = _where(wanted, database)
            query = f"SELECT {group}, count(*) FROM games WHERE {where} GROUP BY {group}"
            for *seats, bits, count in database.execute(query, values):
                if bits is not None:
                    with suppress(*BAD_ROW):
                        players = [who_of(key) for key in seats if key is not None]
                        statistics.add(players, rows.winners_of(bits, len(players)), count)
        return statistics

    def results(self, wanted: Filter = _ALL, last: int = -1) -> list[Played]:
        """The finished games in the order of play, for streaks and ratings: all, or the `last`."""
        with self.file.transaction() as database:
            who_of = cache(partial(rows.who_of, saved=SavedPeople(database)))

            def read(game_id: str, started: int, key: str, bits: int, *rest: Any) -> Played:
                rated, stars, match, crowned, *seats = rest  # In hex, damaged text still reads.
                players = tuple(who_of(seat) for seat in seats if seat is not None)
                rules, winners = rows.rules_of(key), rows.winners_of(bits, len(players))
                rows.moment_of(started)
                champion = next(_readable([(crowned,)], who_of), None) if crowned else None
                return Played(
                    started,
                    rules,
                    players,
                    winners,
                    bool(rated),
                    rows.stars_of(stars),
                    game_id,
                    match,
                    champion,
                )

            where, values = _where(wanted, database)
            query = f"""SELECT id, started, rules, winners, rated, stars,
                hex(match), champion, seat0, seat1, seat2
                FROM games WHERE winners NOT NULL AND {where} {_NEWEST_FIRST} LIMIT {last:d}"""
            return list(_readable(database.execute(query, values), read))[::-1]

    def _repair(self) -> bool:
        if recovery := recover(self.path, self.snapshots):
            self._recovered(recovery)
        return recovery is not None


def _readable(found: Iterable[tuple[Any, ...]], read: Callable[..., _T]) -> Iterator[_T]:
    for row in found:
        with suppress(*BAD_ROW):
            yield read(*row)


def _players(database: sqlite3.Connection, where: str, values: dict[str, object]) -> set[Who]:
    saved = SavedPeople(database)
    query = " UNION ".join(f"SELECT {seat} FROM games WHERE {where}" for seat in SEATS)
    return set(_readable(database.execute(query, values), lambda key: rows.who_of(key, saved)))


def _name(who: Who) -> str:
    player = who.at_table
    return animal_name(player.person.face) if who.nameless else player.name or player.engine


def _where(wanted: Filter, database: sqlite3.Connection) -> tuple[str, dict[str, object]]:
    values: dict[str, object] = {
        "rules": wanted.rules and rows.rules_key(wanted.rules),
        "cells": wanted.cells,
        "match": wanted.match,
    }
    tests = [f"{column} = :{column}" for column, value in values.items() if value is not None]
    if wanted.imported is not None:
        # Nearly every game passes, so the `+` keeps SQLite from choosing its index by this.
        tests.append(f"+imported = {wanted.imported:d}")
    if wanted.player is not None:
        values["who"] = rows.who_key(wanted.player)
        tests.append(":who IN (seat0, seat1, seat2)")
    match wanted.result:
        case Finish.UNFINISHED:
            tests.append("winners IS NULL")
        case Finish.DRAWN:
            tests.append("winners = 0")
        case Finish.WON | Finish.LOST:
            tests.append("winners > 0")
            if wanted.player is not None:
                tests.append(_WON if wanted.result is Finish.WON else f"NOT {_WON}")
    if words := search_key(wanted.search).split():
        everyone = _players(database, "1", {})
        names = {rows.who_key(who).encode(): search_key(_name(who)).encode() for who in everyone}
        needles = [word.encode() for word in words]

        def mentions(notes: bytes | None, *seats: bytes) -> bool:
            text = b"\n".join((notes or b"", *(names.get(key, b"") for key in seats)))
            return all(needle in text for needle in needles)

        database.create_function("mentions", 4, mentions)
        notes = "(SELECT words FROM searchable WHERE searchable.id = games.id)"
        # As bytes, because one row of damaged text would fail the whole search.
        columns = ", ".join(f"CAST({column} AS BLOB)" for column in (notes, *SEATS))
        tests.append(f"mentions({columns})")
    return " AND ".join(tests) or "1", values
