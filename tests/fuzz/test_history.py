"""Damaged histories of each version. Only HistoryError may come out."""

import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.fuzz.mutation import SCALARS, mutant
from tests.fuzz.samples import full_games
from tests.storage.games import DATA
from tictac_desktop.ai.ratings import rung_of
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.ratings import Ratings
from tictac_desktop.storage.history.statistics import streaks

SAMPLES = (
    "history-1.sqlite",
    "history-2.sqlite",
    "history-5-match.sqlite",
    "released-1/history.sqlite",
)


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


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_history_raises_history_error_and_nothing_else(tmp_path, slow_rounds, name):
    history, answers, refusals = History(tmp_path / "data" / "history.sqlite"), 0, 0
    for rng in slow_rounds:
        shutil.rmtree(history.path.parent, ignore_errors=True)
        history.path.parent.mkdir()
        shutil.copyfile(DATA / "versions" / name, history.path)
        damage = rng.choice([damage_a_value, damage_a_value, damage_a_byte])
        for _ in range(rng.randint(1, 4)):
            damage(history.path, rng)
        with suppress(HistoryError):
            for question in questions(history):
                try:
                    question()
                    answers += 1
                except HistoryError:
                    refusals += 1
    assert answers > refusals > 0
