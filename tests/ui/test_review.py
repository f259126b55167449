"""Review, in the real window and with the real coach."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.test_coach import notes, steps
from tests.ui.test_files import through_dialog
from tests.ui.test_summary import await_review, finish
from tictac_desktop.engine.threats import finishing_squares, losing_lines, safe_line_counts

pytestmark = pytest.mark.usefixtures("steady_thinking")

GAME = "b2 a2 a1 c3 c1 b1 a3"
MISSED_BLOCK = "a1 b2 b1 c3 c1"
GAVE_AWAY = "a1 3 a3 c c3 2 b2 5 a5 4 b4 d d5 c c5"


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
    moment = next(each for each in app.activities.activity.moments if str(each.played) == move)
    app.click(graph, graph.badge(moment).center().toPoint())
    return moment


def test_a_moment_is_told_replayed_and_tried(app):
    app.seat("Fox", "Hare")
    app.play(MISSED_BLOCK)
    activity, panel = review(app), app.page.coach
    assert activity.finding is activity.moments[0]
    assert (panel.details.isVisible(), panel.best.isVisible()) == (False, False)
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
    while activity.replay.goes_on:
        app.press("Return")
    app.press("Right", "Right")
    app.push("Try it yourself")
    assert card(app) == ("Your turn, Hare", "Find the square that blocks a threat.")
    assert notes(app)["c1"].threats == (0,)
    app.play("a3")
    assert app.prompt.startswith("Not yet / After a3, Fox can win with the next mark.")
    assert (flagged(app), app.moves) == ({"a3": False}, "a1 b2 b1")
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert (str(app.activities.adviser.hint.move), "Not yet" in app.prompt) == ("c1", False)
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
    details, best = panel.details, panel.best
    starred = [move for move, note in notes(app).items() if note.starred]
    assert (card(app)[0][:10], starred, flagged(app)) == ("Well found", app.moves.split()[-1:], {})
    app.push("Earlier on")
    better = str(activity.finding.better)
    assert (app.moves, any(note.starred for note in notes(app).values())) == ("b2 a2", False)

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


@pytest.mark.long
def test_a_mirror_image_of_the_better_move_is_right_too(app):
    app.seat("Fox", "Hare")
    app.play(GAME)
    activity = review(app)
    activity.next_moment()
    other = next(each for each in ("a1", "c3") if each != str(activity.finding.better))
    while activity.replay.goes_on:
        app.press("Right")
    app.push("Try it yourself")
    app.play(other)
    assert (app.prompt.startswith("Yes"), flagged(app)) == (True, {other: True})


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


@pytest.mark.long
def test_a_loser_of_three_sees_the_line_that_was_not_safe(app):
    app.start("line-choice-3", "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2", ("Fox", "Hare", "Owl"))
    activity = review(app)
    assert {each.player for each in activity.review.moments} <= {0, 1}
    for moment in activity.moments:
        while activity.replay.goes_on:
            ghosts = [move for move in steps(app) if len(move) > 1]
            assert (len(ghosts) <= 3, flagged(app)[str(moment.better)]) == (True, True)
            app.press("Return")
        if activity.moments[1:]:
            activity.next_moment()
    open_moment(app, "2")
    assert card(app) == ("Row 2 was not safe to give", "Owl could finish on A2 and D2.")
    assert [notes(app)[square].threats for square in ("a2", "d2")] == [(2,), (2,)]
    shown = tuple(int(figure.text()) for *_, figure in app.page.coach.counts.rows)
    assert shown == safe_line_counts(activity.sketch.end)


def lose_to_a_robot(app):
    app.start("line-choice", names=("Mia", ""), levels=(None, 5))
    summary = finish(app, GAVE_AWAY)
    await_review(app)
    return summary


def test_see_why_opens_on_the_fatal_move_and_any_safe_line_mends_it(app):
    moment = lose_to_a_robot(app).moment
    assert "Vega needed C5." in app.prompt
    assert moment.text.text() == "Column C was not safe to give."
    app.push("See why")
    activity = app.activities.activity
    assert card(app)[0] == "Column C was not safe to give"
    assert {each.player for each in activity.moments} == {0}
    app.push("It started earlier")
    assert card(app)[0] == "Mia could have made two threats"
    assert (steps(app), notes(app)["e3"].threats, notes(app)["c5"].threats) == (["d3"], (0,), (1,))
    fatal = open_moment(app, "c")
    while activity.replay.goes_on:
        app.press("Right")
    app.push("Try it yourself")
    app.click("b")
    app.press("Return")
    assert (card(app)[0], flagged(app)) == ("Not yet", {"b": False})
    app.play(other := next(line for line in "ae" if line != str(fatal.better)))
    assert (app.prompt.startswith("Yes"), flagged(app)) == (True, {other: True})


@pytest.mark.long
def test_every_picture_has_the_true_threats_and_the_tipping_is_told_once(app):
    lose_to_a_robot(app)
    activity, tipped = review(app), 0
    for _ in activity.moments:
        while True:
            sketch, shown = activity.sketch, notes(app)
            tipped += app.page.coach.counts.tipped.isVisible()
            for mark in (0, 1) if sketch.end.outcome is None else ():
                drawn = {move for move, note in shown.items() if mark in note.threats}
                assert drawn == set(map(str, finishing_squares(sketch.end, mark)))
            if sketch.position.choosing and not sketch.ghosts:
                warned = {move for move, note in shown.items() if note.warning}
                assert warned == set(map(str, losing_lines(sketch.position)))
            if not activity.replay.goes_on:
                break
            app.press("Right")
        activity.next_moment()
    assert tipped == 1


@pytest.mark.parametrize(("levels", "mark"), [((None, 1), 0), ((1, None), 1)])
@pytest.mark.long
def test_the_moments_and_the_graph_are_about_the_person(app, levels, mark):
    app.start("3x3", levels=levels)
    finish(app, GAME)
    activity, graph = review(app), app.page.coach.graph
    assert ({each.player for each in activity.moments}, graph.mark) == ({mark}, mark)
    start, *_, end = graph._curve()
    assert (end.y() < start.y()) == (mark == 0)  # X won.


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
    app.wait_until(lambda: activity.mistakes.kept)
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


def prompts(app):
    """Of each frame of the moment on the board, which is left on its last."""
    while True:
        assert sum(len(move) > 1 for move in steps(app)) <= 3
        assert flagged(app)[str(app.activities.activity.finding.better)]
        yield app.prompt
        if not app.activities.activity.replay.goes_on:
            return
        app.press("Right")


def test_a_forced_win_is_replayed_to_its_end_and_another_win_is_accepted(app):
    app.start("3x3", "a1 b1 c2", names=("Mia", "Tom"))
    activity, moment = review(app), open_moment(app, "c2")
    told = list(prompts(app))
    assert sum("Now Mia can force a win." in each for each in told) == 1
    assert told[-1].endswith("and wins.")
    assert activity.sketch.end.outcome.winner == 0
    app.push("Try it yourself")
    seen = []
    activity.retry.changed.connect(lambda: seen.append((app.prompt, activity.waiting)))
    app.play("c1")
    app.wait_until(lambda: not activity.retry.checking)
    assert seen[0] == ("Checking your move… / ", True)
    assert (app.prompt, app.moves) == ("Not yet / c1 lets a sure win slip.", "a1 b1")
    app.play("c2")
    assert app.prompt == "Not yet / c2 is the move from the game."
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert app.prompt.endswith("you have a sure way to win. Can you find it?")
    assert app.activities.adviser.hint.move == moment.better
    app.play(other := next(each for each in ("a2", "a3", "b2") if each != str(moment.better)))
    app.wait_until(lambda: not activity.retry.checking)
    assert (app.prompt.startswith("Yes, that works too!"), flagged(app)) == (True, {other: True})
