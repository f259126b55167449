"""What the running app keeps in the history. Its rooms are in test_history_rooms."""

import sqlite3
from contextlib import closing

import pytest

from tests.storage.games import game_of
from tictac_desktop.storage.history.database import History

X_WINS, DRAW = "a1 b1 a2 b2 a3", "b2 a1 a2 c2 b1 b3 c1 a3 c3"
NAMES = ("<b>Ann</b>", "Bo & %1", "")


@pytest.fixture
def history(folders):
    return History(folders.history)


def kept(history):
    """Whether each game is finished, and its number of marks, newest first."""
    entries = history.entries(history.ids())
    return [(entry.finished, len(entry.cells) - entry.cells.count(0)) for entry in entries]


def new_game(app):
    app.press("Ctrl+N", "Return")


@pytest.fixture
def room(app):
    """History, after a win for each person, a draw, and a game given up."""
    app.start("3x3", X_WINS, NAMES)
    app.start("3x3", "c3 " + X_WINS, NAMES)
    app.start("3x3", DRAW, (NAMES[0], ""), (None, 2))
    app.start("6x6", "a1 b2", NAMES)
    app.start("3x3")
    app.press("Ctrl+Shift+H")


def test_a_finished_game_is_kept_after_its_last_move_is_shown(app, history, qtbot):
    app.session.archive.delay.setInterval(50)
    app.play(X_WINS[:-3])
    app.model.play(app.model.position.play("a3").last_move)
    assert not history.path.exists()
    qtbot.waitUntil(lambda: kept(history) == [(True, 5)])
    app.press("Ctrl+Z")
    qtbot.waitUntil(lambda: kept(history) == [(False, 4)])
    app.press("Ctrl+Y", "Ctrl+R")
    assert kept(history) == [(True, 5)]


@pytest.mark.long
def test_a_game_that_ended_just_before_a_crash_is_kept_at_the_next_start(launch, history, qtbot):
    app = launch("3x3")
    app.play(X_WINS)
    app.close()
    history.path.unlink()  # As if it had been killed before writing there.
    launch().session.archive.delay.setInterval(0)
    qtbot.waitUntil(lambda: kept(history) == [(True, 5)])


def test_new_game_keeps_an_unfinished_game_without_asking(app, history):
    new_game(app)
    assert kept(history) == []
    app.play("a1 b2")
    new_game(app)
    assert (app.dialog, app.moves, kept(history)) == (None, "", [(False, 2)])


def test_a_lesson_is_never_kept(app, history):
    app.command("lessons")
    app.activities.activity.open(1)
    app.play("a2")
    assert app.model.result is not None
    app.close()
    assert kept(history) == []


def test_a_history_that_cannot_be_used_never_stops_play(app, history, folders):
    history.path.mkdir()
    folders.waiting.write_bytes(b"")  # Nor can a game wait.
    app.play("a1")
    new_game(app)
    assert "cannot keep it" in app.dialog.text()
    app.push("Keep playing")
    app.command("continue")
    app.play("b1 a2 b2 a3")
    app.press("Ctrl+R", "Ctrl+Shift+H")
    assert (app.game.begun, "cannot be opened" in app.notice) == (False, True)
    assert "cannot be opened" in app.window.pages.current.empty.text.text()
    app.press("Esc", "Ctrl+Q")
    assert "will be lost" in app.dialog.text()
    history.path.rmdir()
    app.push("Quit")
    app.close()
    assert kept(history) == [(True, 5)]


@pytest.mark.long
def test_a_game_that_met_a_lock_is_kept_later(app, history):
    history.keep(game_of("a1"))
    app.play(X_WINS)
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        app.press("Ctrl+R")
        assert "locked" in app.notice
    new_game(app)
    assert (sorted(kept(history)), app.notice) == ([(False, 1), (True, 5)], "")


@pytest.mark.long
def test_resuming_continues_the_same_row(app, room, history):
    app.push("Resume")
    assert (app.dialog, app.moves, app.saved.players[0].name) == (None, "a1 b2", NAMES[0])
    app.play("c3")
    new_game(app)
    assert kept(history) == [(False, 3), (True, 9), (True, 6), (True, 5)]


def test_exploring_a_reopened_game_leaves_its_result(app, room, history):
    app.press("Down", "Return", "Home")
    app.play("c3")
    new_game(app)
    assert kept(history) == [(False, 2), (True, 9), (True, 6), (True, 5)]
    assert len(history.load(history.ids()[1]).root.children) == 2


@pytest.mark.long
def test_undo_in_a_reopened_game_leaves_its_result(app, room, history):
    app.press("Down", "Down", "Return")
    assert app.page.side.move_card.sheet.explorer.isVisible()
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.model.position.marks == 4
    new_game(app)
    assert kept(history) == [(False, 2), (True, 9), (True, 6), (True, 5)]


def test_a_game_in_which_only_the_computer_has_moved_is_not_kept(app, history):
    app.start("line-choice", "c3 b", levels=(1, None))
    new_game(app)
    assert kept(history) == []


@pytest.mark.long
def test_a_copy_of_a_game_against_the_computer_names_it_and_counts_once(app, history):
    app.start("3x3", X_WINS, ("Ann", ""), (None, 2))
    app.press("Ctrl+C", "Ctrl+V")
    assert [player.name for player in app.saved.players] == ["Ann", "Computer (level 2)"]
    new_game(app)
    assert kept(history) == [(True, 5)]


def test_a_deleted_game_does_not_come_back_from_the_board(app, history):
    app.play(X_WINS)
    app.press("Ctrl+Shift+H", "Del")
    app.push("Delete")
    assert not app.game.begun
    app.close()
    assert kept(history) == []
