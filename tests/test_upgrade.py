"""The folders of version 1.0 open whole in the real app."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tictac_desktop.storage.formats import native
from tictac_desktop.storage.training import UNCLAIMED, Training

RELEASED = Path(__file__).parent / "data" / "versions" / "released-1"


@pytest.fixture(autouse=True)
def released(folders):
    shutil.copytree(RELEASED, folders.data)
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
