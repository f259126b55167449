"""The computer's seats, with the real thinking process."""

import os
import signal
import sys

import pytest
from PySide6.QtCore import QProcess

from tests.driver import settle
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.thinking.process import ThinkingProcess
from tictac_desktop.storage.formats import native

SLOW = (None, 6)  # On a quiet 11×11 board level 6 uses all of its time.
QUIET = "f6 g7 a1 k11 a11 k1"


def process_id(thinker):
    return next(filter(None, map(QProcess.processId, thinker.findChildren(QProcess))), None)


@pytest.fixture
def until_marks(app, qtbot):
    def wait(count):
        qtbot.waitUntil(lambda: app.model.position.marks >= count and app.turn.open, timeout=20_000)

    return wait


def test_people_alone_start_no_process(app):
    app.play("b2 a1")
    assert process_id(app.activities.computer.thinker) is None


def test_the_computer_places_and_chooses_in_two_steps(app, until_marks):
    app.start("line-choice", "c3", levels=(None, 1))
    steps = []
    app.activities.changed.connect(
        lambda change: Change.MOVE in change and steps.append(app.page.prompt.title.text())
    )
    app.play("b")
    until_marks(2)
    assert steps[:2] == [
        "Pip is thinking…",
        "Pip is choosing a line…",
    ]
    assert steps[2].startswith("Fox, place your mark in ")
    assert app.saved.position == app.model.position


def test_undo_returns_to_the_last_decision_of_a_person(app, until_marks):
    app.start("line-choice", "c3 b", levels=(None, 1))
    until_marks(2)
    played = app.moves
    app.press("Ctrl+Z")
    assert app.moves == "c3"
    app.press("Ctrl+Y")
    assert app.moves == played


def test_the_opening_move_of_the_computer_cannot_be_undone(app, until_marks):
    app.start("3x3", levels=(1, None))
    until_marks(1)
    assert not app.button("Undo").isEnabled()


def test_a_person_cannot_move_for_the_computer_but_can_hurry_it(app, until_marks):
    app.activities.computer.pace_ms = 60_000
    app.start("11x11", QUIET + " c3", levels=SLOW)
    app.burst("b2")
    assert app.page.prompt.detail.text() == "Wait for Sage to move."
    app.push("Move now")
    until_marks(8)
    assert app.model.position.marks == 8


@pytest.mark.parametrize("interrupt", ["undo", "new game", "look back", "home", "pause"])
def test_a_stale_move_never_lands(app, interrupt):
    app.start("11x11", QUIET + " c3", levels=SLOW)
    arrived = []
    app.activities.computer.thinker.findChild(ThinkingProcess).done.connect(arrived.append)
    if interrupt == "new game":
        app.start("11x11", QUIET + " c3")
    else:
        app.press(
            {"undo": "Ctrl+Z", "look back": "PgUp", "home": "Ctrl+N"}.get(interrupt, "Ctrl+P")
        )
    before = native.dumps(app.game), app.moves
    app.wait_until(lambda: arrived)
    assert (native.dumps(app.game), app.moves) == before


@pytest.mark.long
def test_the_answer_to_one_job_is_not_taken_for_that_to_the_next(app, qtbot):
    thinker, answers = app.activities.computer.thinker, []
    app.start("11x11", QUIET)
    thinker.ask("prepare", (app.game.rules,), print)
    app.wait_until(lambda: not thinker.busy)
    thinker.ask("move", (app.model.position, 6, 600.0), print)
    qtbot.wait(300)  # A job that has not begun is simply dropped.
    thinker.ask("prepare", (app.game.rules,), answers.append)
    app.wait_until(lambda: not thinker.busy)
    assert answers == [None]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a signal that freezes a process")
@pytest.mark.parametrize("hurried", [False, True])
def test_a_hung_process_is_replaced(app, until_marks, hurried):
    app.start("3x3", "b2", levels=(None, 1))
    until_marks(2)
    thinker = app.activities.computer.thinker
    first = process_id(thinker)
    os.kill(first, signal.SIGSTOP)
    app.play(str(app.model.position.legal_moves()[0]))
    assert 5000 < thinker.watchdog.interval() < 10_000
    if hurried:
        app.push("Move now")
        assert thinker.watchdog.interval() == 2000
    thinker.watchdog.setInterval(1)
    until_marks(4)
    assert (process_id(thinker) != first, thinker.watchdog.isActive()) == (True, False)


def test_a_process_that_is_slow_to_start_is_not_taken_for_hung(app):
    thinker, answers = app.activities.computer.thinker, []
    thinker.ask("prepare", (app.game.rules,), answers.append, patience=0.001)
    first = process_id(thinker)
    app.wait_until(lambda: not thinker.busy)
    assert (answers, process_id(thinker)) == ([None], first)


@pytest.mark.parametrize("visit", ["lessons", "puzzles", "review", "new"])
@pytest.mark.one_case
def test_a_paused_game_stays_paused_through_a_visit_elsewhere(app, visit):
    app.start("11x11", QUIET + " c3", levels=SLOW)
    app.press("Ctrl+P")
    app.command(visit)
    app.command("continue")
    assert (app.prompt.startswith("Paused"), app.thinking) == (True, False)


def test_a_dead_process_is_replaced(app, until_marks):
    app.start("3x3", "b2", levels=(None, 1))
    until_marks(2)
    thinker = app.activities.computer.thinker
    first = process_id(thinker)
    os.kill(first, signal.SIGTERM)
    app.model.play(app.model.position.legal_moves()[0])
    until_marks(4)
    assert process_id(thinker) not in (None, first)


def test_a_job_that_always_kills_its_process_pauses_the_game(app, qtbot):
    app.start("11x11", QUIET + " c3", levels=SLOW)
    app.activities.computer.thinker.ask("no such task", (), print)
    qtbot.waitUntil(lambda: "keeps stopping" in app.notice, timeout=20_000)
    assert app.prompt.startswith("Paused")
    assert app.button("Resume").isEnabled()


@pytest.mark.long
def test_a_game_between_computers_can_be_paused_and_undone(app, qtbot):
    app.activities.computer.pace_ms = 60_000
    app.start("6x6", levels=(1, 1))
    app.press("Ctrl+P")
    assert (app.moves, app.thinking) == ("", False)
    app.activities.computer.pace_ms = 0
    app.push("Resume")
    qtbot.waitUntil(lambda: app.model.result is not None, timeout=20_000)
    marks = app.model.position.marks
    app.press("Ctrl+Z")
    settle()
    assert app.prompt.startswith("Paused")
    assert app.model.position.marks == marks - 1


def test_a_move_taken_back_between_computers_still_waits_after_a_restart(app, launch):
    app.start("6x6", "c3 d4", levels=(1, 1))
    app.press("Ctrl+Z")
    app.close()
    again = launch()
    assert (again.prompt.startswith("Paused"), again.thinking) == (True, False)
