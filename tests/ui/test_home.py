"""Home: who is playing, which game, and the options."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QSpinBox

from tictac_desktop.engine import PRESETS, Player, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Rotation

X_WINS = "a1 a2 b1 b2 c1"


@pytest.fixture
def app(launch):
    return launch()


def enter(app, field, text):
    field.setFocus()
    app.press("Ctrl+A")
    app.type(text)
    app.press("Tab")


def add(app, *names):
    for name in names:
        app.push("+ Add")
        app.type(name)
        app.press("Return")


@pytest.mark.parametrize("begin", [lambda app: app.press("Return"), lambda app: app.push("Start")])
def test_the_first_game_takes_one_key_or_one_click(app, begin):
    assert (app.dialog, app.home.doors.resume.isVisible()) == (None, False)
    begin(app)
    assert app.prompt.startswith("Player 1, place your mark / Player 1 starts, as X.")
    app.play("b2")
    assert (app.game.rules, app.game.players, app.moves) == (PRESETS["3x3"], (Player(),) * 2, "b2")


def test_a_launch_shows_home_until_there_is_a_game_to_go_on_with(app, launch):
    app.close()
    app = launch()
    assert app.window.pages.at_home
    app.seat("Fox", "Hare", goal=1)
    app.close()
    app = launch()
    app.play(X_WINS)
    app.close()
    assert launch().home.doors.resume.accessibleDescription() == "Fox won the match"


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "line-choice-3"])
def test_each_card_starts_its_preset(app, preset):
    app.click(app.home.games.cards[preset])
    app.press("Return")
    assert app.game.rules == PRESETS[preset]


def test_three_people_make_a_game_for_three_and_a_fourth_makes_a_queue(app):
    app.push("Line choice")
    add(app, "Fox", "Hare", "Bear")
    assert app.session.settings.rules == PRESETS["line-choice-3"]
    assert "turns" not in app.home.options.rows
    add(app, "Owl")
    assert app.session.settings.rules == PRESETS["line-choice"]
    assert app.home.options.rows["turns"].isVisible()
    app.push("Hare")
    app.push("Start")
    assert (app.game.rules, app.seated) == (PRESETS["line-choice-3"], ["Fox", "Bear", "Owl"])


def test_three_guests_can_play_line_choice(app):
    app.push("Line choice")
    app.push("Three at once")
    app.push("Start")
    assert (app.game.rules, app.seated[2]) == (PRESETS["line-choice-3"], "Player 3")


def test_the_last_choice_is_remembered(app, launch):
    add(app, "Fox", "Hare", "Bear", "Owl")
    for chip in ("6×6", "Everyone plays everyone", "First to 3", "Even start", "3 min + 2 s"):
        app.push(chip)
    app.push("Change who starts")
    app.close()
    app = launch()
    assert (
        app.home.summary.text()
        == "Fox, Hare, Bear and Owl. Hare starts.\nFirst to 3 · even start · 3 min + 2 s"
    )
    app.press("Return")
    game, match = app.game, app.game.match
    assert (game.rules, game.clock, app.seated) == (
        PRESETS["6x6"],
        TimeControl(180, 2),
        ["Hare", "Bear"],
    )
    assert (match.goal, match.rotation, match.even_start) == (3, Rotation.EVERYONE, True)


def test_fields_appear_only_when_asked_for_and_hold_only_possible_games(app):
    def fields():
        return [field for field in app.home.findChildren(QSpinBox) if field.isVisible()]

    app.push("11×11")
    assert fields() == []
    app.push("Custom")
    custom = app.home.fields
    enter(app, custom.columns, "1")
    enter(app, custom.rows, "3")
    assert (custom.rules(), len(fields())) == (PRESETS["3x3"], 3)
    custom.columns.setFocus()
    app.press("Ctrl+A")
    app.type("12")
    app.push("Start")  # Without leaving the field first.
    assert app.game.rules == Rules(12, 3, 3)


def test_any_board_goal_and_clock_can_be_typed(app):
    app.push("Line choice")
    options = app.home.options
    for row in ("Board", "Match", "Clock"):
        app.push(f"{row}: Other…")
    for field, text in (
        (options.columns, "7"),
        (options.wins, "12"),
        (options.rows["clock"].amount, "8"),
    ):
        enter(app, field, text)
    enter(app, options.rows["clock"].increment, "5")
    app.push("Start")
    assert (app.game.rules.columns, app.game.match.goal) == (7, 12)
    assert app.game.clock == TimeControl(480, 5)


def test_typed_choices_come_back_in_their_fields(launch):
    app = launch()
    rules, clock = Rules(7, 4, 3, line_choice=True), TimeControl(480, 5)
    app.session.stored_settings.change(rules=rules, goal=12, clock=clock)
    app.close()
    fields = launch().home.findChildren(QSpinBox)
    assert sorted(each.value() for each in fields if each.isVisible()) == [4, 5, 7, 8, 12]


def test_three_players_are_warned_of_a_small_board(app):
    app.push("Line choice")
    app.push("Three at once")
    for side, warned in (("5×5", False), ("4×4", True)):
        app.push(side)
        assert ("mostly draw" in app.home.summary.text()) == warned


def test_a_line_says_where_the_starter_is_proven_to_win(app):
    for card, said in (("3x3", False), ("6x6", True), ("11x11", False), ("line-choice", True)):
        app.click(app.home.games.cards[card])
        assert ("can force a win" in app.home.options.start_note.text()) == said


def test_the_computer_is_one_click_and_may_meet_another(app):
    app.push("Computer")
    assert app.home.summary.text().startswith("Player 1 against Dot.")
    app.push("Add another computer")
    assert app.home.summary.text().startswith("Dot against Dot 2.")
    app.push("Second: Master")
    app.push("Start")
    assert app.game.players == (Player(level=2), Player(level=6))


def test_the_first_choice_of_line_choice_offers_its_lesson(app):
    assert not app.home.lesson.isVisible()
    app.push("Line choice")
    app.push("New to it? Take the lesson")
    assert app.activities.activity.lesson.id == "line-choice"
    app.push("Close")
    assert not app.home.lesson.isVisible()


def test_a_visit_home_changes_nothing(app):
    app.seat("Fox", "Hare")
    app.play("b2")
    app.burst(app.button("Home"))  # Its second click falls on Continue.
    assert app.home.doors.resume.accessibleDescription() == "Hare to play · Fox and Hare"
    app.push("6×6")
    app.press("Esc")
    assert (app.moves, app.game.rules) == ("b2", PRESETS["3x3"])


def test_the_keyboard_reaches_everything_in_the_order_that_it_is_seen(app):
    add(app, "Owl", "Bear")
    reached = []
    for _ in range(30):
        app.press("Tab")
        widget = QApplication.focusWidget()
        reached += widget.group().buttons() if widget.group() else [widget]
    buttons = [each for each in app.home.findChildren(QAbstractButton) if each.isVisible()]
    assert set(buttons) <= set(reached)
    names = [each.accessibleName() or each.text() for each in reached]
    assert all(names)
    first = names.index("Bear")
    assert names[first : first + 4] == ["Bear", "Owl", "Computer", "+ Add"]


@pytest.mark.parametrize("size", [(640, 400), (768, 432)])
def test_start_stays_in_view_in_a_small_window(launch, size):
    app = launch(size=size)
    add(app, "Fox", "Hare", "Bear", "Owl")
    assert app.window.size().toTuple() == size
    for button in (app.home.start, app.home.doors.standings):
        assert button.visibleRegion().boundingRect() == button.rect()
