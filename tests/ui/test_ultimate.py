"""What the window says in a game of Ultimate: refusals, hints, endings and the review."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from tests.ui.test_coach import notes, steps
from tests.ui.test_kind_boards import CENTRE_IN_REACH
from tests.ui.test_reasons import boxes, finish, told
from tests.ui.test_review import card, flagged, review
from tictac_desktop.engine.threats import finishing_squares
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.play.board.note_painter import paint_note
from tictac_desktop.ui.play.board.notes import Note

pytestmark = pytest.mark.usefixtures("steady_thinking")

# Hare has the top left and bottom right boards, and would win the centre one on d4 or e6.
DANGER = (
    "a7 b1 d1 b3 e8 d6 a9 a8 a5 b4 e1 e3 d8 c4 i1 h2 d5 c6 i9 h8 f5 g5 a4 c2 i5 i4 g1 c3 g9 c8 "
    "h5 e5 f4 i2 i6 h9 f8 g4 b2 f6 i8 h4 f1 g2 a6 b8"
)


def test_a_square_out_of_play_is_refused_with_the_reason(app):
    app.start("ultimate", CENTRE_IN_REACH)
    app.click("a1")
    assert app.prompt == (
        "Fox, play in the centre board / "
        "The last move sent you to the lit board. Pick a square there."
    )
    app.play("e5")
    app.click("d6")
    assert app.prompt == (
        "Hare, play in any open board / That small board is closed. Pick a square in a lit board."
    )
    assert app.moves == f"{CENTRE_IN_REACH} e5"


def test_a_hint_finds_the_only_square_that_saves_the_game(app):
    app.start("ultimate", DANGER)
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    app.push("Next hint")
    assert app.page.prompt.detail.text() == "Hint: d4 blocks Hare, who would win there."


def test_a_free_choice_that_lost_is_told_and_replayed(app):
    finish(app, "ultimate", f"{DANGER} e4 d4")
    assert told(app)[0] == (
        "e4 let Hare play anywhere / "
        "It sent Hare to the bottom middle board, which was closed. Hare won three boards in a row."
    )
    layout = app.page.board.board.layout
    assert [str(layout.move_at(box.center())) for box in boxes(app, Layer.CHIP)] == ["e4"]
    (band,) = boxes(app, Layer.GIVEN)
    assert (str(layout.move_at(band.center())), flagged(app)) == ("e2", {"e4": False})
    review(app)
    assert card(app) == (
        "e4 opened the way to the winning board",
        "It sent Hare to the bottom middle board, which was closed. "
        "So they could pick d4 and win the game.",
    )
    app.push("Show me")
    assert (flagged(app), steps(app)) == ({"e4": False, "d4": True}, ["d4"])
    app.press("Right", "Right")
    assert app.prompt.endswith("Hare plays a1. The next mark goes in the bottom left board.")
    while app.activities.activity.replay.goes_on:
        app.press("Right")
    app.push("Try it yourself")
    wins = {str(each) for mark in (0, 1) for each in finishing_squares(app.model.position, mark)}
    assert {move for move, note in notes(app).items() if note.threats or note.warning} == wins


def test_a_warning_stays_inside_its_small_square(app):
    image, box = QImage(100, 100, QImage.Format.Format_ARGB32), QRectF(25, 25, 50, 50)
    image.fill(0)
    picture = app.page.board.board.picture
    with QPainter(image) as painter:
        paint_note(painter, box, Note(warning=True), picture.table, picture.theme, "#ffffff")
    inked = [QPointF(x, y) for x in range(100) for y in range(100) if image.pixel(x, y)]
    assert inked
    assert all(map(picture.table.face(box).contains, inked))
