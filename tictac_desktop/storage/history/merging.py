"""Adds one history to another: what was salvaged to a snapshot, or a backup to what is here."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tictac_desktop.engine import Game
from tictac_desktop.engine.players import free_face
from tictac_desktop.storage.history import rounds, training
from tictac_desktop.storage.history.connection import BAD_ROW
from tictac_desktop.storage.history.people import SavedPeople, give_all, write_person
from tictac_desktop.storage.history.records import COLUMNS, read_game, write_game
from tictac_desktop.storage.history.rows import GameRow

_NEW_ROW = f"INSERT INTO games ({COLUMNS}) VALUES (?{', ?' * (len(GameRow._fields) - 1)})"


class Holdings(NamedTuple):
    """What a history holds, to tell a player."""

    names: tuple[str, ...]
    games: int
    stars: int


def holdings(database: sqlite3.Connection) -> Holdings:
    names = sorted(each.name for each in SavedPeople(database).listed.values())
    (games,) = database.execute("SELECT count(*) FROM games").fetchone()
    stars = (training.read(database, each).stars.values() for each in training.learners(database))
    return Holdings(tuple(names), games, sum(map(sum, stars)))


def merge(source: sqlite3.Connection, target: sqlite3.Connection, later: bool) -> list[Game]:
    """Add what `target` lacks, and return the games of `source` that it has in another state.

    If `source` is a `later` state of the same history, its word on the saved people counts.
    """
    here = SavedPeople(target)
    _add_people(source, target, later)
    if not later:
        _tell_apart(here, target)
    rounds.add(source, target)
    differing = _add_games(source, target)
    for learner in training.learners(source):
        training.add(target, learner, training.read(source, learner))
    for merged, into in target.execute(
        "SELECT id, became FROM profiles WHERE became <> ''"
    ).fetchall():
        give_all(target, merged, into)  # One of the two histories may not have known of it.
    return differing


def _add_people(source: sqlite3.Connection, target: sqlite3.Connection, later: bool) -> None:
    query = "SELECT name, details, played, became, id FROM profiles ORDER BY rowid"
    insert = "INSERT INTO profiles (name, details, played, became, id) VALUES (?, ?, ?, ?, ?)"
    update = "UPDATE profiles SET (name, details, played, became) = (?, ?, ?, ?) WHERE id = ?"
    known = {row[0] for row in target.execute("SELECT id FROM profiles")}
    for name, *values, became, person_id in source.execute(query):
        if person_id not in known:
            if became is None and not later:
                name = SavedPeople(target).free_name(str(name))
            target.execute(insert, (name, *values, became, person_id))
        elif later:
            target.execute(update, (name, *values, became, person_id))
    spellings = source.execute("SELECT name, profile FROM spellings")
    target.executemany("INSERT OR IGNORE INTO spellings VALUES (?, ?)", spellings)


def _tell_apart(before: SavedPeople, target: sqlite3.Connection) -> None:
    """A newcomer whose face somebody here had `before` gets another, while there are any left."""
    now = SavedPeople(target)
    for person in list(now.listed.values()):
        clashes = person.id not in before.listed and person.face in before.faces
        if clashes and (face := free_face(now.faces, person.name)) not in now.faces:
            now.listed[person.id] = replace(person, face=face)
            write_person(target, now.listed[person.id])


def _add_games(source: sqlite3.Connection, target: sqlite3.Connection) -> list[Game]:
    """Rows are copied as they are where they can be, since reading every game would be slow."""
    query = f"""SELECT id, tictac, last_round, words, {COLUMNS} FROM records
        LEFT JOIN games USING (id) LEFT JOIN searchable USING (id)
        ORDER BY games.rowid IS NULL, games.rowid"""
    theirs, ours, differing = SavedPeople(source), SavedPeople(target), []
    for game_id, text, last_round, words, *values in source.execute(query):
        kept = target.execute("SELECT tictac FROM records WHERE id = ?", (game_id,)).fetchone()
        row = GameRow(*values)
        if kept is None and row.rules is not None and _has_people(row, ours):
            target.execute("DELETE FROM games WHERE id = ?", (game_id,))  # One without its record.
            target.execute(_NEW_ROW, row)
            target.execute("INSERT INTO records VALUES (?, ?, ?)", (game_id, text, last_round))
            target.execute("REPLACE INTO searchable VALUES (?, ?)", (game_id, words or ""))
        elif kept != (text,):
            with suppress(*BAD_ROW):
                if (game := read_game(source, theirs, game_id)) and kept:
                    differing.append(game)
                elif game:
                    ours.revive(game)
                    write_game(target, ours, game)
    return differing


def _has_people(row: GameRow, saved: SavedPeople) -> bool:
    keys = (str(key).partition("profile ") for key in row.seats)
    return all(saved.get(person_id) for before, _, person_id in keys if not before)
