"""What there is to learn: a course for each game, in chapters of a lesson and its puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import NamedTuple

from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine import Rules
from tictac_desktop.storage.courses import COURSES, entries, entries_of, following, lessons_of
from tictac_desktop.storage.lessons import Lesson, Step
from tictac_desktop.storage.training import MAX_STARS, Training, lesson_of

_MOST_PRACTICE = 12  # Puzzles in a chapter.


class Progress(NamedTuple):
    done: int  # Steps and puzzles.
    total: int
    stars: int

    @property
    def finished(self) -> bool:
        return self.done == self.total


@dataclass(frozen=True)
class Chapter:
    """One without a `lesson` is `practice`, which is numbered from 1 in each course."""

    lesson: Lesson | None
    puzzles: tuple[str, ...]
    practice: int = 0

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lesson.steps if self.lesson else ()

    @property
    def longest(self) -> int:
        """How many moves ahead its puzzles look."""
        return max(int(entries()[each]["win_in"]) for each in self.puzzles)

    def steps_left(self, training: Training) -> list[Step]:
        return [step for step in self.steps if not training.has_done(step.id)]

    def puzzles_left(self, training: Training) -> list[str]:
        return [each for each in self.puzzles if each not in training.stars]

    def progress(self, training: Training) -> Progress:
        """Its stars are those of its average item, rounded down. A step has them all.

        Earlier versions stored a lesson whole, and a chapter with such a one is never marked down.
        """
        stars = [MAX_STARS for step in self.steps if training.has_done(step.id)]
        stars += [training.stars[each] for each in self.puzzles if each in training.stars]
        total = len(self.steps) + len(self.puzzles)
        whole = any(lesson_of(step.id) in training.lessons for step in self.steps)
        return Progress(len(stars), total, MAX_STARS if whole else sum(stars) // total)


class Course(NamedTuple):
    boards: tuple[Rules, ...]  # Those of its puzzles, the smallest first.
    chapters: tuple[Chapter, ...]

    @property
    def for_everyone(self) -> list[Chapter]:
        """Those that have puzzles, and are not for specialists."""
        plain = (each for each in self.chapters if not (each.lesson and each.lesson.last))
        return [each for each in plain if each.puzzles]

    def next_chapter(self, training: Training) -> Chapter | None:
        return next((each for each in self.chapters if not each.progress(training).finished), None)


@cache
def courses() -> tuple[Course, ...]:
    """No puzzle is played out."""
    return tuple(map(_course, COURSES))


def familiar(learner: Learner) -> list[Course]:
    """Those whose puzzles make sense to `learner` with no lesson first."""
    return [each for each in courses() if not learner.is_new_to(each.boards[0], learner.person)]


def current_course(training: Training) -> Course:
    """That of the latest step that was done, or the first after it that is not finished."""
    latest, every = training.lessons[-1:], courses()
    steps = ({step.id for chapter in each.chapters for step in chapter.steps} for each in every)
    first = next((number for number, ids in enumerate(steps) if ids.intersection(latest)), 0)
    unfinished = (each for each in every[first:] + every[:first] if each.next_chapter(training))
    return next(unfinished, every[first])


def chapters() -> list[Chapter]:
    return [chapter for course in courses() for chapter in course.chapters]


def next_lesson(training: Training) -> Chapter:
    """The first with a step that is not done, or else the very first."""
    return next((each for each in chapters() if each.steps_left(training)), chapters()[0])


def teaching(name: str) -> tuple[Chapter, Step]:
    """Where the lesson of this name begins, which may be in the middle of a chapter."""
    places = ((chapter, step) for chapter in chapters() for step in chapter.steps)
    return next(place for place in places if lesson_of(place[1].id) == name)


def easiest_unsolved(learner: Learner) -> Chapter:
    """Of the familiar courses, or the easiest of all once every puzzle is solved."""
    training = learner.training
    every = (each for course in familiar(learner) for each in course.for_everyone)
    return min(every, key=lambda each: (not each.puzzles_left(training), each.longest))


def _course(name: str) -> Course:
    puzzles, lessons = entries_of(name), lessons_of(name)
    taught = [Chapter(each, following(name, each.id)) for each in lessons if not each.last]
    club = [Chapter(each, following(name, each.id)) for each in lessons if each.last]
    used = {key for chapter in taught + club for key in chapter.puzzles}
    practice = _practice([key for key in puzzles if key not in used])
    boards = dict.fromkeys(Rules(**entry["rules"]) for entry in puzzles.values())
    return Course(tuple(sorted(boards, key=lambda r: r.columns)), (*taught, *practice, *club))


def _practice(rest: list[str]) -> Iterator[Chapter]:
    """In even shares. Puzzles are stored with the shortest first."""
    count = ceil(len(rest) / _MOST_PRACTICE)
    for number in range(count):
        share = rest[number * len(rest) // count : (number + 1) * len(rest) // count]
        yield Chapter(None, tuple(share), number + 1)
