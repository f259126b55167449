"""Every course has its puzzles in order, in the chapters that they are about."""

import pytest

from tictac_desktop.controller.courses import courses
from tictac_desktop.storage.courses import COURSES, all_lessons, lessons_of
from tools.puzzles.files import puzzles_of
from tools.puzzles.plan import ITEMS, plan_of, sort_into_chapters

each_course = pytest.mark.parametrize("name", COURSES)


def chapters_of(name):
    return courses()[COURSES.index(name)].chapters


@each_course
def test_every_lesson_and_every_puzzle_is_in_exactly_one_chapter(name):
    lessons = [each.lesson.id for each in chapters_of(name) if each.lesson]
    assert sorted(lessons) == sorted(each.id for each in lessons_of(name))
    listed = [key for each in chapters_of(name) for key in each.puzzles]
    assert sorted(listed) == sorted(puzzle.id for puzzle in puzzles_of(name))


@each_course
def test_a_chapters_puzzles_are_about_its_idea_and_the_shortest_comes_first(name):
    puzzles = {each.id: each for each in puzzles_of(name)}
    taught = {each.lesson.id: each for each in chapters_of(name) if each.lesson and each.puzzles}
    stored = {lesson: list(each.puzzles) for lesson, each in taught.items()}
    assert stored == sort_into_chapters(name, puzzles_of(name))
    for lesson, chapter in taught.items():
        assert all(plan_of(name).ideas[lesson](puzzles[key]) for key in chapter.puzzles)
        assert len(chapter.steps) + len(chapter.puzzles) <= ITEMS
    grades = [each.win_in for each in puzzles_of(name)]
    assert grades == sorted(grades)


def test_no_two_lessons_have_one_id():
    assert len({each.id for each in all_lessons()}) == len(all_lessons())


@each_course
def test_every_chapter_is_steps_and_then_enough_puzzles(name):
    taught = [each for each in chapters_of(name) if each.lesson]
    assert min(len(taught), *(len(each.puzzles) for each in taught)) >= 4
    assert len(puzzles_of(name)) >= 30


@each_course
def test_no_puzzle_was_shown_in_a_lesson(name):
    steps = (step for lesson in lessons_of(name) for step in lesson.steps)
    shown = {(step.position.rules, step.position.moves) for step in steps}
    assert not shown & {(each.position.rules, each.position.moves) for each in puzzles_of(name)}
