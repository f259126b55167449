"""Whole games and every control, through real events."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import LEFT, NO_KEYS
from tictac_desktop.engine import Rules, Square
from tictac_desktop.storage.user.settings import Placing
from tictac_desktop.ui.play.board.layers import Layer

TICKS = "The lines with a tick were safe to give."
GAMES = [
    (
        "3x3",
        "b2 a1 c1 a3 a2 c2 b1 b3 c3",
        "It is a draw / The board is full, and nobody has a run.",
    ),
    ("6x6", "a3 f6 b3 f4 d3 f2 c3", "Fox wins! / Hare could have blocked it on c3."),
    ("11x11", "a1 k11 a3 j10 a5 i9 a7 h8 a9 g7", "Hare wins! / Fox could have blocked it on g7."),
    ("line-choice", "a1 3 a3 1 b1 3 c3 c c1", f"Fox wins! / Fox needed C1. {TICKS}"),
    (
        "line-choice-3",
        "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2",
        f"Bear wins! / Bear needed D2. {TICKS}",
    ),
]


def is_square(move):
    return not (move.isalpha() or move.isdigit())


@pytest.fixture(scope="module")
def finger(qapp):
    return QTest.createTouchDevice()


@pytest.mark.parametrize(
    ("preset", "moves", "result", "way"),
    [
        # The short run has each game in two of the ways.
        pytest.param(*game, way, id=f"{game[0]}-{way}", marks=[pytest.mark.long] * ((i + j) % 2))
        for i, game in enumerate(GAMES)
        for j, way in enumerate(["click", "double-click", "touch", "keys"])
    ],
)
def test_a_whole_game(launch, finger, way, preset, moves, result):
    app = launch(preset)
    point = (lambda target: app.tap(target, finger)) if way == "touch" else app.click
    for move in moves.split():
        if way == "keys":
            app.play(move)
        elif way == "double-click":
            app.burst(move)
        else:
            point(move)
            if is_square(move) and preset not in ("3x3", "6x6"):
                point(app.page.prompt.button)
    assert (app.moves, app.prompt) == (moves, result)
    assert app.saved.position == app.model.position


def test_a_click_selects_and_a_slow_second_click_places(app):
    app.start("11x11")
    app.click("a1")
    app.click("b2")
    assert app.moves == ""
    assert app.prompt.endswith("b2 is selected. Click it again, or press Place.")
    app.click("b2")
    assert app.moves == "b2"


def test_place_is_never_a_dead_button(launch):
    app = launch("line-choice")
    app.push("Place")
    assert "Select a square first" in app.prompt
    app.play("c3")
    assert not app.page.prompt.button.isVisible()
    app.press("Right")
    app.push("Choose")
    assert app.moves == "c3 a"


def test_a_tap_on_another_header_offers_to_take_the_choice_back(launch):
    app = launch("line-choice")
    app.push("Hide warnings")
    app.play("c3 b")
    app.click("4")
    assert (app.moves, app.page.prompt.detail.text()) == (
        "c3 b",
        "Fox chose column B. Take that back?",
    )
    app.push("Choose row 4 instead")
    assert (app.moves, app.page.prompt.other.isVisible()) == ("c3 4", False)


def test_the_chooser_is_shown_in_their_own_colour(launch):
    app = launch("line-choice")
    app.play("c3")
    theme, parts = app.window.styling.theme, app.page.board.board.parts
    assert [part.arguments for part in parts if part.layer is Layer.LAST] == [theme.players[:1]]
    assert app.colour_at("a") == theme.at_night.players[1]
    assert app.page.prompt.grab().toImage().pixelColor(200, 1).name() == theme.players[0]


def test_the_last_mark_stays_ringed_while_a_line_is_chosen(app):
    app.start("line-choice", "c3 b b1 4")
    scene = app.page.board.board
    rings = [part.box for part in scene.parts if part.layer is Layer.LAST]
    assert rings == [scene.layout.box(Square(1, 0))]


@pytest.mark.parametrize(
    "cancel",
    [
        lambda app: app.press("Esc"),
        lambda app: app.click(app.page.board.viewport(), QPoint(1, 1)),
        lambda app: app.click(app.page, QPoint(2, 2)),
        lambda app: app.click(app.page.side.heading.title),
    ],
)
def test_cancelling_a_selection(app, cancel):
    app.start("11x11")
    app.click("b2")
    cancel(app)
    app.press("Return")
    assert app.moves == ""
    assert "Select a square first" in app.prompt


@pytest.mark.parametrize(
    ("moves", "target", "why"),
    [
        ("c3 b", "d4", "Hare must play in column B."),
        ("c3 3", "c3", "Square C3 is taken."),
        ("c3 3", "3", "Hare must place a mark on a square."),
        ("c3", "a1", "Fox must choose a line: click a letter or a number."),
        ("a1 a a2 a a3 a a4 a a5", "a", "There is no room in column A. Choose another line."),
        ("a1 3 a3 1 b1 3 c3 c c1", "e5", f"Fox needed C1. {TICKS}"),
    ],
)
@pytest.mark.one_case
def test_a_click_that_cannot_act_says_why(app, moves, target, why):
    app.start("line-choice", moves)
    app.click(target)
    assert (app.moves, app.page.prompt.detail.text(), app.dialog) == (moves, why, None)


@pytest.mark.parametrize("placing", Placing)
@pytest.mark.parametrize("clicks", [2, 3, 4])
@pytest.mark.one_case
def test_one_burst_of_clicks_makes_one_move_and_no_complaint(app, placing, clicks):
    app.session.stored_settings.change(placing=placing)
    app.start("line-choice")
    for move in ("c3", "b", "b2"):
        app.burst(move, clicks)
        assert app.turn.refused is None
    assert app.moves == "c3 b b2"


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_burst_on_the_last_move_does_not_start_the_rematch(app, clicks):
    app.session.stored_settings.change(placing=Placing.CONFIRM)
    app.start("3x3", "a1 a2 b1 b2")
    app.click("c1")
    app.burst(app.button("Place"), clicks)
    assert app.moves == "a1 a2 b1 b2 c1"
    app.push("Rematch")
    assert app.moves == ""


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_held_key_makes_one_move(app, key):
    app.start("3x3", "a1 a2 b1 b2")
    app.type("c1")
    for repeat in (False, True, True):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeat)
        QApplication.sendEvent(app.window.windowHandle(), event)
    assert app.moves == "a1 a2 b1 b2 c1"


@pytest.mark.parametrize(
    ("placing", "rules", "at_once"),
    [
        (Placing.AUTOMATIC, "3x3", True),
        (Placing.AUTOMATIC, "6x6", True),
        (Placing.AUTOMATIC, Rules(8, 7, 4), True),
        (Placing.AUTOMATIC, Rules(3, 9, 3), False),
        (Placing.AUTOMATIC, "11x11", False),
        (Placing.AUTOMATIC, "line-choice", False),
        (Placing.ONE_CLICK, "line-choice", True),
        (Placing.CONFIRM, "3x3", False),
    ],
)
@pytest.mark.one_case
def test_where_one_click_places_there_is_no_place_button(app, placing, rules, at_once):
    app.session.stored_settings.change(placing=placing, show_threats=True)
    app.start(rules)
    assert app.prompt.endswith("Click a square." if at_once else "Click a square, then Place.")
    app.press("Right")
    assert app.page.prompt.button.isVisible() != at_once
    app.press("Esc")
    app.click("a1")
    assert app.moves == ("a1" if at_once else "")


def test_a_double_click_that_slips_to_the_next_square_places_once(app):
    handle, here = app.point("a1")
    there = app.point("b1")[1]
    layout, viewport = app.page.board.board.layout, app.page.board.viewport()
    way = [QPoint(x, here.y()) for x in range(here.x(), there.x())]
    squares = [str(layout.move_at(QPointF(viewport.mapFrom(app.window, at)))) for at in way]
    edge = squares.index("b1")
    assert squares[edge - 1] == "a1"
    for point in way[edge - 1 : edge + 1]:
        QTest.mousePress(handle, LEFT, NO_KEYS, point, 10)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, point, 10)
    assert app.moves == "a1"


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_burst_that_wins_on_one_click_leaves_the_ending_on_show(app, clicks):
    app.start("3x3", "a1 a2 b1 b2")
    app.burst("c1", clicks)
    assert app.prompt == "Fox wins! / Hare could have blocked it on c1."


def test_arrows_choose_lines_and_keep_to_them(app):
    app.start("line-choice")
    app.press("Up", "Up", "Left", "Space")
    app.press("Right", "Right", "Return")
    app.press("Down", "Left", "Down", "Down", "Down", "Down", "Right", "Return")
    app.press("Left", "Down", "Down", "Return")
    assert app.moves == "b4 b b1 4"


def test_arrows_skip_a_full_line(app):
    app.start("line-choice", "b1 b b2 b b3 b b4 b b5")
    app.press("Right", "Right", "Return")
    assert app.moves.endswith("b5 c")


def test_typing(app):
    app.start(Rules(26, 26, 5))
    app.play("Z26 i10 ab2")
    app.type("c12")
    app.press("Backspace", "Return")
    assert app.moves == "z26 i10 b2 c1"
    app.play("c27")
    assert app.page.prompt.detail.text() == "There is no c27 on this board."


def test_headers_take_the_colour_of_the_next_player(app):
    app.start("line-choice-3", "a1 b b4")  # O chooses for the triangle.
    blue, _, green = app.window.styling.theme.at_night.players  # They stand on the night.
    tile, offered, chosen = "#fff9ec", "#c7fae3", "#b9fbe0"
    assert [app.colour_at(header) for header in ("a", "f", "3")] == [green] * 3
    app.hover("3")
    assert [app.colour_at(each) for each in ("3", "e3", "e4")] == [green, offered, tile]
    app.click("c")
    app.hover("3")
    assert [app.colour_at(each) for each in ("c", "c6", "e3")] == [green, chosen, tile]
    assert app.colour_at("3") != green
    app.burst("c1")
    assert (app.colour_at("c"), app.colour_at("c6")) == (blue, tile)  # Now for X.


def test_a_tap_leaves_no_preview_behind(app, finger):
    app.start("line-choice", "c3")
    app.tap("b", finger)
    app.play("b2")
    assert app.colour_at("b5") == "#fff9ec"


def test_the_prompt_says_when_nobody_can_win(app):
    app.start("3x3", "b2 a1 c1 a3 a2 c2 b1 b3")
    assert "Nobody can win" in app.prompt
