import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.forms import short_and_long
from tests.storage.games import DATA, everything, game_of, main_line
from tictac_desktop.engine import PRESETS, Player, Rules
from tictac_desktop.storage.history.database import Filter, Finish, History, HistoryError
from tictac_desktop.storage.history.schema import VERSION
from tictac_desktop.storage.history.statistics import Tally, Who

X_WINS, DRAW = "a1 b1 a2 b2 a3", "b2 a1 a2 c2 b1 b3 c1 a3 c3"
THREE = Rules(4, 4, 3, players=3)
ANN, BO, COMPUTER = Who(Player.named("Ann")), Who(Player.named("Bo'")), Who(Player(level=3))


def sample_games():
    ann, bo, computer = Player.named("Ann"), Player.named("Bo'"), Player.named("Ignored", level=3)
    games = [
        game_of(X_WINS, players=(ann, bo)),
        game_of(X_WINS, players=(ann, bo), seats=(1, 0)),
        game_of(DRAW, players=(computer, ann)),
        game_of("a1 b1 c1 a2 b2 c2 a3", THREE, (ann, bo, computer), seats=(2, 0, 1)),
        game_of("a1", players=(ann, Player())),
    ]
    for day, game in enumerate(games, 1):
        game.id, game.started = str(day), datetime(2026, 1, day, tzinfo=UTC)
        game.match = replace(game.match, id=game.id)
    return games


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path / "data" / "history.sqlite")
    history.keep(*sample_games())
    return history


def listed(history, *wanted):
    return "".join(history.ids(Filter(*wanted)))


def test_reading_creates_nothing(tmp_path):
    history = History(tmp_path / "history.sqlite")
    assert (history.ids(), history.players(), history.statistics().totals) == ([], [], {})
    assert not history.path.exists()


def test_a_game_comes_back_whole_and_is_kept_once(history):
    game = history.load("5")
    assert everything(game) == everything(sample_games()[4])
    game.played = game.cursor = game.played.add(game.position.legal_moves()[0])
    history.keep(game)
    assert (len(history.ids()), main_line(history.load("5"))) == (5, "a1 b1")


def test_an_entry_describes_its_game(history):
    (entry,) = history.entries(["4"])
    assert (entry.rules, entry.players) == (THREE, (COMPUTER, ANN, BO))
    assert (entry.finished, entry.winner, entry.started.day) == (True, 0, 4)
    assert entry.cells == sample_games()[3].position.cells


def test_exploring_leaves_the_result_alone(history):
    game = history.load("1")
    game.cursor = game.root.add(game.rules.squares()[-1])
    game.cursor.promote()
    history.keep(game)
    assert listed(history, ANN, None, Finish.WON) == "1"


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ((), "54321"),
        ((BO,), "421"),
        ((Who(place=1),), "5"),
        ((None, THREE), "4"),
        ((None, None, Finish.WON), "421"),
        ((None, None, Finish.UNFINISHED), "5"),
        ((ANN, None, Finish.DRAWN), "3"),
        ((ANN, None, Finish.LOST), "42"),
        ((ANN, PRESETS["3x3"], Finish.LOST), "2"),
        ((COMPUTER, None, Finish.WON), "4"),
    ],
)
def test_filters(history, wanted, expected):
    assert listed(history, *wanted) == expected


def test_pages_and_choices(history):
    assert [entry.id for entry in history.entries(["4", "gone", "3"])] == ["4", "3"]
    assert history.players() == [Who(place=1), ANN, BO, COMPUTER]
    assert history.rule_sets() == [PRESETS["3x3"], THREE]


def test_statistics(history):
    found = history.statistics()
    assert found.totals == {ANN: Tally(1, 1, 2), BO: Tally(1, 0, 2), COMPUTER: Tally(1, 1, 0)}
    assert found.versus[ANN] == {BO: Tally(1, 0, 1), COMPUTER: Tally(0, 1, 1)}
    assert found.versus[COMPUTER] == {ANN: Tally(1, 1, 0), BO: Tally(1, 0, 0)}
    assert history.statistics(Filter(rules=THREE)).totals[ANN] == Tally(0, 0, 1)


def test_deleting(history):
    history.delete(["2", "4", "missing"])
    assert (listed(history), "2" in history, "3" in history) == ("531", False, True)
    with pytest.raises(HistoryError, match="no longer"):
        history.load("2")


def test_two_copies_share_it(tmp_path):
    def play(_):
        history, game = History(tmp_path / "history.sqlite"), game_of(X_WINS)
        for _ in range(20):  # A busy disk may hold the lock for longer than one call waits.
            with suppress(HistoryError):
                return history.keep(game)
        return None

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, range(10)))
    assert len(History(tmp_path / "history.sqlite").ids()) == 10


def test_a_lock_is_reported_and_outlived(history):
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(HistoryError, match="locked"):
            history.keep(game_of(DRAW))
    history.keep(game_of(DRAW))
    assert len(history.ids()) == 6


def change(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.execute(statement)


def test_a_newer_database_is_reported_and_left_alone(history):
    change(history.path, f"PRAGMA user_version = {VERSION + 1}")
    before = history.path.read_bytes()
    for act in (history.ids, history.statistics, lambda: history.keep(game_of(DRAW))):
        with pytest.raises(HistoryError, match="newer version"):
            act()
    assert history.snapshots.take()
    assert (history.path.read_bytes(), len(list(history.path.parent.iterdir()))) == (before, 1)


@short_and_long("copies", 15, 100)
def test_damage_anywhere_raises_history_error_and_nothing_else(history, copies):
    rng, whole, refused = random.Random(1), history.path.read_bytes(), 0
    used = [index for index, byte in enumerate(whole) if byte]
    for _ in range(copies):
        data = bytearray(whole)
        for index in rng.sample(used, 3):
            data[index] = rng.randrange(256)
        history.path.write_bytes(data)
        try:
            history.players(), history.rule_sets(), history.statistics()
            for entry in history.entries(history.ids()):
                history.load(entry.id)
        except HistoryError:
            refused += 1
    assert refused


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_keeps_opening(tmp_path, version):
    history = History(tmp_path / "history.sqlite")
    shutil.copyfile(DATA / "versions" / f"history-{version}.sqlite", history.path)
    ann = history.people.named("Ann")
    expected = sample_games()
    for game in expected:
        history.people.link(game)
    assert expected[0].players[0] == Player(ann)
    loaded = [history.load(game_id) for game_id in reversed(history.ids())]
    assert list(map(everything, loaded)) == list(map(everything, expected))
    migrated = [(each.players, each.winners) for each in history.latest()]
    history.keep(*loaded)
    assert [(each.players, each.winners) for each in history.latest()] == migrated
    history.keep(game_of(X_WINS, players=(Player(ann), Player())))
    who = Who(Player(ann))
    assert history.statistics().totals[who] == Tally(2, 1, 2)
