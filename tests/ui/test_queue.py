"""Skipping a turn, sitting out and coming back, by the names in the queue."""

from PySide6.QtWidgets import QApplication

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
