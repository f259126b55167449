"""Which games count, and for whom."""

import json
from dataclasses import replace

import pytest

from tests.storage.games import DATA
from tests.ui.test_files import through_dialog, title
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.players import Helps, Person, Player
from tictac_desktop.storage.history.database import Filter

X_WINS = "a1 a2 b1 b2 c1"


def counted(app):
    """The winner of each game in the standings, and whether it was rated."""
    app.session.archive.put_away()
    results = app.session.archive.history.results(Filter(imported=False))
    return [(game.players[game.winners[0]].person.name, game.rated) for game in results]


def test_a_friends_file_that_shares_a_name_counts_for_nobody(app):
    app.session.roster.add(Person("Fox"))
    app.open_file(DATA / "household" / "stranger.tictac")
    assert (app.game.imported, app.game.player(1).person.id, counted(app)) == (True, "", [])


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.long
def test_a_saved_game_that_is_finished_a_second_way_counts_once(app, tmp_path, deleted):
    app.seat("Fox", "Hare")
    app.play("a1 a2 b1 b2")
    through_dialog(app, "save", tmp_path / "ours")
    if deleted:
        app.session.archive.delete([app.game.id])
    for ending in ("c1", "c3 c2"):
        app.open_file(tmp_path / "ours.tictac")
        if app.dialog:
            app.push("Don’t save")
        app.play(ending)
        assert counted(app) == [("Fox", True)]
    assert (app.game.result.winner, app.page.side.heading.round.text()) == (1, "Game 1 · not rated")


def win_against_the_computer(app):
    fox = Player(app.session.roster.add(Person("Fox")))
    app.start("3x3", "a1 a2 b1 b2", levels=(None, 1))
    app.activities.match_activity.rename(0, fox)
    app.play("c1")


@pytest.mark.long
def test_undo_and_redo_of_a_win_leaves_it_rated_even_over_a_restart(app, launch):
    win_against_the_computer(app)
    app.press("Ctrl+Z", "Ctrl+Z")
    assert "not rated" in app.page.side.heading.round.text()
    app.close()
    app = launch()
    app.press("Ctrl+Y")
    assert not app.game.rated
    app.press("Ctrl+Y")
    assert (counted(app), app.page.side.heading.round.text()) == ([("Fox", True)], "Game 1")


@pytest.mark.long
def test_another_try_against_the_computer_is_not_rated_even_if_it_is_undone(app):
    win_against_the_computer(app)
    app.press("Ctrl+Z")
    app.activities.match_activity.take(app.model.position.play("c3").last_move)
    app.activities.match_activity.undo()
    app.play("c1")
    assert counted(app) == [("Fox", False)]


@pytest.mark.parametrize(
    ("helps", "clock", "rated"),
    [
        (Helps(threats=True), None, False),
        (Helps(hints=True), None, False),
        (Helps(time=True), TimeControl(60), False),
        (Helps(time=True), None, True),
    ],
)
@pytest.mark.one_case
def test_a_game_with_helps_is_not_rated_whatever_becomes_of_them(app, helps, clock, rated):
    roster = app.session.roster
    hare = roster.add(Person("Hare", helps=helps))
    app.seat("Fox", "Hare", clock=clock)
    assert app.game.rated == rated
    app.play("a1 a2")
    roster.update(replace(hare, helps=Helps()))
    app.play("b1 b2 c1")
    assert counted(app) == [("Fox", rated)]


@pytest.mark.long
def test_helps_that_are_given_after_a_game_leave_it_rated(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.session.roster.update(replace(app.session.roster.adopt("Hare"), helps=Helps(True)))
    assert counted(app) == [("Fox", True)]


def test_a_game_that_ends_before_its_first_move_is_not_rated(app):
    app.seat("Fox", "Hare")
    app.command("resign")
    app.push("Give up")
    assert counted(app) == [("Hare", False)]


def test_a_file_that_version_2_had_open_is_not_modified_by_the_upgrade(launch, folders):
    folders.data.mkdir()
    saved = (DATA / "versions" / "released-2" / "autosave.tictac").read_bytes()
    folders.autosave.write_bytes(saved)
    state = {"path": str(folders.data / "ours.tictac"), "game": json.loads(saved)["id"]}
    folders.open_file.write_text(json.dumps(state | {"native": True, "digest": "1255 facd20c4"}))
    for _ in range(2):
        app = launch()
        assert title(app) == "ours.tictac – TicTac"
        app.close()
