"""The Learn page: its courses, and the ways from it to the board and back."""

from tests.ui.test_puzzles import solve
from tictac_desktop.ai.coach.puzzles import all_puzzles
from tictac_desktop.controller.activities.puzzle_sets import shipped
from tictac_desktop.controller.courses import LessonChapter, PuzzleChapter, courses
from tictac_desktop.storage.lessons import load_lessons


def learn(app):
    app.command("learn")
    return app.window.pages.current


def shown(page):
    return [card for card in page.cards if card.isVisible()]


def due(page):
    return [card.accessibleName() for card in shown(page) if card.go.isVisible()]


def test_every_lesson_and_every_puzzle_is_in_exactly_one_chapter():
    chapters = [each for course in courses() for each in course.chapters]
    lessons = [each.lesson.id for each in chapters if isinstance(each, LessonChapter)]
    assert sorted(lessons) == sorted(each.id for each in load_lessons())
    groups = [each for each in chapters if isinstance(each, PuzzleChapter)]
    listed = [(key, each.aim.name, each.win_in) for each in groups for key in each.ids]
    assert sorted(listed) == sorted((p.id, p.aim.name, p.win_in) for p in all_puzzles())


def test_the_page_plays_out_only_the_puzzles_that_it_pictures(app):
    all_puzzles.cache_clear()
    shipped.cache_clear()
    learn(app)
    assert (all_puzzles.cache_info().misses, shipped.cache_info().misses) == (0, 5 + 1)


def test_each_game_has_its_cards_and_the_clubs_lessons_come_last(app):
    page = learn(app)
    assert [chip.text() for chip in page.games.chips] == [
        *("3×3", "Line choice", "6×6", "Five in a row")
    ]
    app.push("Game: Five in a row")
    assert (due(page), shown(page)[-1].title.text()) == (["Win in 1"], "12. Open fairly with Swap2")
    app.push("Game: 3×3")
    assert [card.accessibleName() for card in shown(page)] == [
        *("Make three in a row", "Win in 1", "Stop a win in 1"),
        *("Win in 2", "Stop a win in 2", "Win in 3"),
    ]


def test_enter_goes_on_and_closing_comes_back_to_the_progress_made(app):
    page = learn(app)
    app.press("Return")
    assert app.activities.activity.lesson.id == "turns"
    app.activities.activity.open(0, 2)
    app.play("a2")
    app.push("Close")
    assert (page.isVisible(), page.cards[0].stars.count, due(page)) == (True, 3, ["Win in 1"])
    app.push("Go on")
    solve(app)
    app.press("Ctrl+W")
    assert page.cards[1].accessibleDescription().split(", ")[1] == "1 of 3 puzzles"
    assert (page.cards[1].bar.value(), page.stars.solved.text()) == (1, "1 of 416 puzzles solved")


def test_the_keyboard_changes_the_learner_and_with_them_the_progress(app):
    app.seat("Fox", "Hare")
    app.session.learner.finish("turns")
    page = learn(app)
    app.push("Game: 3×3")
    assert due(page) == ["Win in 1"]
    page.who.setFocus()
    app.press("Space")
    app.choose("Hare")
    assert (page.who.accessibleName(), due(page)) == (
        "Who is learning? Hare",
        ["Make three in a row"],
    )
