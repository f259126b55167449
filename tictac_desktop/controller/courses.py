"""What there is to learn: a course for each game, in chapters of a lesson and its puzzles."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import NamedTuple

from tictac_desktop.controller.puzzle_index import entries, following
from tictac_desktop.engine import Rules
from tictac_desktop.storage.lessons import Lesson, Step, load_lessons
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

    def next_chapter(self, training: Training) -> Chapter | None:
        return next((each for each in self.chapters if not each.progress(training).finished), None)


@cache
def courses() -> tuple[Course, ...]:
    """The shortest runs first. No puzzle is played out."""
    games: dict[tuple[int, str], dict[str, Rules]] = defaultdict(dict)
    for key, entry in entries().items():
        rules = Rules(**entry["rules"])
        games[_game(rules)][key] = rules
    lessons = load_lessons()
    return tuple(
        _course(puzzles, [each for each in lessons if _game(each.steps[0].position.rules) == game])
        for game, puzzles in sorted(games.items())
    )


def chapters() -> list[Chapter]:
    return [chapter for course in courses() for chapter in course.chapters]


def next_lesson(training: Training) -> Chapter:
    """The first with a step that is not done, or else the very first."""
    return next((each for each in chapters() if each.steps_left(training)), chapters()[0])


def teaching(name: str) -> tuple[Chapter, Step]:
    """Where the lesson of this name begins, which may be in the middle of a chapter."""
    places = ((chapter, step) for chapter in chapters() for step in chapter.steps)
    return next(place for place in places if lesson_of(place[1].id) == name)


def easiest_unsolved(training: Training) -> Chapter:
    """Of all the courses, or the easiest of all once every puzzle is solved."""
    with_puzzles = (each for each in chapters() if each.puzzles)
    return min(with_puzzles, key=lambda each: (not each.puzzles_left(training), each.longest))


def _game(rules: Rules) -> tuple[int, str]:
    """Boards of any size make one game, if they have the same kind and the same target."""
    return rules.target, rules.kind


def _course(puzzles: dict[str, Rules], lessons: list[Lesson]) -> Course:
    taught = [Chapter(each, following(each.id)) for each in lessons if not each.last]
    club = [Chapter(each, following(each.id)) for each in lessons if each.last]
    used = {key for chapter in taught + club for key in chapter.puzzles}
    practice = _practice([key for key in puzzles if key not in used])
    boards = sorted(set(puzzles.values()), key=lambda rules: rules.columns)
    return Course(tuple(boards), (*taught, *practice, *club))


def _practice(rest: list[str]) -> Iterator[Chapter]:
    """In even shares. Puzzles are stored with the shortest first."""
    count = ceil(len(rest) / _MOST_PRACTICE)
    for number in range(count):
        share = rest[number * len(rest) // count : (number + 1) * len(rest) // count]
        yield Chapter(None, tuple(share), number + 1)
