"""The folders of earlier versions open whole in the real app."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tictac_desktop.engine.players import Helps
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.training import UNCLAIMED, Training

VERSIONS = Path(__file__).parent / "data" / "versions"


@pytest.fixture(autouse=True)
def released(folders, request):
    shutil.copytree(VERSIONS / getattr(request, "param", "released-1"), folders.data)
    folders.config.mkdir()
    (folders.data / "settings.json").rename(folders.settings)


@pytest.mark.parametrize("lock", ["", "4242\ntictac\nanother-machine\n"])
def test_the_game_its_score_and_the_settings_are_back(launch, folders, lock):
    (folders.data / "autosave.tictac.lock").write_text(lock)
    app = launch()
    assert (app.moves, app.scores) == ("c3 e e5", [1, 0, 0])
    assert len({player.person.id for player in app.game.players} - {""}) == 3
    settings = app.session.settings
    assert (settings.theme, settings.volume, settings.colours[0]) == ("dark", 30, "#7a3db8")
    assert len(settings.table) == 2 == len(app.session.choices.picked)
    assert app.session.learner.unclaimed == {UNCLAIMED: Training(stars={"3x3-5cbe0d": 3})}
    assert not list(folders.data.glob("*.lock"))


def test_the_second_windows_game_moves_into_the_history_once(launch, folders):
    for told in (True, False):
        app = launch()
        history = app.session.archive.history
        lines = [" ".join(map(str, history.load(each).position.moves)) for each in history.ids()]
        assert (lines.count("f6 g7 e7"), "moved to History" in app.notice) == (1, told)
        moved = history.load(history.ids()[lines.index("f6 g7 e7")])
        assert moved.players[0].person in app.session.roster.people
        app.close()
    assert not (folders.data / "autosave-2.tictac").exists()


def test_a_stale_autosave_does_not_overwrite_a_newer_game(launch, folders):
    stale = (folders.data / "autosave-2.tictac").read_text("utf-8")
    app = launch()
    newer = native.loads(stale.replace("f6 g7 e7", "f6 g7 e7 a1"))
    newer.played.comment = "Later"
    app.session.archive.history.keep(newer)
    app.close()
    (folders.data / "autosave-3.tictac").write_text(stale, "utf-8")
    assert launch().session.archive.history.load(newer.id).played.comment == "Later"


def test_a_leftover_stays_while_the_history_cannot_take_it(launch, folders):
    with closing(sqlite3.connect(folders.history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert launch().moves == "c3 e e5"
    assert (folders.data / "autosave-2.tictac").exists()


@pytest.mark.parametrize("released", ["released-3"], indirect=True)
def test_an_evening_of_version_3_goes_on(launch):
    app = launch()
    assert (app.seated, app.moves) == (["Dot", "Ann"], "c3 a3 b2")
    match = app.game.match
    assert (match.scores, match.goal, app.session.match_activity.next_up) == ([2, 0, 0, 0], 3, [1])
    people = [player.person for player in match.players[:3]]
    assert [(each.name, each.colour, each.helps, each.face) for each in people] == [
        ("Ann", 5, Helps(), "fox"),
        ("Owl", 2, Helps(), "owl"),
        ("Bo", 6, Helps(time=True), "hare"),
    ]
    assert [(each.name, each.face) for each in app.session.roster.former] == [("Gone", "bear")]


@pytest.mark.parametrize("released", ["released-3"], indirect=True)
def test_the_games_of_version_3_keep_their_seats_winners_and_scores(launch):
    history, found = launch().session.archive.history, []
    for entry in filter(lambda entry: entry.finished, history.entries(history.ids())):
        game, names = history.load(entry.id), [who.person.name for who in entry.players]
        assert names == [game.player(mark).name for mark in range(game.rules.players)]
        assert (entry.winners, entry.rated) == (tuple(sorted(game.result.winners)), True)
        winners = {names[mark] for mark in entry.winners}
        found.append((" ".join(names), winners, entry.number, game.match.scores))
    assert found == [
        ("Bo Ann", {"Ann"}, 2, [1, 0, 0, 0]),
        ("Ann Owl", {"Ann"}, 1, [0, 0, 0, 0]),
        ("Owl Bo Ann", {"Ann", "Bo"}, 4, [1, 3, 1]),
        ("Ann Owl Bo", {"Owl", "Bo"}, 3, [1, 2, 0]),
        ("Bo Ann Owl", {"Ann", "Owl"}, 2, [0, 1, 0]),
        ("Owl Ann", {"Owl"}, 1, [0, 0]),  # Owl took X in Swap2.
    ]
