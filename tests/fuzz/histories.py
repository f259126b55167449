"""Damages a history, and asks of it all that the app does."""

import sqlite3
from contextlib import closing, suppress

from tests.fuzz.mutation import SCALARS, mutant
from tests.fuzz.samples import full_games
from tictac_desktop.ai.ratings import rung_of
from tictac_desktop.storage.history.database import Filter
from tictac_desktop.storage.history.ratings import Ratings
from tictac_desktop.storage.history.statistics import streaks


def damage_a_value(path, rng):
    """As someone with an SQL tool might."""
    with closing(sqlite3.connect(path)) as database, suppress(sqlite3.IntegrityError), database:
        database.text_factory = bytes
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        table = rng.choice(tables)[0].decode()
        cursor = database.execute(f"SELECT rowid, * FROM {table}")
        if rows := cursor.fetchall():
            row, column = rng.choice(rows), rng.randrange(1, len(cursor.description))
            other = rng.choice(rows)[column]
            if isinstance(other, bytes) and other and rng.random() < 0.5:
                value, form = mutant(other, [other], rng), rng.choice(["?", "CAST(? AS TEXT)"])
            else:
                value, form = rng.choice([other, *SCALARS]), "?"
            name = cursor.description[column][0]
            database.execute(f"UPDATE {table} SET {name} = {form} WHERE rowid = ?", (value, row[0]))


def damage_a_byte(path, rng):
    data = bytearray(path.read_bytes())
    data[rng.choice([at for at, byte in enumerate(data) if byte])] = rng.randrange(256)
    path.write_bytes(data)


def damage(path, rng):
    way = rng.choice([damage_a_value, damage_a_value, damage_a_byte])
    for _ in range(rng.randint(1, 4)):
        way(path, rng)


def rate(history):
    ratings, results = Ratings(rung_of), history.results()
    for played in results:
        ratings.add(played)
    return [ratings.of(who) for who in streaks(results)]


def reopen(history, game_id):
    history.keep(history.load(game_id))


def questions(history):
    """What the app asks of a history."""
    yield lambda: history.statistics().leader()
    yield history.players
    yield history.rule_sets
    yield lambda: rate(history)
    yield lambda: history.ids(Filter(search="zoe"))
    yield lambda: history.keep(full_games()["evening"])
    for profile in history.people.all()[:1]:
        yield lambda: history.people.named(profile.name)  # noqa: B023
    for entry in history.entries(history.ids()):
        yield lambda: reopen(history, entry.id)  # noqa: B023
