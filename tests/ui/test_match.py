"""Undo, the score, rematches, and variations."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tictac_desktop.storage.formats.records import read_text

X_WINS = "a1 a2 b1 b2 c1"
DRAW = "b2 a1 c1 a3 a2 c2 b1 b3 c3"


def scores(app):
    cards = [card.seat for card in app.cards_on_show]
    draws = app.page.side.heading.round.text().partition(" · ")[2]
    return [(face.name, face.mark, str(face.score)) for face in cards], draws


def click_row(app, row, x=80):
    moves = app.page.side.move_card.sheet.moves
    app.click(moves.viewport(), QPoint(x, moves.visualRect(moves.rows.index(row)).center().y()))


def test_undo_and_redo_go_through_placements_and_line_choices(launch):
    app = launch("line-choice")
    app.play("c3 b b2")
    seen = []
    for step, text in [(app.push, "Undo")] * 3 + [(app.more, "Redo")] * 3:
        step(text)
        seen.append(app.moves)
    assert seen == ["c3 b", "c3", "", "c3", "c3 b", "c3 b b2"]
    assert not app.window.commands["redo"].isEnabled()


def test_a_result_is_scored_once_and_undo_takes_it_back(app):
    app.play(X_WINS)
    for key, points in [("Ctrl+Z", "0"), ("Ctrl+Y", "1"), ("Ctrl+Z", "0")]:
        app.press(key)
        assert scores(app)[0][0] == ("Fox", 0, points)
    app.play("c3 c2")
    assert scores(app) == ([("Fox", 0, "0"), ("Hare", 1, "1")], "")


@pytest.mark.long
def test_a_rematch_passes_x_on_and_scores_follow_the_people(app):
    app.start("3x3", X_WINS, names=("Ann", "Bo"))
    app.push("Rematch")
    assert app.prompt.startswith("Bo, place your mark")
    app.play(DRAW)
    assert scores(app) == ([("Ann", 1, "1"), ("Bo", 0, "0")], "1 draw")
    app.press("Return")
    app.play(X_WINS)
    assert scores(app) == ([("Ann", 0, "2"), ("Bo", 1, "0")], "1 draw")


def test_x_goes_round_three_players(app):
    app.start("line-choice-3", "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2")
    app.push("Rematch")
    assert scores(app)[0] == [("Fox", 2, "0"), ("Hare", 0, "0"), ("Bear", 1, "1")]


def test_a_click_in_the_list_shows_that_position(app):
    app.start("line-choice", "c3 b b2 4 a4")
    app.push("Moves")
    click_row(app, 1)
    assert app.moves == "c3 b b2"
    click_row(app, 0, x=170)
    assert app.moves == "c3 b"
    app.push("Back to game")
    assert app.moves == "c3 b b2 4 a4"


def test_someone_who_only_undoes_never_meets_a_variation(app):
    app.play("a1 a2 b1")
    app.press("Ctrl+Z", "Ctrl+Z")
    app.play("c3")
    assert not app.exploring
    assert not app.window.commands["redo"].isEnabled()
    assert app.saved.position == app.model.position


def test_exploring_a_finished_game_keeps_its_result(app):
    app.play(X_WINS)
    app.press("PgUp")
    app.play("c3 c2")
    assert app.prompt.startswith("Hare wins")
    app.command("main_line")
    assert [score for _, _, score in scores(app)[0]] == ["1", "0"]
    assert app.saved.outcome.winner == 0
    assert " ".join(map(str, app.saved.position.moves)) == "a1 a2 b1 b2 c3 c2"
    app.push("Back to game")
    assert app.moves == X_WINS


def test_playing_from_an_earlier_position_destroys_nothing(app):
    app.play("a1 a2 b1 b2")
    app.press("Home", "PgDown")
    app.play("a2")  # The same move again only steps forward.
    assert app.model.browsing
    app.play("c3")
    assert not app.model.browsing
    assert app.page.side.move_card.sheet.explorer.count.text() == "Variation 2 of 2"
    app.press("Ctrl+C")
    assert read_text(QApplication.clipboard().text()).games[0].position == app.model.position
    app.push("Previous Variation")
    app.push("Go to End")
    assert app.moves == "a1 a2 b1 b2"


def test_deleting_a_variation_asks_and_spares_the_game(app):
    app.play(X_WINS)
    assert not app.window.commands["delete_variation"].isEnabled()
    app.press("Home")
    app.play("b2 c3")
    app.command("delete_variation")
    assert app.dialog.text() == "Delete this variation of 2 moves?"
    app.push("Delete")
    assert app.moves == ""
    assert len(list(app.saved.root.walk())) == 6


def test_a_comment_is_kept_and_shown_as_text(app):
    app.play("b2")
    app.press("Ctrl+K")
    app.type("<b>good</b> &")
    app.press("Esc")
    assert app.saved.played.comment == "<b>good</b> &"
    assert app.page.side.move_card.sheet.explorer.comment.isVisible()
    assert app.page.side.move_card.sheet.explorer.comment.toPlainText() == "<b>good</b> &"
    app.play("a1")
    app.press("Ctrl+K")
    comment = app.page.side.move_card.sheet.explorer.comment
    assert (app.moves, comment.isVisible(), comment.toPlainText()) == ("b2 a1", True, "")


def test_the_end_of_a_variation_does_not_pass_for_the_result(app):
    app.play("a1 b1 a2 b2 a3")
    app.press("PgUp")
    app.play("c1 b3")
    assert "Hare wins" in app.prompt
    assert "Only in this variation" in app.prompt
