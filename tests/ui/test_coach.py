"""Lessons, puzzles, hints, threats, analysis and review, in the real window."""

import pytest

from tests.forms import short_and_long
from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activities.puzzle_sets import shipped
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.courses import chapters, teaching
from tictac_desktop.engine import PRESETS
from tictac_desktop.ui.kit.faces import Mood

pytestmark = pytest.mark.usefixtures("steady_thinking")


def notes(app):
    return {str(move): note for move, note in app.page.board.board.picture.notes.items()}


def steps(app):
    """The line that is drawn on the board. A header comes before the mark that it asks for."""
    drawn = [
        (n, move[-1].isdigit() and move[0].isalpha(), move)
        for move, note in notes(app).items()
        for _, n in note.steps
    ]
    return [move for *_, move in sorted(drawn)]


def enter_practice(app, command):
    app.command(command)
    practice = app.activities.activity
    if command != "review":
        practice.pace.setInterval(0)
    return practice


def open_puzzle(app, fits):
    """The first that `fits`, in its chapter."""
    chapter, puzzle = next((c, p) for c in chapters() for p in map(shipped, c.puzzles) if fits(p))
    app.activities.enter(puzzling := PuzzleActivity.of_chapter(app.session.learner, chapter))
    puzzling.pace.setInterval(0)
    puzzling.open(puzzle)
    return puzzling


def open_lesson(app, name):
    app.activities.enter(lesson := LessonActivity(app.session.learner, *teaching(name)))
    lesson.pace.setInterval(0)
    return lesson


def play_step(app):
    lesson = app.activities.activity
    lesson.pace.setInterval(0)
    while task := lesson.task:
        app.play(str(next(m for m in app.model.position.legal_moves() if not task.objection(m))))
        app.wait_until(lambda: not lesson.replying)
    assert app.page.coach.speech.verdict.text() == lesson.step.done.text
    app.press("Return")


@short_and_long("count", 3, None)
@pytest.mark.long
def test_all_lessons_can_be_played_and_leave_the_game_untouched(app, count):
    taught = [each for each in chapters() if each.steps][:count]
    app.play("b2 a1")
    saved = app.session.autosave.path.read_bytes()
    for chapter in taught:
        assert enter_practice(app, "lessons").chapter is chapter
        for _ in chapter.steps:
            play_step(app)
        if chapter.puzzles:
            assert app.activities.activity.puzzle.id == chapter.puzzles[0]
            app.press("Ctrl+W")
    assert (app.page.coach, app.moves, app.turn.open) == (None, "b2 a1", True)
    assert app.session.autosave.path.read_bytes() == saved
    done = tuple(step.id for each in taught for step in each.steps)
    assert app.session.learner.training.lessons == done


def test_a_wrong_move_is_explained_and_may_be_tried_again(app):
    open_lesson(app, "gap").open(3)
    app.burst("k11")
    assert app.page.coach.speech.verdict.text() == "Then X plays e3 and has five."
    assert (app.moves.split()[-1], notes(app)["k11"].right) == ("c3", False)
    assert app.page.coach.speech.face.mood is Mood.SAD
    app.burst("e3")
    assert notes(app)["e3"].right
    app.push("Next")
    app.burst("d3")
    assert app.prompt.startswith("Lesson complete")
    triumph, bar = app.page.coach.triumph, app.page.coach.learner.bar
    assert (triumph.isVisible(), triumph.face.mood, triumph.stars.isHidden()) == (
        True,
        Mood.GLAD,
        True,
    )
    assert (bar.value(), bar.maximum()) == (6, 6)
    app.push("On to the puzzles")
    panel = app.page.coach
    assert (panel.title.text(), panel.learner.bar.value()) == ("Make five in a row", 0)
    app.push("See the lesson")
    assert app.activities.activity.step.id == "runs/2"


def test_the_task_is_the_prompt_and_a_named_square_is_highlighted(app):
    enter_practice(app, "lessons")
    assert app.prompt == "Take the centre, b2 / Click the gold spot."
    panel = app.page.coach
    assert (panel.checklist.ticked, panel.speech.verdict.text()) == (0, "")
    assert [move for move, note in notes(app).items() if note.pointed] == ["b2"]
    app.play("b2")
    app.wait_until(lambda: app.moves == "b2 a2")
    assert {move for move, note in notes(app).items() if note.pointed} == {"a2", "c3"}
    assert [move for move, note in notes(app).items() if note.target] == ["c3"]
    assert (panel.checklist.ticked, panel.speech.verdict.text()) == (1, "That is the way!")
    open_lesson(app, "line-choice")
    app.play("c3")
    assert [move for move, note in notes(app).items() if note.pointed] == ["a"]


def test_the_first_lesson_ends_with_a_new_game_and_is_remembered(launch):
    app = launch("6x6")
    enter_practice(app, "lessons")
    play_step(app)
    app.play("a2")
    app.push("New 3×3 game")
    app.play("c1")
    assert (app.page.coach, app.game.rules, app.moves) == (None, PRESETS["3x3"], "c1")
    app.close()
    assert enter_practice(launch(), "lessons").lesson.id == "block"


def test_threats_can_be_turned_off_and_on(app):
    app.start("line-choice", "c3 a a5 1 e1 b b5 2 a2")
    app.press("Ctrl+T")  # A newcomer has them on.
    assert notes(app) == {}
    app.press("Ctrl+T")
    assert {move: note.threats for move, note in notes(app).items() if note.threats} == {
        "c5": (1,),
        "d2": (0,),
    }
    assert {move for move, note in notes(app).items() if note.warning} == {"c", "5"}
    assert app.button("c5, empty").accessibleDescription() == "Hare would finish here."
    app.press("Ctrl+T")
    assert app.button("c5, empty").accessibleDescription() == ""


@pytest.mark.long
def test_a_hint_comes_in_steps(app):
    app.start("11x11", "a3 f6 b3 f4 d3 f2 c3")
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    detail = app.page.prompt.detail
    assert (detail.text(), app.turn.selection) == ("Hint: Fox is about to win. Where?", None)
    app.push("Next hint")
    assert (detail.text(), notes(app)) == ("Hint: e3 blocks Fox, who would win there.", {})
    app.push("Next hint")
    assert (steps(app)[0], len(steps(app)) > 1) == ("e3", True)
    assert not app.button("Next hint").isEnabled()
    app.press("Return")
    assert (app.moves.endswith("c3 e3"), notes(app)) == (True, {})


def test_analysis_follows_the_board_and_is_for_two_players(app):
    app.play("a2 b3")
    app.command("all_values")
    app.wait_until(
        lambda: notes(app) and all(note.result is not None for note in notes(app).values())
    )
    assert {move: note.value for move, note in notes(app).items() if note.result == 1} == {
        "a3": "W3",
        "b2": "W3",
    }
    app.type("b2")
    assert app.page.prompt.detail.text() == "b2 · Proven: a win in 3 moves."
    app.start("line-choice-3")
    assert notes(app) == {}
    assert not app.window.commands["analysis"].isEnabled()


def test_a_game_from_the_history_is_reviewed_without_replacing_the_current_one(app):
    app.play("a1 a2 b1 b2 c1")
    app.press("Return")
    app.play("c3")
    app.command("history")
    app.push("Review")
    assert app.moves == "a1 a2 b1 b2 c1"
    app.push("Cancel")
    assert app.window.pages.room("history").isVisible()
    app.press("Esc")
    assert app.moves == "c3"


def test_no_threat_is_shown_once_nobody_has_the_turns_to_finish(app):
    app.press("Ctrl+T")
    app.play("b1 a1 a2 b3 c2 b2 c3 c1")
    assert ("Nobody can win" in app.prompt, notes(app)) == (True, {})


@pytest.mark.parametrize("locked", [False, True])
def test_a_smaller_board_can_replace_a_puzzle_in_which_a_square_is_selected(app, folders, locked):
    app.play("a1")
    if locked:  # The notice about it moves the board before anything else has heard of the game.
        folders.history.write_text("not a database")
    open_puzzle(app, lambda each: each.position.rules.columns == 11)
    app.window.resize(640, 480)
    app.type("k11")
    app.start("3x3")
    assert (app.page.coach, app.turn.selection, app.moves) == (None, None, "")
