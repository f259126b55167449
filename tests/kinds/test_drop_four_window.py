"""Drop four in the real window: what it says, and what it marks on the board."""

import pytest

from tictac_desktop.ui.play.board.notes import coach_notes


def test_a_full_column_says_so(app):
    app.start("drop-four", "d1 d2 d3 d4 d5 d6")
    app.click("d3")
    assert app.prompt == "Fox, drop a piece / That column is full. Try another one."


def test_threats_show_out_of_reach_and_so_do_the_columns_under_them(app):
    app.session.stored_settings.change(show_threats=True)
    app.start("drop-four", "c1 d1 c2 e1 e2 a1 d2")
    notes = coach_notes(app.activities, None)
    assert {str(at) for at, note in notes.items() if note.threats == (0,)} == {"b2", "f2"}
    assert {str(at) for at, note in notes.items() if note.warning} == {"b", "f"}
    assert app.prompt.endswith("In column b or f, Fox would win on top.")


@pytest.mark.parametrize(
    ("columns", "headline", "sentence"),
    [
        ("agagafa", "Fox won in a column", "Hare had to block on a4."),
        ("ccddebf", "Fox had two ways to win", "Hare could not block both b1 and f1."),
        ("cdceeadff", "Fox landed on top", "Hare dropped on f1, right under f2."),
        (
            "edgefeedgcbfcddcff",
            "Hare had one threat above another",
            "Blocking the lower square opens the one above it.",
        ),
        (
            "acefebcebccfcgbffegcfeegfaaagaabgbbgdd",
            "Fox ran out of safe columns",
            "Wherever Fox dropped, Hare could win on top.",
        ),
    ],
)
def test_the_ending_says_why(app, columns, headline, sentence):
    app.start("drop-four", " ".join(columns[:-1]))
    app.click(f"{columns[-1]}6")
    assert (app.page.prompt.title.text(), app.prompt.partition(" / ")[2]) == (headline, sentence)
