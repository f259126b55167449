"""Review, in the real window and with the real coach."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.test_coach import notes, steps
from tests.ui.test_files import through_dialog
from tictac_desktop.engine.threats import safe_line_counts

GAME = "b2 a2 a1 c3 c1 b1 a3"
MISSED_BLOCK = "a1 b2 b1 c3 c1"


def review(app):
    app.command("review")
    app.wait_until(lambda: app.activities.activity.review)
    return app.activities.activity


def row(view, number):
    view.scrollTo(index := view.model().index(number, 0))
    return view.viewport(), view.visualRect(index).center()


def card(app):
    return app.page.coach.heading.text(), app.page.coach.speech.text.text()


def flagged(app):
    return {move: note.right for move, note in notes(app).items() if note.right is not None}


def open_moment(app, move):
    """By its badge on the graph."""
    graph = app.page.coach.graph
    *_, moment = (each for each in app.activities.activity.moments if str(each.played) == move)
    app.click(graph, graph.badge(moment).center().toPoint())
    return moment


def test_a_moment_is_told_replayed_and_tried(app):
    app.seat("Fox", "Hare")
    app.play(MISSED_BLOCK)
    activity, panel = review(app), app.page.coach
    assert activity.finding is activity.review.moments[0]
    assert (panel.details.isVisible(), panel.best.isVisible()) == (False, False)
    open_moment(app, "c3")
    assert card(app) == ("Hare missed a block", "Fox could finish on c1.")
    assert (flagged(app), steps(app)) == ({"c3": False, "c1": True}, [])
    app.push("Show me")
    assert app.prompt.startswith("What c3 allowed / Fox plays c1 and wins.")
    assert (flagged(app), steps(app)) == ({"c3": False, "c1": True}, ["c1"])
    app.press("Right")
    assert app.prompt == "c1 is better / Hare blocks on c1. Now Hare can hold a draw."
    assert (flagged(app), steps(app), app.moves) == ({"c1": True}, [], "a1 b2 b1 c3")
    app.press("Left")
    assert app.prompt.startswith("What c3 allowed")
    while activity.replaying:
        app.press("Return")
    app.push("Try it yourself")
    app.play("c1")
    app.wait_until(lambda: app.model.position.marks == 5)
    assert app.prompt == "Yes, that was the better move! / Hare, place your mark"
    assert (panel.triumph.isVisible(), panel.triumph.face.face) == (True, "hare")
    app.push("Undo")
    assert ("Yes" in app.prompt, panel.triumph.isVisible()) == (False, False)
    app.push("Back")
    assert card(app)[0] == "Hare missed a block"
    app.push("Close")
    assert (app.moves, app.scores, app.game.helped) == (MISSED_BLOCK, [1, 0], False)
    assert len(list(app.saved.root.walk())) == 6


def test_praise_has_the_star_and_details_has_the_rest(app):
    app.seat("Fox", "Hare")
    app.play(GAME)
    activity, panel = review(app), app.page.coach
    details, best, better = panel.details, panel.best, str(activity.finding.better)
    assert (app.moves, any(note.starred for note in notes(app).values())) == ("b2 a2", False)
    for _ in activity.review.moments:
        app.push("Next moment")
    starred = [move for move, note in notes(app).items() if note.starred]
    assert (card(app)[0][:10], starred, flagged(app)) == ("Well found", app.moves.split()[-1:], {})

    app.push("Details")
    icons = {each.heading: each.icon for each in details.findings.entries}
    assert (icons["Move 2, a2 · Hare"], icons["Move 5, c1 · Fox"]) == ("mistake", "star")
    app.click(*row(details.findings, 0))
    app.press("Right", "Right", "Left")
    assert app.moves == "b2 a2 a1"
    viewport, keys = app.page.board.viewport(), Qt.KeyboardModifier.NoModifier
    turn = QPoint(), QPoint(0, 60), Qt.MouseButton.NoButton, keys, Qt.ScrollPhase.NoScrollPhase
    for _ in range(2):  # One notch, as a touchpad sends it.
        QApplication.sendEvent(viewport, QWheelEvent(QPointF(), QPointF(), *turn, False))
    assert app.moves == "b2 a2"

    app.wait_until(lambda: app.activities.adviser.best and not app.activities.adviser.thinker.busy)
    assert (best.caption.text(), best.list.entries[0].figure) == ("Best moves instead", "draws")
    listed = [entry.heading for entry in best.list.entries]
    assert (listed[0], "a2" in listed) == (better, False)
    app.click(*row(best.list, 0))
    line = steps(app)
    assert (app.page.board.board.picture.position.marks, line[0]) == (1, better)
    app.push("Keep it")
    assert [str(move) for move in app.saved.root.children[0].children[1].end().moves()[1:]] == line
    assert (notes(app)["a2"].branch, notes(app)[line[0]].branch) == ("a", "b")
    app.click(line[0])
    assert app.page.prompt.title.text() == "Variation, move 2"
    details.tabs.setCurrentIndex(1)
    app.click(*row(details.moves, 0))
    assert app.moves == "b2"


def test_a_game_without_a_fault_is_told_so(app):
    app.play("b2 a1")
    review(app)
    assert card(app) == ("Well played!", "I found no mistake in this game.")


@pytest.mark.parametrize("on_board", [True, False])
def test_a_comment_made_in_a_review_stays_with_its_game(app, on_board):
    app.play(GAME)
    game_id = app.game.id
    if on_board:
        app.command("review")
    else:
        app.press("Return")
        app.command("history")
        app.push("Review")
    app.press("Ctrl+K")
    app.type("Oops")
    app.close()
    kept = app.session.archive.history.load(game_id)
    assert [node.comment for node in kept.root.walk() if node.comment] == ["Oops"]


def test_a_loser_of_three_sees_the_line_that_was_not_safe(app):
    app.start("line-choice-3", "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2", ("Fox", "Hare", "Owl"))
    activity = review(app)
    assert {each.player for each in activity.review.moments} <= {0, 1}
    for moment in activity.review.moments:
        while activity.replaying:
            ghosts = [move for move in steps(app) if len(move) > 1]
            assert (len(ghosts) <= 3, flagged(app)[str(moment.better)]) == (True, True)
            app.press("Return")
        if activity.moments[1:]:
            app.push("Next moment")
    open_moment(app, "2")
    assert card(app) == ("Row 2 was not safe to give", "Owl could finish on A2 and D2.")
    assert [notes(app)[square].threats for square in ("a2", "d2")] == [(2,), (2,)]
    shown = tuple(int(figure.text()) for *_, figure in app.page.coach.counts.rows)
    assert shown == safe_line_counts(activity.sketch.end)


def test_an_exported_sgf_carries_the_review(app, tmp_path):
    app.seat("Fox", "Hare")
    app.play(MISSED_BLOCK)
    review(app)
    app.push("Close")
    through_dialog(app, "export_sgf", tmp_path / "game.sgf")
    comment = "W[ca]C[Hare missed a block\nFox could finish on c1.\nBetter: c1]"
    assert comment in (tmp_path / "game.sgf").read_text(encoding="utf-8")
    assert not any(node.comment for node in app.game.root.walk())


def test_a_mistake_comes_back_as_a_puzzle_for_whoever_made_it(app, launch):
    app.seat("Fox", "Hare")
    app.play(GAME)
    activity = review(app)
    app.wait_until(lambda: activity.puzzles_made)
    app.close()
    app = launch()
    app.command("learn")
    assert not app.window.pages.current.mistakes.isVisible()  # Fox made none.
    app.push("Who is learning? Fox")
    app.choose("Hare")
    app.push("Practise")
    assert (app.moves, app.prompt.startswith("O to play: stop X from winning")) == ("b2", True)
    app.burst("c3")
    app.wait_until(lambda: app.activities.activity.won)
    assert list(app.session.learner.training.stars.values()) == [3]
