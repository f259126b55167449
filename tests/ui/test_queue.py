"""Skipping a turn, sitting out and coming back, by the names in the queue."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.driver import settle

X_WINS = "a1 a2 b1 b2 c1"


def row_of(app, name):
    return next(row for row in app.page.side.league.rows if row.name.text() == name)


def pick(app, name, entry):
    app.click(row_of(app, name))
    app.choose(entry)


def test_a_skipped_turn_comes_round_again_even_after_a_restart(app, launch):
    app.seat("Fox", "Hare", "Bear", "Owl")
    pick(app, "Bear", "Skip a turn")
    assert app.page.side.league.next_up.text() == "Next up: Owl"
    assert row_of(app, "Bear").accessibleName() == "Bear, 0 wins, skips a turn"
    app.play(X_WINS)
    app.close()
    app = launch()
    app.push("Next game")
    assert app.seated == ["Owl", "Fox"]
    assert app.page.side.league.next_up.text() == "Next up: Bear"


def test_sitting_out_gives_up_a_game_that_has_not_begun_but_never_one_that_has(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    pick(app, "Hare", "Sit out")
    assert app.seated == ["Fox", "Bear"]
    app.play("a1")
    pick(app, "Fox", "Sit out")
    assert (app.seated, app.moves) == (["Fox", "Bear"], "a1")

    app.click(row_of(app, "Owl"))
    menu = QApplication.activePopupWidget()
    assert [entry.isEnabled() for entry in menu.actions()] == [False, False]  # It takes two.
    menu.close()
    pick(app, "Hare", "Come back")
    app.play("a2 b1 b2 c1")
    app.push("Next game")
    assert (sorted(app.seated), app.scores) == (["Hare", "Owl"], [1, 0, 0, 0])


def test_the_keyboard_reaches_every_name_through_who_is_next(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.page.side.scoreboard.cards[1].setFocus()
    app.press("Tab")
    assert app.window.focusWidget().accessibleName() == "Next up: Bear"
    app.window.focusWidget().click()
    app.choose("Bear", "Sit out")
    assert app.game.match.away == (2,)
    app.page.side.league.top.setFocus()
    app.press("Tab")
    assert app.window.focusWidget() is row_of(app, "Fox")


def test_the_names_stand_in_the_order_of_their_turns(app):
    app.seat("Fox", "Hare", "Bear", "Owl", "Pig")
    app.play(X_WINS)
    app.push("Next game")
    pick(app, "Pig", "Sit out")
    assert [(row.name.text(), row.state.text()) for row in app.page.side.league.rows[:5]] == [
        *(("Fox", "playing"), ("Bear", "playing"), ("Owl", "next"), ("Hare", ""), ("Pig", "away"))
    ]


def test_someone_can_leave_between_games(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.play(X_WINS)
    app.push("Next up: Bear and Fox")
    app.choose("Bear", "Sit out")
    assert app.page.side.league.next_up.text() == "Next up: Owl and Fox"
    app.push("Next game")
    assert app.seated == ["Owl", "Fox"]


def test_a_row_loses_the_pointers_wash_when_the_pointer_leaves_for_its_menu(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    row = row_of(app, "Bear")

    def on_screen():
        image = app.window.screen().grabWindow(app.window.winId()).toImage()
        return image.pixel(row.mapTo(app.window, QPoint(3, row.height() // 2)))

    app.hover(app.page.prompt)
    plain = on_screen()
    app.hover(row)
    assert on_screen() != plain
    app.click(row)
    menu = QApplication.activePopupWidget()
    app.hover(menu)
    menu.close()
    settle()
    assert on_screen() == plain


def test_long_names_are_all_next_up_and_have_their_faces_in_the_menu(launch):
    app = launch("3x3", size=(1280, 732))
    app.seat("Grandma Josephine", "Hare", "Uncle Bartholomew")
    app.play(X_WINS)
    league = app.page.side.league
    assert all(name in league.next_up.shown_text() for name in ("Uncle Bar", "Grandma Jo"))
    app.click(league.top)
    menu = QApplication.activePopupWidget()
    faces = {entry.text(): menu.faces[entry][0] for entry in menu.actions()}
    menu.close()
    assert faces == {each.name: each.person.face for each in app.game.match.players}
