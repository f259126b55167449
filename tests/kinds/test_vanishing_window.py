"""Vanishing in the real window: what it says, and what it marks on the board."""

from tests.kinds.test_vanishing import REPEATING, after
from tictac_desktop.ai import choose_move
from tictac_desktop.controller.activities.base import Sketch
from tictac_desktop.engine import parse_move
from tictac_desktop.storage.history.database import History
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.play.board.notes import coach_notes

AIMED = "b2 a3 a1 c3 b3 c1 c2 b1"  # O needs a1, which X is about to lose.


def test_a_click_on_a_mark_that_goes_next_says_why_it_is_still_taken(app):
    app.start("vanishing", AIMED)
    assert app.prompt.endswith("Click a square. Your faded mark will vanish.")
    for square, said in {
        "a1": "Your faded mark on a1 only goes once you play somewhere else.",
        "c3": "c3 is still taken. It will be free on your next turn.",
        "b3": "Square b3 is taken.",
    }.items():
        app.click(square)
        assert (app.moves, app.prompt.partition(" / ")[2]) == (AIMED, said)


def test_a_threat_shows_on_the_mark_that_will_vanish_and_the_ending_says_so(app):
    app.session.stored_settings.change(show_threats=True)
    app.start("vanishing", AIMED)
    notes = coach_notes(app.activities, None)
    assert {str(at): note.threats for at, note in notes.items() if note.threats} == {"a1": (1,)}
    app.play("a2 a1")
    assert app.page.prompt.title.text() == "The block vanished"
    assert app.prompt == "Hare wins! / Fox's oldest mark left a1, so Hare could win there."


def test_a_third_repetition_is_announced_drawn_and_kept(app, folders):
    app.start("vanishing", REPEATING)
    assert app.prompt.endswith("You have been here before. A third time is a draw.")
    app.click(str(choose_move(app.model.position)))
    assert app.prompt == "It is a draw / The same position came up three times."
    app.close()
    history = History(folders.history)
    assert [*map(texts.reason, history.entries(history.ids()))] == ["the same position three times"]


def test_a_replay_plays_the_moves_that_take_marks_away():
    ghosts = tuple(map(parse_move, ("b3", "c1", "c2")))
    assert Sketch(after("b2 a3 a1 c3"), ghosts[:2]).drawn == (after("b2 a3 a1 c3"), ghosts[:2])
    assert Sketch(after("b2 a3 a1 c3"), ghosts).drawn == (after("b2 a3 a1 c3 b3 c1 c2"), ())
