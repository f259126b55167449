"""A whole game, into and out of the tables that hold it."""

import sqlite3
from copy import copy
from dataclasses import replace

from tictac_desktop.engine import Game
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import rounds, rows
from tictac_desktop.storage.history.keys import search_key
from tictac_desktop.storage.history.people import SavedPeople
from tictac_desktop.storage.history.rows import GameRow

COLUMNS = ", ".join(GameRow._fields)

# A game keeps its rowid, which orders those that started in the same second.
_KEEP = f"""REPLACE INTO games (rowid, {COLUMNS})
    VALUES ((SELECT rowid FROM games WHERE id = ?){", ?" * len(GameRow._fields)})"""
_PLAYED = "UPDATE profiles SET played = max(ifnull(played, :when), :when) WHERE id = :id"


def write_game(database: sqlite3.Connection, saved: SavedPeople, game: Game) -> None:
    """Add it, or replace the one with its id."""
    people = saved.find([game.match.players[place] for place in rows.places_of(game)])
    row = rows.row_of(game, people)
    words = "\n".join((game.event, *(node.comment for node in game.root.walk() if node.comment)))
    database.execute(_KEEP, (game.id, *row))
    alone = copy(game)
    alone.match = replace(game.match, rounds=())
    record = game.id, native.dumps(alone), rounds.write(database, game.match)
    database.execute("REPLACE INTO records VALUES (?, ?, ?)", record)
    database.execute("REPLACE INTO searchable VALUES (?, ?)", (game.id, search_key(words)))
    for person in filter(None, people[: len(game.seats)]):
        database.execute(_PLAYED, {"when": row.started, "id": person.id})


def read_game(database: sqlite3.Connection, saved: SavedPeople, game_id: str) -> Game | None:
    """With the names and colours that its players have today. Raises one of BAD_ROW."""
    query = """SELECT tictac, last_round, seat0, seat1, seat2
        FROM records LEFT JOIN games USING (id) WHERE id = ?"""
    for text, last_round, *seats in database.execute(query, (game_id,)).fetchall():
        game = native.loads(text)
        if last_round:
            game.match = replace(game.match, rounds=rounds.read(database, game.match, last_round))
        # The text of a game from before there were saved people has names only.
        for place, key in zip(game.seats, map(str, seats), strict=False):
            if key.startswith("profile "):
                player = game.match.players[place]
                player = replace(player, person=replace(player.person, id=key[8:]))
                game.match = game.match.with_player(place, player)
        saved.link(game)
        return game
    return None
