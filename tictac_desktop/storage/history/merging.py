"""Adds one history to another: what was salvaged to a snapshot, or a backup to what is here."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from tictac_desktop.engine import Game
from tictac_desktop.storage.history import training
from tictac_desktop.storage.history.connection import BAD_ROW
from tictac_desktop.storage.history.profiles import SavedPlayers, give_all
from tictac_desktop.storage.history.records import COLUMNS, read_game, write_game
from tictac_desktop.storage.history.rows import GameRow

_NEW_ROW = f"INSERT INTO games ({COLUMNS}) VALUES (?{', ?' * (len(GameRow._fields) - 1)})"


class Holdings(NamedTuple):
    """What a history holds, to tell a player."""

    names: tuple[str, ...]
    games: int
    stars: int


def holdings(database: sqlite3.Connection) -> Holdings:
    names = sorted(each.name for each in SavedPlayers(database).listed.values())
    (games,) = database.execute("SELECT count(*) FROM games").fetchone()
    stars = (training.read(database, each).stars.values() for each in training.players(database))
    return Holdings(tuple(names), games, sum(map(sum, stars)))


def merge(source: sqlite3.Connection, target: sqlite3.Connection, later: bool) -> list[Game]:
    """Add what `target` lacks, and return the games of `source` that it has in another state.

    If `source` is a `later` state of the same history, its word on the saved players counts.
    """
    _add_players(source, target, later)
    differing = _add_games(source, target)
    for player in training.players(source):
        training.add(target, player, training.read(source, player))
    for merged, into in target.execute(
        "SELECT id, became FROM profiles WHERE became <> ''"
    ).fetchall():
        give_all(target, merged, into)  # One of the two histories may not have known of it.
    return differing


def _add_players(source: sqlite3.Connection, target: sqlite3.Connection, later: bool) -> None:
    query = "SELECT name, colour, helps, played, became, id FROM profiles ORDER BY rowid"
    insert = "INSERT INTO profiles (name, colour, helps, played, became, id) VALUES (?,?,?,?,?,?)"
    update = "UPDATE profiles SET (name, colour, helps, played, became) = (?,?,?,?,?) WHERE id = ?"
    known = {row[0] for row in target.execute("SELECT id FROM profiles")}
    for name, *values, became, profile_id in source.execute(query):
        if profile_id not in known:
            if became is None and not later:
                name = SavedPlayers(target).free_name(str(name))
            target.execute(insert, (name, *values, became, profile_id))
        elif later:
            target.execute(update, (name, *values, became, profile_id))
    spellings = source.execute("SELECT name, profile FROM spellings")
    target.executemany("INSERT OR IGNORE INTO spellings VALUES (?, ?)", spellings)


def _add_games(source: sqlite3.Connection, target: sqlite3.Connection) -> list[Game]:
    """Rows are copied as they are where they can be, since reading every game would be slow."""
    query = f"""SELECT id, tictac, words, {COLUMNS} FROM records
        LEFT JOIN games USING (id) LEFT JOIN searchable USING (id)
        ORDER BY games.rowid IS NULL, games.rowid"""
    theirs, ours, differing = SavedPlayers(source), SavedPlayers(target), []
    for game_id, text, words, *values in source.execute(query):
        kept = target.execute("SELECT tictac FROM records WHERE id = ?", (game_id,)).fetchone()
        row = GameRow(*values)
        if kept is None and row.rules is not None and _has_players(row, ours):
            target.execute("DELETE FROM games WHERE id = ?", (game_id,))  # One without its record.
            target.execute(_NEW_ROW, row)
            target.execute("INSERT INTO records VALUES (?, ?)", (game_id, text))
            target.execute("REPLACE INTO searchable VALUES (?, ?)", (game_id, words or ""))
        elif kept != (text,):
            with suppress(*BAD_ROW):
                if (game := read_game(source, theirs, game_id)) and kept:
                    differing.append(game)
                elif game:
                    ours.revive(game)
                    write_game(target, ours, game)
    return differing


def _has_players(row: GameRow, saved: SavedPlayers) -> bool:
    keys = (str(key).partition("profile ") for key in row.seats)
    return all(saved.get(profile_id) for before, _, profile_id in keys if not before)
