"""Clocks, in the real window. Their time is the driver's, so nothing here sleeps."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton

from tests.driver import settle
from tests.kinds import oracle
from tictac_desktop.controller.seats.kinds import allowance
from tictac_desktop.engine import PRESETS, Ending, Position, Result
from tictac_desktop.engine.clock import Limit, TimeControl
from tictac_desktop.engine.players import Helps, Person
from tictac_desktop.engine.rules import Feature
from tictac_desktop.storage.history.rows import Entry
from tictac_desktop.ui.history import texts

TURN, TOTAL = TimeControl(20, per_turn=True), TimeControl(60, increment=2)


def clocks(app):
    return [face.clock for face in app.cards.values()]


def test_a_total_runs_for_the_mover_and_gains_its_increment(app):
    app.seat("Fox", "Hare", clock=TOTAL)
    app.play("b2")
    app.wait(10)
    assert clocks(app) == ["1:02", "0:50"]
    app.play("a1")
    app.wait(3)
    assert clocks(app) == ["0:59", "0:52"]
    assert app.saved.played.millis == 10_000


def test_a_turn_covers_the_line_choice_and_running_out_loses(app):
    app.seat("Fox", "Hare", rules="line-choice", clock=TURN)
    app.play("a1 e e5 c")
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
    app.play("c3")
    app.wait(21)
    assert app.scores == [0, 1, 1]


def test_a_helped_player_has_twice_the_time(app):
    roster = app.session.roster
    roster.update(replace(roster.add(Person("Owl")), helps=Helps(time=True)))
    app.seat("Fox", "Owl", clock=TOTAL)
    assert clocks(app) == ["1:00", "2:00"]


@pytest.mark.parametrize(
    ("leave", "back"),
    [("pause", "Return"), ("new", "Esc"), ("lessons", "Ctrl+W"), ("settings", "Esc")],
)
@pytest.mark.one_case
def test_the_clock_stands_still_while_the_game_is_not_being_played(app, leave, back):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2 a1")
    app.wait(3)
    app.command(leave)
    app.wait(100)
    app.press(back)
    app.wait(1)
    assert clocks(app) == ["0:16", "0:20"]


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (("Fox", "Hare"), {}),
        (("Fox", "Hare", "Bear", "Owl"), {}),
        (("Fox", "Hare"), {"rules": "6x6", "even_start": True}),
        (("Fox", "Hare"), {"rules": "line-choice", "even_start": True}),
        ((1, "Fox"), {"rules": "6x6"}),
        ((1, 1, "Fox"), {"rules": "line-choice-3", "even_start": True}),
    ],
)
@pytest.mark.one_case
def test_no_clock_runs_until_a_person_has_moved(app, names, options):
    app.seat(*names, clock=TURN, show_threats=True, **options)  # So no newcomer is greeted.
    for _ in range(2):  # The first game, and the next.
        app.wait_until(lambda: app.turn.open)
        app.wait(100)
        assert (app.model.result, set(clocks(app))) == (None, {"0:20"})
        assert app.prompt.endswith("Then the clock starts.")
        app.play(str(app.model.position.legal_moves()[0]))
        app.wait_until(lambda: app.turn.open)
        app.wait(21)
        assert app.model.result.reason is Ending.TIME
        app.press("Return")


def test_no_clock_runs_on_a_set_up_or_once_the_first_move_is_taken_back(app):
    start = Position.from_setup(PRESETS["6x6"], {"a1": 0, "b2": 0}, to_move=1)
    app.activities.play(replace(app.session.choices.game_from(start, alone=True), clock=TURN))
    app.wait(100)
    app.play("c3")
    app.wait(5)
    assert sorted(clocks(app)) == ["0:15", "0:20"]
    app.push("Undo")
    app.wait(100)
    assert (app.model.result, clocks(app)) == (None, ["0:20", "0:20"])


@pytest.mark.parametrize("first", ["the timer", "a key"])
def test_sleep_or_a_stopped_process_pauses_and_is_not_charged(app, first):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2")
    app.wait(4)
    app.now += 3600
    app.activities.clock.timer.timeout.emit() if first == "the timer" else app.press("Left")
    app.wait(100)
    assert (app.prompt, clocks(app)) == ("Paused / Hare moves next.", ["0:20", "0:16"])
    app.press("Return")
    app.wait(1)
    assert clocks(app) == ["0:20", "0:15"]


def test_a_move_that_comes_straight_after_sleep_is_not_charged_for_it(app):
    app.seat("Fox", "Hare", clock=TOTAL)
    app.play("b2")
    app.wait(4)
    app.now += 3600
    app.activities.match_activity.take(app.model.position.legal_moves()[0])
    assert (app.saved.played.millis, app.prompt) == (4000, "Paused / Fox moves next.")


@pytest.mark.parametrize(("vanish", "left"), [("showMinimized", "0:16"), ("hide", "0:15")])
def test_a_window_that_is_out_of_sight_pauses(app, vanish, left):
    """Wayland does not tell of minimising, and there it is noticed at the next second."""
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2")
    app.wait(4.2)
    getattr(app.window, vanish)()
    settle()
    app.wait(100)
    app.window.present()
    assert (app.prompt, clocks(app)) == ("Paused / Hare moves next.", ["0:20", left])


def test_minimising_leaves_a_game_without_a_clock_alone(app):
    app.play("b2")
    app.window.showMinimized()
    assert not app.activities.match_activity.paused


def test_out_of_time_is_a_draw_where_the_other_cannot_win(app):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2 a1 c3 a3 a2 c2 b1 b3")
    app.wait(21)
    assert app.prompt == "It is a draw / Fox ran out of time, but nobody else could still win."
    assert (app.saved.result, app.scores) == (Result(None, Ending.TIME), [0, 0])
    entry = Entry.of(app.saved)
    assert (texts.result(entry), texts.reason(entry)) == (
        "Draw",
        "out of time, but no loss was possible",
    )


def marks_to_be_read(app):
    settle()
    names = (each.accessibleName() for each in app.window.findChildren(QAbstractButton))
    return sorted(name for name in names if name.endswith((", X", ", O")))


@pytest.mark.parametrize("resume", ["Return", "Space", "Ctrl+P", "click"])
@pytest.mark.one_case
def test_a_pause_between_people_covers_the_board(app, resume):
    app.seat("Fox", "Hare", clock=TURN, moves_shown=True)
    app.play("b2 a1")
    app.press("Ctrl+P")
    assert (app.page.board.isVisible(), app.page.side.move_card.isVisible()) == (False, False)
    assert (marks_to_be_read(app), app.window.focusWidget()) == ([], app.page.cover)
    app.type("c3")
    app.press("Ctrl+Z", "PgUp", "Ctrl+I", "Ctrl+E", "Ctrl+K", "Ctrl+Shift+A", "Ctrl+Shift+E")
    assert (app.moves, app.prompt) == ("b2 a1", "Paused / Fox moves next.")
    app.burst(app.page.cover) if resume == "click" else app.press(resume)
    assert (app.page.board.isVisible(), marks_to_be_read(app)) == (True, ["a1, O", "b2, X"])
    assert (app.turn.selection, app.game.helped) == (None, False)
    app.play("c3")
    assert app.moves == "b2 a1 c3"


def test_the_cover_stays_through_a_visit_elsewhere_and_is_not_on_a_lesson(app):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2")
    app.press("Ctrl+P", "Ctrl+L")
    assert app.page.board.isVisible()
    app.press("Ctrl+W", "Ctrl+N", "Esc")
    assert (app.page.board.isVisible(), app.window.focusWidget()) == (False, app.page.cover)


def test_a_pause_against_the_computer_leaves_the_board_on_show(app):
    app.seat("Fox", 1, clock=TURN)
    app.press("Ctrl+P")
    assert (app.activities.match_activity.paused, app.page.board.isVisible()) == (True, True)


def test_a_match_that_is_won_on_time_says_so(app):
    app.seat("Fox", "Hare", clock=TURN, goal=1)
    app.play("b2 a1")
    app.wait(21)
    assert app.prompt == "Hare wins the match! / Fox ran out of time. Final score: Hare 1, Fox 0."


def test_the_clock_waits_for_a_dialog_from_a_card(app):
    app.seat("Fox", "Hare", clock=TURN)
    app.play("b2 a1")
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
    app.wait_until(lambda: app.moves)
    app.activities.match_activity.take(app.model.position.legal_moves()[0])
    for _ in range(5):  # With no event handled, so that its answer cannot come.
        app.now += 1
        app.activities.clock.timer.timeout.emit()
    assert app.activities.clock.left(0) == 0
    app.wait_until(lambda: len(app.moves.split()) == 3)
    assert (app.model.result, app.activities.match_activity.paused) == (None, False)


def filling(rules):
    """Ever fuller boards: up to the last square, or else those of a long game."""
    if not rules.has(Feature.SETUP):
        return max((oracle.random_game(rules, seed) for seed in range(30)), key=len)[:-1]
    squares = rules.squares()
    return [Position.from_setup(rules, dict.fromkeys(squares[:n], 0)) for n in range(len(squares))]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("control", [TimeControl(60), TimeControl(60, 1)])
@pytest.mark.one_case
def test_the_computers_time_lasts_to_a_full_board(preset, control):
    rules, left = PRESETS[preset], 60.0
    for position in filling(rules)[:: rules.players]:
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

    for delay in (app.session.upkeep.delay, app.window.at_rest, app.page.side.idle):
        assert delay.isSingleShot()
        app.let_pass(delay)
    app.wait_until(lambda: not timers())
    app.wait(3)
    app.play("a1")
    assert app.saved.played.millis == 3000
