"""Exactly five, renju and Swap2, in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF

from tests.ui.test_coach import notes
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.ui.tables.grid import Grid

RENJU = Rules(15, 15, 5, variant="renju")
DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7"


def test_club_rules_are_out_of_sight_until_15x15_is_chosen(launch):
    app = launch()
    for button in ("Five in a row", "Options"):
        app.push(button)
    options = app.dialog.options
    for board, shown in (("11×11", False), ("15×15", True), ("11×11", False), ("15×15", True)):
        app.push(board)
        variants = "variant" in options.rows and options.rows["variant"].isVisible()
        assert (variants, len(options.rows["start"].chips) == 3) == (shown, shown)
    for chip in ("Renju", "Swap2", "Play"):
        app.push(chip)
    assert (app.game.rules, app.saved.swap2, app.page.side.heading.title.text()) == (
        RENJU,
        (),
        "Renju",
    )


@pytest.mark.parametrize(
    ("chip", "lesson"), [("Exactly five", "exact"), ("Renju", "renju"), ("Swap2", "swap2")]
)
@pytest.mark.one_case
def test_each_offers_its_lesson(launch, chip, lesson):
    app = launch()
    for button in ("Five in a row", "Options", "15×15", chip, "Done", "New to it? Take the lesson"):
        app.push(button)
    taking = app.activities.activity
    assert (taking.lesson.id, taking.step.id) == ("club", f"{lesson}/1")


@pytest.mark.long
def test_a_third_player_leaves_the_variant_behind(launch):
    app = launch()
    for button in ("Five in a row", "Computer: Pip"):
        app.push(button)
    app.set_options("15×15", "Renju", "Swap2", "Add another robot", "Add another robot")
    app.activities.computer.pace_ms = 60_000
    app.push("Play")
    assert (app.game.rules, app.game.swap2) == (replace(PRESETS["15x15"], players=3), None)


def test_a_forbidden_square_is_marked_and_says_why(app):
    app.start(RENJU, DOUBLE_THREE)
    assert [move for move, note in notes(app).items() if note.forbidden] == ["j8"]
    app.burst("j8")
    why = "X may not play j8: it makes two open threes."
    assert (app.moves, app.page.prompt.detail.text()) == (DOUBLE_THREE, why)
    assert app.button("j8, empty").accessibleDescription() == why


@pytest.mark.parametrize(("variant", "threats"), [("freestyle", ["f8"]), ("exact", [])])
def test_threats_know_that_six_is_no_win(app, variant, threats):
    app.press("Ctrl+T")
    app.start(replace(RENJU, variant=variant), "c8 a1 d8 a3 e8 a5 g8 a7 h8")
    assert list(notes(app)) == threats


@pytest.mark.parametrize(
    ("steps", "x"),
    [
        (["Take X"], "Hare"),
        (["Take O"], "Fox"),
        (["Place two more", "a1", "a2", "Take X"], "Fox"),
        (["Place two more", "a1", "a2", "Take O"], "Hare"),
    ],
)
@pytest.mark.one_case
def test_swap2_between_people(app, launch, steps, x):
    app.seat("Fox", "Hare", rules="15x15", swap2=True, clock=TimeControl(20, per_turn=True))
    app.play("h8")
    assert app.prompt == "Fox, place an O / 2 more marks, and then Hare picks a side."
    app.wait(100)
    app.play("h9 l12")
    app.burst("c3")
    assert app.prompt == "Hare, pick a side / Choose a side first."
    for step in steps:
        app.push(step) if " " in step else app.play(step)
    o = ({"Fox", "Hare"} - {x}).pop()
    assert app.prompt.startswith(f"{o}, place your mark / {x} plays X, and {o} plays O.")
    app.close()
    app = launch()
    assert app.seated == [x, o]
    app.command("resign")
    app.push("Give up")
    assert app.cards[x].score == 1
    app.press("Return")
    assert app.prompt.startswith("Hare, place an X")  # The opening passes on, whoever had X.


def test_undo_takes_a_choice_back_before_a_mark(app):
    app.seat("Fox", "Hare", rules="15x15", swap2=True)
    app.play("h8 h9 l12")
    app.push("Take X")
    app.play("g8")
    titles = []
    for key in ("Ctrl+Z",) * 3 + ("Ctrl+Y",):
        app.press(key)
        titles.append(app.page.prompt.title.text())
    assert titles == [
        "Fox, place your mark",
        "Hare, pick a side",
        "Fox, place an X",
        "Hare, pick a side",
    ]
    assert not app.window.commands["redo"].isEnabled()


def test_playing_on_from_before_the_choice_asks_for_it_again(app):
    app.seat("Fox", "Hare", rules="15x15", swap2=True)
    app.play("h8 h9 l12")
    app.push("Take X")
    app.play("g8")
    app.press("Home")
    app.play("a1")
    assert (app.prompt.startswith("Fox, place an O"), app.saved.swap2) == (True, ())


@pytest.mark.parametrize("table", [("Fox", 2), (2, "Fox")])
@pytest.mark.one_case
def test_the_computer_plays_swap2_from_either_seat(app, table):
    app.seat(*table, rules="15x15", swap2=True)
    if table[0] == "Fox":
        app.play("h8 h9 l12")
    app.wait_until(lambda: app.model.mover.is_person)
    if app.model.duty:
        app.push("Take X")
    app.wait_until(lambda: app.turn.open)
    assert (app.model.duty, app.saved.swap2 != (), app.model.position.marks >= 3) == (
        None,
        True,
        True,
    )


def test_only_large_boards_have_star_points():
    def star_points(rules):
        return Grid.fit(rules.columns, rules.rows, QRectF(0, 0, 500, 500), 0.03, 1).star_points()

    assert star_points(PRESETS["11x11"]) == []
    assert sorted(map(str, star_points(RENJU))) == ["d12", "d4", "h8", "l12", "l4"]
