"""Snapshots, and a history that mends itself."""

import os
import random
import shutil
import sqlite3
import time
from contextlib import closing, suppress

import pytest

from tests.forms import long, short_and_long
from tests.storage.games import DATA, damage, everything, game_of, result_of
from tictac_desktop.engine.players import Person, Player
from tictac_desktop.storage.history.database import History, HistoryError
from tictac_desktop.storage.history.schema import is_sound
from tictac_desktop.storage.history.snapshots import KEPT, MIGRATION_COPY_DAYS
from tictac_desktop.storage.training import Training

PAGE = 4096
RELEASED = DATA / "versions"


@pytest.fixture
def told():
    return []


@pytest.fixture
def history(tmp_path, told):
    return History(tmp_path / "history.sqlite", told.append)


def evening(history, games, *names):
    one, other = (history.people.add(Person(name)) for name in names)
    history.keep(*(result_of(n % 2, Player(one), Player(other)) for n in range(games)))
    history.training.add({one.id: Training(("turns",), {"p": 2})})


def contents(history):
    profiles = history.people.all()
    games = [everything(history.load(game_id)) for game_id in history.ids()]
    return profiles, [history.training.of(each.id) for each in profiles], games, history.results()


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def root_of(history, table):
    with closing(sqlite3.connect(history.path)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (database.execute(query, (table,)).fetchone()[0] - 1) * PAGE


@pytest.mark.parametrize(
    ("spoil", "snapshot"),
    [
        (lambda history: overwrite(history.path, 0, bytes(16)), False),
        (lambda history: overwrite(history.path, 0, bytes(16)), True),
        (lambda history: overwrite(history.path, 0, bytes(100)), False),
        (lambda history: overwrite(history.path, 0, bytes(PAGE)), True),
        (lambda history: damage(history, "PRAGMA application_id = 7"), False),
        (lambda history: damage(history, "DROP TABLE searchable"), False),
        (lambda history: overwrite(history.path, root_of(history, "by_date"), bytes(PAGE)), False),
        (lambda history: overwrite(history.path, root_of(history, "games"), bytes(PAGE)), False),
    ],
)
def test_damage_that_spares_the_games_costs_nothing(history, told, spoil, snapshot):
    evening(history, 3, "Fox", "Hare")
    if snapshot:
        history.snapshots.take()
    evening(history, 2, "Bear", "Owl")
    before = contents(history)
    spoil(history)
    damaged = history.path.read_bytes()
    with suppress(HistoryError):
        history.check()
    assert contents(history) == before
    (recovery,) = told
    assert (recovery.holdings, recovery.salvaged) == (
        (("Bear", "Fox", "Hare", "Owl"), 5, 4),
        2 if snapshot else 5,
    )
    assert (recovery.set_aside.read_bytes(), bool(recovery.snapshot)) == (damaged, snapshot)


@pytest.mark.parametrize(
    "left", [None, long(b""), b"x", long(b"not a database" * 999)], ids=lambda left: repr(left)[:9]
)
@pytest.mark.one_case
def test_a_history_that_is_gone_comes_back_from_the_newest_sound_snapshot(history, told, left):
    evening(history, 1, "Fox", "Hare")
    history.snapshots.take()
    evening(history, 3, "Bear", "Owl")
    History(history.path).snapshots.take()
    before = contents(history)
    evening(history, 1, "Mole", "Wren")
    History(history.path).snapshots.take()
    overwrite(history.snapshots.newest_first()[0], 3 * PAGE, bytes(PAGE))
    history.path.unlink() if left is None else history.path.write_bytes(left)
    assert contents(history) == before
    assert [each.set_aside and each.set_aside.read_bytes() for each in told] == [left]


def test_an_emptied_history_is_told_of_even_with_nothing_to_bring_back(history, told):
    history.path.write_bytes(b"")
    assert (history.ids(), [each.holdings for each in told]) == ([], [((), 0, 0)])


def test_the_damaged_file_has_the_last_word_on_what_it_can_still_say(history):
    evening(history, 1, "Fox", "Hare")
    foxy = history.people.add(Person("Foxy"))
    history.keep(game := game_of("a1", players=(Player(foxy), Player(history.people.all()[1]))))
    history.training.add({foxy.id: Training(stars={"q": 3})})
    history.snapshots.take()
    history.keep(result_of(0, *game.players, id=game.id, started=game.started))
    history.people.merge(foxy.id, history.people.named("Fox").id)
    history.people.remove(history.people.named("Hare").id)
    before = contents(history)
    overwrite(history.path, 0, bytes(16))
    assert contents(history) == before


def test_players_whose_rows_are_lost_come_back_from_their_games_with_their_stars(history):
    evening(history, 2, "Fox", "Hare")
    before = contents(history)
    overwrite(history.path, root_of(history, "profiles"), bytes(PAGE))
    with pytest.raises(HistoryError, match="just been repaired"):
        history.people.all()
    assert contents(history) == before


def test_a_lost_page_or_a_lost_end_costs_only_its_own_games(history):
    evening(history, 200, "Fox", "Hare")
    whole = history.path.read_bytes()
    page = whole.index(b'"format": "tictac"', len(whole) // 2) // PAGE * PAGE
    for damaged in (whole[:page] + bytes(PAGE) + whole[page + PAGE :], whole[:-5000]):
        history.path.write_bytes(damaged)
        with suppress(HistoryError):
            history.check()
        assert 180 <= len(contents(history)[2]) <= 200
        assert is_sound(history.path.read_bytes())


@short_and_long("copies", 5, 25)
def test_whatever_the_damage_all_that_the_snapshot_had_is_there(history, copies):
    evening(history, 30, "Fox", "Hare")
    history.snapshots.take()
    ids, whole, rng = set(history.ids()), history.path.read_bytes(), random.Random(1)
    for _ in range(copies):
        history.path.write_bytes(whole)
        for page in rng.sample(range(len(whole) // PAGE), 2):
            overwrite(history.path, page * PAGE, rng.choice([bytes(PAGE), rng.randbytes(PAGE)]))
        with suppress(HistoryError):
            history.check()
        assert (set(history.ids()), len(history.people.all())) == (ids, 2)


@pytest.mark.parametrize(("release", "games", "players"), [(1, 3, 3), (2, 5, 4)])
def test_a_released_history_is_salvaged_before_it_was_ever_migrated(
    history, release, games, players
):
    shutil.copyfile(RELEASED / f"released-{release}" / "history.sqlite", history.path)
    overwrite(history.path, 0, bytes(16))
    assert (len(contents(history)[2]), len(history.people.all())) == (games, players)


def test_a_lock_or_a_write_ahead_log_is_no_damage(history, told):
    evening(history, 1, "Fox", "Hare")
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert history.snapshots.take()
        with pytest.raises(HistoryError, match="locked"):
            history.check()
        other.rollback()
        other.execute("PRAGMA journal_mode = WAL")
    history.check()
    assert history.snapshots.take()
    assert (told, len(history.snapshots.newest_first())) == ([], 1)


def test_a_few_snapshots_are_kept_and_none_of_a_history_that_is_unchanged_or_damaged(history):
    for run in range(KEPT + 2):
        snapshots = History(history.path).snapshots
        for change in range(2):
            history.keep(game_of("a1"))
            os.utime(history.path, (run, 2 * run + change))
            snapshots.take()
    kept = history.snapshots.newest_first()
    assert [len(History(path).ids()) for path in kept] == [14, 12, 10, 8, 6]
    assert history.snapshots.take()
    overwrite(history.path, root_of(history, "by_date"), bytes(PAGE))
    assert not history.snapshots.take()
    assert history.snapshots.newest_first() == kept


def holders(folder, text):
    return [path.name for path in folder.rglob("*") if path.is_file() and text in path.read_bytes()]


def test_a_deleted_game_is_in_no_file_and_does_not_come_back(history):
    shutil.copyfile(RELEASED / "released-2" / "history.sqlite", history.path)
    game_id, *others = history.ids()
    history.snapshots.take()
    assert len(holders(history.path.parent, game_id.encode())) == 3
    history.delete([game_id])
    assert holders(history.path.parent, game_id.encode()) == []
    history.path.write_bytes(b"")
    assert history.ids() == others


def test_a_migrations_copy_goes_after_a_month(history):
    shutil.copyfile(RELEASED / "released-1" / "history.sqlite", history.path)
    history.ids()
    copy = history.path.with_name("history.version-1.sqlite")
    for days, stays in ((MIGRATION_COPY_DAYS - 1, True), (MIGRATION_COPY_DAYS + 1, False)):
        os.utime(copy, (0, time.time() - days * 24 * 3600))
        history.snapshots.take()
        assert copy.exists() == stays
