"""Where stones are drawn, the words name them."""

import re

import pytest

from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activities.puzzle_sets import PuzzleSet, Source, shipped
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.courses import courses
from tictac_desktop.ui.kit.labels import Label

(FIVE,) = (each for each in courses() if each.boards[0].five_in_a_row)


@pytest.fixture(autouse=True)
def wood(app):
    app.session.stored_settings.change(board_look="wood")


def with_letters(app):
    texts = (each.text() for each in app.page.findChildren(Label) if each.isVisible())
    return [text for text in texts if re.search(r"\b[XO]\b", text)]


def test_a_puzzle_follows_the_table(app):
    puzzles = (shipped(key) for chapter in FIVE.chapters for key in chapter.puzzles)
    puzzle = next(p for p in puzzles if p.position.rules.five_in_a_row and p.position.to_move)
    app.activities.enter(PuzzleActivity(app.session.learner, PuzzleSet(Source.MISTAKES, (puzzle,))))
    speech = app.page.coach.speech
    assert app.prompt.startswith("White to play: ")
    assert speech.text.text().startswith("You are White, ")
    assert (speech.caption.text(), with_letters(app)) == ("", [])
    app.session.stored_settings.change(board_look="toy")
    assert (app.prompt[:9], speech.text.text()[:9]) == ("O to play", "You are O")


def test_a_lesson_names_them(app):
    chapter, number = next(
        (chapter, number)
        for chapter in FIVE.chapters
        for number, step in enumerate(chapter.steps)
        if step.tasks[0].ask == "Stop X from winning"
    )
    app.activities.enter(LessonActivity(app.session.learner, chapter))
    app.activities.activity.open(number)
    assert app.prompt.startswith("Stop Black from winning / ")
    assert app.page.coach.speech.text.text().startswith("You are White, and Black has")
    assert with_letters(app) == []


def test_swap2_names_them_and_leaves_a_persons_name_alone(app):
    app.seat("Mr X", "Hare", rules="15x15", swap2=True)
    assert app.prompt.startswith("Mr X, place a stone for Black / ")
    app.play("h8 h9 k6")
    assert app.prompt == "Hare, pick a side / White moves next."
    app.push("Take Black")
    assert "Hare plays Black, and Mr X plays White." in app.prompt


def test_the_editor_names_them(app):
    app.start("15x15", "h8")
    app.command("editor")
    assert app.prompt.endswith(" / White is to move.")
    assert app.button("Tool: Black").toolTip() == "Black"
