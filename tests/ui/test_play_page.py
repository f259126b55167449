"""What stands around the board: faces, clocks, buttons, the prompt and the end of a game."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.driver import settle
from tictac_desktop.engine import parse_move
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.play.confetti import LARGE, SMALL

X_WINS, O_WINS = "a1 a2 b1 b2 c1", "a3 a1 c3 b1 b2 c1"
DRAW = "b2 a1 c1 a3 a2 c2 b1 b3 c3"


def moods(app):
    return [seat.mood for seat in app.cards.values()]


def buttons(widget):
    shown = (each for each in widget.findChildren(QAbstractButton) if each.isVisible())
    return {each.text() for each in shown} - {""}


def entries(menu):
    shown = (each for each in menu.actions() if each.isVisible())
    return [each.objectName() for each in shown if not each.isSeparator()]


@pytest.mark.long
def test_faces_follow_the_turn_and_the_result(app, motions):
    app.seat("Fox", "Hare")
    fox, hare = (app.session.roster.adopt(name).face for name in ("Fox", "Hare"))
    portrait = app.page.prompt.portrait
    assert (moods(app), portrait.face) == ([Mood.THINKING, Mood.CALM], fox)
    app.play("a1")
    assert (moods(app), portrait.face) == ([Mood.CALM, Mood.THINKING], hare)
    app.play("a2 b1 b2 c1")
    assert moods(app) == [Mood.GLAD, Mood.SAD]
    assert [each.face for each in app.page.side.result.faces.portraits if each.isVisible()] == [fox]
    motions.end()


def test_a_robot_has_its_face_and_the_name_of_its_level(app):
    app.seat("Fox", 3)
    assert (app.cards["Bolt"].face, app.cards["Bolt"].state) == ("bolt", "Steady · three stars")


def test_a_badge_is_the_players_stone_where_the_table_has_stones(app):
    app.start("15x15")
    badges = [card.portrait for card in app.page.side.scoreboard.cards[:2]]
    assert [each.badge[1] for each in badges] == ["", ""]
    app.session.stored_settings.change(board_look="wood")
    black, white = (QColor(each.badge[1]).lightness() for each in badges)
    assert (black < 80, white > 200) == (True, True)


def test_play_shows_undo_hint_and_more_which_holds_what_applies(app):
    def under_more():
        app.push("More")
        found = entries(menu := QApplication.activePopupWidget())
        menu.close()
        return found

    assert buttons(app.page) == {"Moves", "Undo", "Hint", "More"}
    assert under_more() == ["show_threats", "resign", "draw", "standings"]
    app.play("a1 b2")
    app.push("Undo")
    assert {"redo", "restart", "review"} < set(under_more())
    app.more("Redo")
    assert app.moves == "a1 b2"


def test_variations_and_labels_are_in_the_menu_only_while_exploring(app):
    theirs = {"previous_variation", "next_variation", "main_line", "delete_variation", "label"}

    def on_show():
        menus = (each.menu() for each in app.window.menuBar().actions())
        return theirs & {name for menu in menus for name in entries(menu)}

    app.play("a1 b2")
    assert on_show() == set()
    app.press("PgUp")
    assert on_show() == theirs
    app.press("End")
    app.play("c3")
    assert on_show() == set()


@pytest.mark.parametrize("command", ["lessons", "puzzles", "editor", "review"])
@pytest.mark.one_case
def test_home_is_one_click_from_whatever_has_the_board(app, command):
    app.play("a1")
    app.command(command)
    app.push("Home")
    assert app.window.pages.at_home


@pytest.mark.long
def test_a_clock_that_is_nearly_out_beats_once_a_second_and_rests_between(app, motions):
    app.seat("Fox", "Hare", clock=TimeControl(20, 0, True))
    app.play("a1")
    clock = app.page.side.scoreboard.cards[1].clock
    app.wait(9)
    motions.end()
    assert (clock.text, clock.hurry) == ("0:11", False)
    assert "Quick" not in app.prompt
    app.wait(2)
    assert app.prompt.endswith("Quick, your time is nearly up! Click a square.")
    assert clock.share == pytest.approx(0.45)
    assert (clock.text, clock.hurry, motions.running) == ("0:09", True, [clock.pulse])
    motions.end()
    picture = clock.grab().toImage()
    assert picture.pixelColor(clock.minimumWidth() // 2, 3).name() == app.window.styling.theme.bad


@pytest.mark.parametrize("size", [(1280, 800), (768, 384), (640, 400)])
@pytest.mark.long
def test_the_board_stays_put_and_the_prompt_stays_readable(launch, size):
    app = launch("line-choice", size=size)
    place, prompt = app.page.board.geometry(), app.page.prompt
    for move in ["a1", "3", "a3", "e5", "1", "b1", "3", "c3", "c", "c1"]:  # One of them is refused.
        app.play(move)
        assert app.page.board.geometry() == place
        assert min(each.font().pixelSize() for each in (prompt.title, prompt.detail)) >= 13
        assert prompt.detail.visibleRegion().boundingRect() == prompt.detail.rect()
    assert app.button("Rematch").visibleRegion().boundingRect() == app.button("Rematch").rect()


@pytest.mark.parametrize("animations", [True, False])
@pytest.mark.one_case
def test_a_match_gets_more_than_a_game_and_neither_delays_the_next(app, motions, animations):
    app.seat("Fox", "Hare", goal=2, animations=animations)
    confetti, seen = app.page.confetti, []
    for moves, onward in ((X_WINS, "Next game"), (O_WINS, "New match")):
        app.play(moves)
        card = app.page.side.result
        assert (buttons(app.page.prompt), buttons(card)) == (set(), {onward, "Review", "Standings"})
        seen.append((card.title.text(), confetti.count))
        app.push(onward)
        assert (app.moves, confetti.count, card.isVisible()) == ("", 0, False)
    assert seen == [("Fox wins!", SMALL * animations), ("Fox wins the match!", LARGE * animations)]


@pytest.mark.long
def test_confetti_flies_over_the_board_but_never_over_the_run(app, motions):
    app.seat("Fox", "Hare", goal=1)
    app.play(X_WINS)
    page, flight = app.page, app.page.confetti.flight
    flight.pause()
    motions.end()
    run = page.board.run_region().boundingRect().translated(page.board.pos())
    flight.setCurrentTime(1)
    bare_run, bare_board = (page.grab(box).toImage() for box in (run, page.board.geometry()))
    for time in range(1000, 2800, 200):
        flight.setCurrentTime(time)
        assert page.grab(run).toImage() == bare_run
        assert page.grab(page.board.geometry()).toImage() != bare_board


def test_a_finished_lesson_is_celebrated(app, motions):
    app.command("lessons")
    app.activities.activity.open(1)
    app.play("a2")
    assert (app.prompt.startswith("Lesson complete!"), app.page.confetti.count) == (True, SMALL)


@pytest.mark.long
def test_a_loss_to_the_computer_has_no_confetti_and_offers_to_see_why(app, motions):
    app.seat("Fox", 3)
    app.activities.computer.pace_ms = 60_000
    for move in O_WINS.split():
        app.activities.match_activity.take(parse_move(move))
    settle()
    assert (app.page.side.result.title.text(), app.page.confetti.count) == ("Bolt wins!", 0)
    app.push("See why")
    assert app.activities.activity.kind.name == "REVIEW"


def test_a_draw_shows_both_faces_and_nobody_is_sad(app):
    app.play(DRAW)
    assert sum(each.isVisible() for each in app.page.side.result.faces.portraits) == 2
    assert (Mood.SAD in moods(app), app.page.confetti.count) == (False, 0)


def test_the_moves_unfold_beneath_the_result_card(app):
    app.play(DRAW)
    app.push("Moves")
    moves = app.page.side.move_card.sheet.moves.viewport()
    for part in (moves, app.button("Rematch"), app.button("Undo")):
        assert part.visibleRegion().boundingRect() == part.rect()


def test_the_result_card_gives_way_to_a_look_back_and_returns(app):
    app.play(X_WINS)
    side = app.page.side
    app.press("PgUp")
    assert (side.result.isVisible(), side.scoreboard.isVisible()) == (False, True)
    app.push("Back to game")
    assert (side.result.score.isVisible(), side.scoreboard.isVisible()) == (True, False)
    assert buttons(app.page.prompt) == set()


def test_an_open_menu_stays_open_while_the_result_card_is_made_ready(app):
    app.play("b2")
    app.open_card("Hare")
    menu, side = QApplication.activePopupWidget(), app.page.side
    assert (menu.isVisible(), side.result) == (True, None)
    app.let_pass(side.idle)
    assert side.result is not None
    assert QApplication.activePopupWidget() is menu
