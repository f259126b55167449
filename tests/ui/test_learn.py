"""The Learn page: its courses, and the ways from it to the board and back."""

import json
import shutil
from pathlib import Path

import pytest

from tests.ui.test_coach import play_step
from tests.ui.test_puzzles import solve
from tictac_desktop.controller.activities.puzzle_sets import shipped
from tictac_desktop.controller.courses import chapters, courses

VERSIONS = Path(__file__).parents[1] / "data" / "versions"
# The lessons of the released versions, and how many steps each had.
RELEASED = {
    "turns": 3,
    "runs": 5,
    "gap": 3,
    "longer": 2,
    "threats": 4,
    "line-choice": 3,
    "three-players": 3,
    "exact": 2,
    "renju": 2,
    "swap2": 2,
}


def learn(app):
    app.command("learn")
    return app.window.pages.current


def shown(page):
    return [card for card in page.cards if card.isVisible()]


def due(page):
    return [card.accessibleName() for card in shown(page) if card.go.isVisible()]


def test_the_page_plays_out_only_the_puzzles_that_it_pictures(app):
    shipped.cache_clear()
    learn(app)
    assert shipped.cache_info().misses == 1 + 1


def test_each_game_has_its_cards_and_the_clubs_lessons_come_last(app):
    page = learn(app)
    assert [chip.text() for chip in page.games.chips] == [
        *("3×3", "Line choice", "6×6", "Five in a row", "Ultimate", "Drop four", "Vanishing")
    ]
    app.push("Game: Five in a row")
    titles = [card.accessibleName() for card in shown(page)]
    assert (due(page), titles[4], titles[-1]) == (
        *(["Make five in a row"], "Practice 1", "Play by club rules"),
    )
    app.push("Game: 3×3")
    assert [card.accessibleName() for card in shown(page)] == [
        *("Make three in a row", "Block in time", "Make two threats at once"),
        *("Stop a fork", "Practice 1"),
    ]
    assert sum(bool(each.lesson) for each in courses()[1].chapters) >= 8


def test_a_chapter_resumes_where_each_person_left_it_even_after_a_restart(app, launch):
    app.seat("Fox", "Hare")
    learn(app)
    app.press("Return")
    play_step(app)
    app.close()
    app = launch()
    page = learn(app)
    assert page.cards[0].count.text().replace("(s)", "s") == "Lesson + 6 puzzles"
    app.push("Go on")
    assert app.activities.activity.step.id == "turns/3"
    play_step(app)
    solve(app)
    app.press("Ctrl+W")
    assert page.cards[0].bar.value() == 3
    assert page.stars.solved.text().replace("(s)", "") == "1 puzzle solved"
    app.push("Go on")
    assert app.activities.activity.puzzle.id == chapters()[0].puzzles[1]
    app.press("Ctrl+W")
    app.session.learner.choose(app.session.roster.adopt("Hare").id)
    app.push("Begin")
    assert app.activities.activity.step.id == "turns/1"


def done(app):
    """The count on each card that has one, in all the courses."""
    page, counts = learn(app), {}
    for chip in page.games.chips:
        app.click(chip)
        counts |= {card.accessibleName(): card.bar.value() for card in shown(page)}
    return {title: count for title, count in counts.items() if count}


@pytest.mark.parametrize(
    ("release", "name", "counts"),
    [
        ("released-1", "", {"Make three in a row": 1}),
        ("released-2", "Fox", {"Make three in a row": 3, "Block in time": 1}),
        ("released-2", "Hare", {"See which runs count": 4, "Make five in a row": 1}),
    ],
)
def test_what_a_released_version_stored_counts_in_the_chapters(
    launch, folders, release, name, counts
):
    shutil.copytree(VERSIONS / release, folders.data)
    app = launch()
    app.session.learner.choose(name and app.session.roster.adopt(name).id)
    assert done(app) == counts


def test_every_step_of_every_released_lesson_and_every_star_is_kept(launch, folders):
    solved = (VERSIONS.parent / "released-puzzles.txt").read_text("utf-8").split()
    folders.data.mkdir()
    progress = {"version": 1, "lessons": list(RELEASED), "puzzles": solved}
    folders.progress.write_text(json.dumps(progress))
    training = launch().session.learner.training
    kept = sum(each.progress(training).done for each in chapters())
    assert (kept, training.puzzle_stars) == (sum(RELEASED.values()) + len(solved), 3 * len(solved))


def test_a_lesson_that_was_stored_whole_has_all_its_stars_before_the_new_puzzles(app):
    app.session.learner.finish("turns")
    card = learn(app).cards[0]
    assert (card.count.text().replace("(s)", "s"), card.stars.count) == ("0 of 6 puzzles", 3)


def test_a_narrow_page_has_its_games_in_a_menu(app):
    app.window.resize(768, 384)
    page = learn(app)
    assert not page.games.isVisible()
    app.push("Game: 3×3")
    app.choose("Drop four")
    assert (page.game_menu.text(), due(page)) == ("Drop four", ["Drop and make four"])


def test_the_page_opens_on_the_course_of_the_latest_step(app):
    for step in ("vanishing/1", "ultimate/1"):
        app.session.learner.finish(step)
    assert due(learn(app)) == ["Send O to a board"]


@pytest.mark.long
def test_the_keyboard_changes_the_learner_and_with_them_the_progress(app):
    app.seat("Fox", "Hare")
    app.session.learner.finish("turns")
    for puzzle in chapters()[0].puzzles:
        app.session.learner.award(puzzle, 3)
    page = learn(app)
    app.push("Game: 3×3")
    assert due(page) == ["Block in time"]
    page.who.setFocus()
    app.press("Space")
    app.choose("Hare")
    assert (page.who.accessibleName(), due(page)) == (
        "Who is learning? Hare",
        ["Make three in a row"],
    )


def test_a_lesson_counts_the_tasks_of_its_checklist_and_a_face_has_one_disc(app):
    learn(app)
    app.push("Begin")
    card = app.page.coach.learner
    assert (card.line.text(), card.face.colour) == ("Task 1 of 4", app.page.prompt.portrait.colour)
    play_step(app)
    assert (card.line.text(), card.bar.value(), card.bar.maximum()) == ("Task 4 of 4", 3, 4)


def test_a_narrow_page_has_todays_puzzle_at_its_top(launch):
    app = launch(size=(768, 432))
    learn(app)
    app.push("Today’s puzzle")
    assert app.page.coach.title.text() == "Today’s puzzle"
