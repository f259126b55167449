"""Clocks, in the real window. Their time is the driver's, so nothing here sleeps."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer

from tictac_desktop.controller.seats.kinds import allowance
from tictac_desktop.engine import PRESETS, Ending, Position, Result
from tictac_desktop.engine.clock import Limit, TimeControl
from tictac_desktop.engine.players import Helps

TURN, TOTAL = TimeControl(20, per_turn=True), TimeControl(60, increment=2)


def clocks(app):
    return [face.clock for face in app.cards.values()]


def test_a_total_runs_for_the_mover_and_gains_its_increment(app):
    app.seat("Fox", "Hare", clock=TOTAL)
    app.wait(10)
    assert clocks(app) == ["0:50", "1:00"]
    app.play("b2")
    app.wait(3)
    assert clocks(app) == ["0:52", "0:57"]
    assert app.saved.played.millis == 10_000


def test_a_turn_covers_the_line_choice_and_running_out_loses(app):
    app.seat("Fox", "Hare", rules="line-choice", clock=TURN)
    app.wait(12)
    app.play("c3")
    app.wait(7.9)
    assert (clocks(app), app.model.result) == (["0:01", "0:20"], None)
    app.wait(0.2)
    assert (app.prompt, clocks(app)[0]) == ("Hare wins! / Fox ran out of time.", "0:00")
    assert app.saved.result == Result(1, Ending.TIME)
    app.push("Undo")
    assert (app.model.result, clocks(app)[0]) == (None, "0:08")


def test_when_one_of_three_runs_out_the_others_score(app):
    app.seat("Fox", "Hare", "Bear", rules="line-choice-3", clock=TURN)
    app.wait(21)
    assert app.scores == [0, 1, 1]


def test_a_helped_player_has_twice_the_time(app):
    roster = app.session.roster
    roster.update(replace(roster.add("Owl"), helps=Helps(time=True)))
    app.seat("Fox", "Owl", clock=TOTAL)
    assert clocks(app) == ["1:00", "2:00"]


@pytest.mark.parametrize(
    ("leave", "back"),
    [("pause", "Return"), ("new", "Esc"), ("lessons", "Ctrl+W"), ("settings", "Esc")],
)
def test_the_clock_stands_still_while_the_game_is_not_being_played(app, leave, back):
    app.seat("Fox", "Hare", clock=TURN)
    app.wait(3)
    app.command(leave)
    app.wait(100)
    app.press(back)
    app.wait(1)
    assert clocks(app) == ["0:16", "0:20"]


def test_with_a_queue_the_clock_waits_for_people_to_sit_down(app):
    app.seat("Fox", "Hare", "Bear", "Owl", clock=TURN)
    app.wait(100)
    assert app.prompt == "Fox and Hare, are you ready? / Fox starts, as X. The clock is waiting."
    app.push("Start")
    app.wait(21)
    app.push("Next game")
    app.wait(100)
    assert (app.model.result, clocks(app)) == (None, ["0:20", "0:20"])
    app.play("b2")  # A move says "ready" too.
    app.wait(5)
    assert sorted(clocks(app)) == ["0:15", "0:20"]


def test_a_match_that_is_won_on_time_says_so(app):
    app.seat("Fox", "Hare", clock=TURN, goal=1)
    app.wait(21)
    assert app.prompt == "Hare wins the match! / Fox ran out of time. Final score: Hare 1, Fox 0."


def test_the_clock_waits_for_a_dialog_from_a_card(app):
    app.seat("Fox", "Hare", clock=TURN)
    app.open_card("Fox")
    app.choose("Name, colour and helps…")
    app.wait(100)
    assert clocks(app) == ["0:20", "0:20"]


def test_looking_back_gains_no_time(app):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2")
    app.press("PgUp")
    app.wait(21)
    assert (app.moves, app.model.result) == ("b2", Result(0, Ending.TIME))


def test_a_clock_survives_a_restart_and_waits_to_be_resumed(app, launch):
    app.seat("Fox", "Hare", clock=TOTAL)
    app.play("b2")
    app.wait(7)
    assert 5000 <= app.saved.spent <= 7000  # What a crash would leave.
    app.close()
    app = launch()
    app.wait(100)
    assert (app.prompt, clocks(app)) == ("Paused / Hare moves next.", ["1:02", "0:53"])
    app.play("a1")
    app.wait(1)
    assert clocks(app) == ["1:01", "0:55"]


def test_the_computer_never_loses_on_time(app):
    app.seat(6, "Fox", rules="11x11", clock=TimeControl(1, per_turn=True))
    app.now += 100  # As if the machine had slept.
    app.stage.clock.timer.timeout.emit()
    app.wait_until(lambda: app.moves)
    assert app.model.result is None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("control", [TimeControl(60), TimeControl(60, 1)])
def test_the_computers_time_lasts_to_a_full_board(preset, control):
    rules, left = PRESETS[preset], 60.0
    squares = rules.squares()
    for marks in range(0, len(squares), rules.players):
        position = Position.from_setup(rules, dict.fromkeys(squares[:marks], 0))
        for _ in range(1 + rules.line_choice):
            left -= allowance(position, Limit(1.9, left, control)) + 0.02
        assert left > 0
        left += control.increment


def test_a_game_without_a_clock_sets_no_timer(app):
    app.play("b2")
    app.window.save_geometry()

    def timers():
        owners = (app.session, app.desktop, app.window)
        return [timer for each in owners for timer in each.findChildren(QTimer) if timer.isActive()]

    app.wait_until(lambda: not timers())
    app.wait(3)
    app.play("a1")
    assert app.saved.played.millis == 3000
