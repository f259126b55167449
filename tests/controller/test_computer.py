"""The computer's seats, with the real thinking process."""

import os
import signal

import pytest

from tests.driver import settle

SLOW = (None, 6)  # On a quiet 11×11 board level 6 uses all of its time.
QUIET = "f6 g7 a1 k11 a11 k1"


@pytest.fixture
def until_marks(app, qtbot):
    def wait(count):
        qtbot.waitUntil(lambda: app.model.position.marks >= count and app.turn.open, timeout=20_000)

    return wait


def test_people_alone_start_no_process(app):
    app.play("b2 a1")
    assert app.session.computer.thinker.process_id is None


def test_the_computer_places_and_chooses_in_two_steps(app, until_marks):
    app.start("line-choice", "c3", levels=(None, 1))
    steps = []
    app.model.moved.connect(lambda: steps.append(app.table.prompt.title.text()))
    app.play("b")
    until_marks(2)
    assert steps[:2] == [
        "Computer (Beginner) is thinking…",
        "Computer (Beginner) is choosing a line…",
    ]
    assert steps[2].startswith("Player 1, place your mark in ")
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
    app.session.computer.pace.setInterval(60_000)
    app.start("11x11", QUIET + " c3", levels=SLOW)
    app.burst("b2")
    assert app.table.prompt.detail.text() == "Wait for Computer (Master) to move."
    app.push("Move now")
    until_marks(8)
    assert app.model.position.marks == 8


@pytest.mark.parametrize("interrupt", ["undo", "new game", "look back"])
def test_a_stale_move_never_lands(app, until_marks, qtbot, interrupt):
    app.start("11x11", QUIET + " c3", levels=SLOW)
    assert app.session.computer.thinking
    if interrupt == "new game":
        app.start("11x11", QUIET + " c3")
    else:
        app.press("Ctrl+Z" if interrupt == "undo" else "PgUp")
    before = app.moves
    # Jobs are answered in order, so once this one is back the stale answer has come and gone.
    answers = []
    app.session.computer.thinker.ask("move", (app.model.position, 1, 0.1), answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=20_000)
    assert app.moves == before


def test_a_dead_process_is_replaced(app, until_marks):
    app.start("3x3", "b2", levels=(None, 1))
    until_marks(2)
    thinker = app.session.computer.thinker
    first = thinker.process_id
    os.kill(first, signal.SIGTERM)
    app.model.play(app.model.position.legal_moves()[0])
    until_marks(4)
    assert thinker.process_id not in (None, first)


def test_a_job_that_always_kills_its_process_pauses_the_game(app, qtbot):
    app.start("11x11", QUIET + " c3", levels=SLOW)
    app.session.computer.thinker.ask("no such task", (), print)
    qtbot.waitUntil(lambda: "keeps stopping" in app.notice, timeout=20_000)
    assert app.prompt.startswith("Paused")
    assert app.button("Resume").isEnabled()


def test_a_game_between_computers_can_be_paused_and_undone(app, qtbot):
    app.start("6x6", "c3 d4", levels=(1, 1))
    app.press("Ctrl+P")
    assert (app.moves, app.session.computer.thinking) == ("c3 d4", False)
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
    assert (again.prompt.startswith("Paused"), again.session.computer.thinking) == (True, False)
