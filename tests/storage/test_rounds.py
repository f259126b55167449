"""A match's rounds are stored once, and every game of it still opens with its own score."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.storage.games import DATA, game_of
from tictac_desktop.engine import Player
from tictac_desktop.engine.match import Match, Round
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.history.merging import merge

X_WINS = "a1 b1 a2 b2 a3"


def evening(length):
    games, match = [], Match((Player(), Player()), id="evening")
    for number in range(length):
        games.append(game_of(X_WINS, id=f"game-{number}"))
        games[-1].match = match
        match = match.after(Round((0, 1), (number % 3 // 2,), 3))
    return games


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history.sqlite")


def run(history, statement):
    with closing(sqlite3.connect(history.path)) as database, database:
        return database.execute(statement).fetchall()


def matches(history, games):
    return [history.load(game.id).match for game in games]


def test_a_match_twice_as_long_takes_twice_the_room(tmp_path):
    sizes = []
    for length in (1, 101, 201):
        history = History(tmp_path / f"{length}.sqlite")
        history.keep(*evening(length))
        sizes.append(history.path.stat().st_size)
    assert sizes[2] - sizes[1] < 1.2 * (sizes[1] - sizes[0])


def test_each_game_keeps_its_score_when_others_branch_off_or_are_deleted(history):
    games = evening(5)
    again = game_of(X_WINS, id="again")
    again.match = games[2].match.after(Round((1, 0), (), None))
    history.keep(*games, again)
    history.delete([games[0].id, games[2].id])
    left = [games[1], *games[3:], again]
    assert matches(history, left) == [game.match for game in left]
    history.delete([game.id for game in left])
    assert run(history, "SELECT * FROM rounds") == []


def test_rounds_come_along_in_a_merge(history, tmp_path):
    games, other = evening(4), History(tmp_path / "other.sqlite")
    history.keep(games[1])
    other.keep(*games)
    with other.file.transaction() as source, history.file.transaction(write=True) as target:
        assert merge(source, target, later=False) == []
    assert matches(history, games) == [game.match for game in games]


@pytest.mark.parametrize(
    "damage", ["DELETE FROM rounds", "UPDATE rounds SET round = '[[0, 1], [1], 3]'"]
)
def test_a_damaged_round_costs_the_score_before_a_game_but_no_game(history, damage):
    games = evening(4)
    history.keep(*games)
    run(history, f"{damage} WHERE rowid = 2")
    loaded = history.load(games[3].id)
    assert (loaded.position, loaded.match) == (
        games[3].position,
        replace(games[3].match, rounds=()),
    )
    assert matches(history, games[:2]) == [game.match for game in games[:2]]
    history.keep(games[3])
    assert matches(history, games) == [game.match for game in games]


def test_stored_rounds_keep_opening(history):
    shutil.copyfile(DATA / "versions" / "history-5-match.sqlite", history.path)
    games = evening(4)
    assert matches(history, games) == [game.match for game in games]
