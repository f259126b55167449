"""The final board says why the game ended, and a hint always gives something to do."""

import pytest

from tictac_desktop.ai.core.reasons import Hint, Reason
from tictac_desktop.controller.adviser import HintStep
from tictac_desktop.engine import Game, Position, Rules, Square
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.kit.faces import COACH, Mood
from tictac_desktop.ui.play import prompt
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.play.hints import hint_text

pytestmark = pytest.mark.usefixtures("steady_thinking")

GAVE_ROW_2 = "c3 2 a2 4 c4 5 e5 2 c2"
SQUEEZE_OF_THREE = (
    "d1 b b1 f f2 6 f6 e e3 4 b4 4 a4 4 d4 1 f1 6 e6 1 e1 4 f4 f f3 a a3 2 c2 4 e4 d d3 d d2 a a2 "
    "f f5 d d6 3 b3 4 c4 1 c1 c c5 a a5 6 c6 3 c3 1 a1 d d5 6 b6 6 a6 5 e5"
)


def finish(app, rules, moves):
    *before, last = moves.split()
    app.start(rules, " ".join(before))
    app.play(last)


def told(app):
    card = app.page.prompt
    return f"{card.title.text()} / {card.detail.text()}", card.portrait.face


def marked(app, *fields):
    notes = app.page.board.board.picture.notes.items()
    return {str(move) for move, note in notes if any(getattr(note, each) for each in fields)}


def boxes(app, layer):
    return [part.box for part in app.page.board.board.parts if part.layer is layer]


def test_the_line_that_gave_it_away_stays_drawn_and_told(app, monkeypatch):
    heard = []
    monkeypatch.setattr(prompt, "reader_listening", lambda: True)
    monkeypatch.setattr(prompt, "announce", lambda widget, text: heard.append(text))
    finish(app, "line-choice", GAVE_ROW_2)
    sentence = "Fox needed C2. The lines with a tick were safe to give."
    assert heard[-1].endswith(
        f"Fox wins! Three in a row, from C2 to C4. Row 2 gave it away. {sentence}"
    )
    app.click("e1")
    assert told(app) == (f"Row 2 gave it away / {sentence}", "hare")
    assert (marked(app, "safe"), marked(app, "warning")) == (set("134abde"), set("25c"))
    (band,), layout = boxes(app, Layer.GIVEN), app.page.board.board.layout
    covered = [str(each) for each in app.game.rules.squares() if band.contains(layout.box(each))]
    assert covered == ["a2", "b2", "c2", "d2", "e2"]
    app.command("undo")
    assert (boxes(app, Layer.GIVEN), marked(app, "safe")) == ([], set())


def test_each_barred_line_is_tied_to_its_square(app):
    finish(app, Rules(6, 6, 3, 3, kind="line-choice"), SQUEEZE_OF_THREE)
    words = "Hare had no safe line left / Every line with room had a winning square for Bear."
    assert told(app) == (words, "hare")
    layout = app.page.board.board.layout
    ends = [(box.topLeft(), box.bottomRight()) for box in boxes(app, Layer.TIE)]
    ties = {frozenset(str(layout.move_at(end)) for end in each) for each in ends}
    assert ties == set(map(frozenset, (("2", "b2"), ("5", "e5"), ("b", "b2"), ("e", "e2"))))


@pytest.mark.parametrize(
    ("moves", "words", "face", "squares"),
    [
        (
            "a1 b2 c3 a3 c1 b1 c2",
            "Fox had two ways to win / Hare could not block both b1 and c2.",
            "fox",
            {"b1", "c2"},
        ),
        (
            "a1 b2 b1 a3 c1",
            "Fox won along a row / Hare could have blocked it on c1.",
            "fox",
            {"c1"},
        ),
        ("a1 b2 c1 a3 b1", "Fox found the gap / Hare could have blocked it on b1.", "fox", {"b1"}),
        (
            "a1 a2 b2 b1 c3",
            "Fox won on a diagonal / Hare could have blocked it on c3.",
            "fox",
            {"c3"},
        ),
        (
            "a1 b2 c3 c1 a2 b3 a3",
            "Fox took the chance / Hare could have won first, on a3.",
            "fox",
            {"a3"},
        ),
        (
            "b2 a1 c3 a3 a2 c2 b1 b3 c1",
            "An even game / The board is full, and nobody has a run.",
            COACH,
            set(),
        ),
    ],
)
@pytest.mark.one_case
def test_classic(app, moves, words, face, squares):
    finish(app, "3x3", moves)
    assert (told(app), marked(app, "spoken")) == ((words, face), squares)
    assert marked(app, "warning", "threats") == squares - {moves.split()[-1]}


def test_a_block_that_renju_forbids(app):
    marks = dict.fromkeys(("f8", "g8", "h6", "h7", "d12"), 0)
    marks |= dict.fromkeys(("e11", "f10", "g9", "i7"), 1)
    start = Position.from_setup(Rules(15, 15, 5, variant="renju"), marks)
    app.activities.play(Game.reaching(start, Match.of_guests(2)))
    app.play("a1 h8")
    words = "Fox was not allowed to block / The rules kept Fox off h8, so Hare won there."
    assert (told(app), marked(app, "spoken")) == ((words, "fox"), {"h8"})
    assert not marked(app, "warning")


def test_a_loss_on_time_has_the_face_of_whoever_ran_out(app):
    app.activities.play(Game(app.game.rules, Match.of_guests(2), clock=TimeControl(60)))
    app.play("a1 b2")
    app.wait(61)
    assert told(app) == ("The clock decided it / Fox ran out of time.", "fox")
    assert app.page.prompt.portrait.mood is Mood.THINKING


@pytest.mark.long
def test_a_hint_in_a_lost_game_gives_something_to_do(app):
    app.start("line-choice", "c3 4")
    app.command("hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert app.page.prompt.detail.text() in (
        "Hint: set a trap! Find a move that lets Fox go wrong.",
        "Hint: look for the move that is hardest to beat.",
    )
    app.command("hint")
    assert app.turn.can_play(app.turn.selection)
    assert app.page.prompt.detail.text().startswith(f"Hint: {str(app.turn.selection).upper()} ")


@pytest.mark.parametrize(
    ("preset", "moves", "line"), [("3x3", "", "column b"), ("line-choice", "c3 b", "row 1")]
)
def test_the_first_hint_for_a_draw_says_where_to_look(app, preset, moves, line):
    app.start(preset, moves)
    text = hint_text(Hint(Square(1, 0), Reason.HOLDS_DRAW), HintStep.IDEA, app.game)
    assert text == f"Hint: to keep the game even, look at {line}."
