"""What moves on the board, looked at a frame at a time."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QSizeF

from tictac_desktop.engine import PRESETS, Position, parse_move
from tictac_desktop.ui.kit.motion import PLACE_MS, SWEEP_MS, WIN_MS
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.tables import TABLES

TOY = TABLES["toy"]


@pytest.fixture
def board(app):
    app.session.stored_settings.change(animations=True)
    return app.page.board


def frame(board, elapsed):
    board.motion.setCurrentTime(elapsed)
    return board.viewport().grab().toImage()


def play_last(app, move):
    """With no turn of the event loop, in which the motion would move on."""
    app.turn.submit(parse_move(move))


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.one_case
def test_a_piece_arrives_and_then_the_board_rests(app, board, name):
    app.session.stored_settings.change(board_look=name)
    empty = board.viewport().grab().toImage()
    play_last(app, "b2")
    assert board.motion.duration() == PLACE_MS
    first, middle, last = (frame(board, elapsed) for elapsed in (0, 60, PLACE_MS))
    assert empty != first != middle != last
    assert board.motion.state() == QAbstractAnimation.State.Stopped
    app.session.stored_settings.change(animations=False)
    app.press("Ctrl+Z")
    play_last(app, "b2")
    assert board.motion.state() == QAbstractAnimation.State.Stopped
    assert board.viewport().grab().toImage() == last


def test_colour_sweeps_from_the_header(app, board):
    app.start("line-choice", "c3")
    play_last(app, "5")
    assert board.motion.duration() == SWEEP_MS
    frame(board, 100)
    near, far = app.colour_at("a5"), app.colour_at("e5")
    frame(board, SWEEP_MS)
    assert far != near == app.colour_at("a5") == app.colour_at("e5")


def test_a_run_lights_in_turn_and_the_rest_dims(app, board):
    app.start("3x3", "a1 a2 b1 b2")
    play_last(app, "c1")
    assert board.motion.duration() <= WIN_MS
    frame(board, 290)
    assert [app.colour_at(each) for each in ("a1", "c1", "c3")] == [TOY.gold, *[TOY.theme.card] * 2]
    frame(board, WIN_MS)
    assert (app.colour_at("c1"), app.colour_at("c3")) == (TOY.gold, "#c8c1cc")


def test_a_pointer_shows_a_faint_piece_at_once(app, board):
    app.hover("b2")
    assert app.pieces(Layer.GHOST) == {"b2": (0, TOY.theme.players[0])}
    assert board.motion.state() == QAbstractAnimation.State.Stopped


@pytest.mark.parametrize(("moves", "lit"), [("c1", True), ("c3 c2", False)])
def test_practice_never_ends_as_a_defeat(app, moves, lit):
    app.command("lessons")
    lesson = app.session.activities.activity
    lesson.set_board(Position.after(PRESETS["3x3"], ["a1", "a2", "b1", "b2"]))
    for move in moves.split():
        lesson.model.play(parse_move(move))
    assert lesson.model.position.outcome.runs
    layers = {part.layer for part in app.page.board.board.parts}
    assert (Layer.GOLD in layers, Layer.VEIL in layers) == (lit, False)


@pytest.mark.parametrize("elapsed", [0, 100, SWEEP_MS])
@pytest.mark.one_case
def test_items_that_are_used_again_look_as_new_ones_do(app, board, elapsed):
    app.start("line-choice")
    for move in ["c2", "2", "b2", "a", "a1", "1", "c1", "5"]:
        play_last(app, move)
        reused = frame(board, elapsed)
        board.board.fit(QSizeF(board.viewport().size()), board.devicePixelRatioF())
        assert board.viewport().grab().toImage() == reused, move
