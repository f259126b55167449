"""Review, in the real window and with the real coach."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.ui.test_coach import notes, steps

GAME = "b2 a2 a1 c3 c1 b1 a3"


def review(app):
    app.command("review")
    app.wait_until(lambda: app.activities.activity.review)
    return app.activities.activity


def row(view, number):
    view.scrollTo(index := view.model().index(number, 0))
    return view.viewport(), view.visualRect(index).center()


@pytest.fixture
def reviewing(app):
    app.seat("Fox", "Hare")
    app.play(GAME)
    return review(app)


def test_the_deciding_move_is_named_refuted_and_bettered(app, reviewing):
    assert (app.moves, app.page.prompt.title.text()) == ("b2 a2", "Hare’s a2 decided the game")
    findings = app.page.coach.findings
    assert "After this, Hare loses to best play. Fox " in findings.entries[findings.chosen].text
    better = str(reviewing.finding.better)
    assert notes(app)[better].right or notes(app)[better].steps
    assert (better in ("a1", "a3", "c1", "c3"), notes(app)["a2"].right) == (True, False)
    assert app.page.prompt.detail.text() == (
        f"After this, Hare loses to best play. Better was {better}. "
        "The numbers show what could follow a2."
    )
    position = app.model.position
    for move in steps(app):
        position = position.play(move)
    assert position.outcome.winner == 0


def test_a_best_move_is_drawn_on_the_position_before_the_mistake(app, reviewing):
    best = app.page.coach.best
    app.wait_until(lambda: app.activities.adviser.best and not app.activities.adviser.thinker.busy)
    assert (best.caption.text(), best.list.entries[0].figure) == ("Best moves instead", "draws")
    listed = [entry.heading for entry in best.list.entries]
    assert (listed[0], "a2" in listed) == (str(reviewing.finding.better), False)
    app.click(*row(best.list, 0))
    assert app.page.board.board.picture.position.marks == 1
    assert steps(app)[0] == best.list.entries[0].heading
    line = steps(app)
    app.push("Keep it")
    assert [str(move) for move in app.saved.root.children[0].children[1].end().moves()[1:]] == line
    assert (notes(app)["a2"].branch, notes(app)[line[0]].branch) == ("a", "b")
    app.click(line[0])
    assert app.page.prompt.title.text() == "Variation, move 2"


def test_trying_again_leaves_the_game_as_it_was(app, reviewing):
    better = str(reviewing.finding.better)
    app.push("Try it again")
    app.play(better)
    app.wait_until(lambda: app.model.position.marks == 3)
    assert app.prompt == "Yes, that was the better move! / Hare, place your mark"
    triumph = app.page.coach.triumph
    assert (triumph.isVisible(), triumph.face.face, notes(app)[better].right) == (
        True,
        "hare",
        True,
    )
    app.push("Undo")
    app.play("b1")
    app.wait_until(lambda: app.model.position.marks == 3)
    assert ("Yes" in app.prompt, triumph.isVisible()) == (False, False)
    app.push("Back")
    app.click(app.page.coach.graph)
    assert app.model.position.marks in (3, 4)
    app.push("Close")
    assert (app.moves, app.scores, app.game.helped) == (GAME, [1, 0], False)
    assert len(list(app.saved.root.walk())) == 8


def test_the_arrows_the_wheel_and_the_lists_step(app, reviewing):
    app.press("Right", "Right", "Left")
    assert app.moves == "b2 a2 a1"
    viewport, keys = app.page.board.viewport(), Qt.KeyboardModifier.NoModifier
    for _ in range(4):  # Two notches, as a touchpad sends them.
        turn = (
            QPoint(),
            QPoint(0, -60),
            Qt.MouseButton.NoButton,
            keys,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(viewport, QWheelEvent(QPointF(), QPointF(), *turn, False))
    assert app.model.position.marks == 5
    app.click(*row(app.page.coach.findings, 0))
    assert app.moves == "b2 a2"
    app.page.coach.tabs.setCurrentIndex(1)
    app.click(*row(app.page.coach.moves, 0))
    assert app.moves == "b2"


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


def test_three_players_get_the_same_words(app):
    app.start("line-choice-3", "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2")
    review(app)
    assert app.prompt.startswith(
        "Hare’s row 2 decided the game / Hare gave away a winning line. Better was "
    )
    findings = app.page.coach.findings
    assert "Bear could finish on A2, D2. Better was " in findings.entries[findings.chosen].text
    assert steps(app) in (["a2"], ["d2"])
    assert not app.page.coach.graph.isVisible()


def test_a_mistake_comes_back_as_a_puzzle_for_whoever_made_it(app, reviewing, launch):
    app.wait_until(lambda: reviewing.puzzles_made)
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
