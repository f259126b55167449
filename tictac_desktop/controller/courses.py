"""What there is to learn: a course for each game, in chapters of a lesson or of puzzles."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tictac_desktop.ai.coach.results import Aim
from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activities.puzzle_sets import PuzzleSet, Source, shipped
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.puzzle_index import entries
from tictac_desktop.engine import Position, Rules
from tictac_desktop.storage.lessons import Lesson, load_lessons
from tictac_desktop.storage.training import MAX_STARS, Training


class Progress(NamedTuple):
    done: int  # Steps or puzzles.
    total: int
    stars: int

    @property
    def finished(self) -> bool:
        return self.done == self.total


@dataclass(frozen=True)
class LessonChapter:
    lesson: Lesson

    @property
    def picture(self) -> Position:
        return max((step.position for step in self.lesson.steps), key=lambda each: each.marks)

    def progress(self, training: Training) -> Progress:
        steps, finished = len(self.lesson.steps), self.lesson.id in training.lessons
        return Progress(steps * finished, steps, MAX_STARS * finished)

    def start(self, learner: Learner) -> LessonActivity:
        return LessonActivity(learner, self.lesson.id)


@dataclass(frozen=True)
class PuzzleChapter:
    aim: Aim
    win_in: int
    ids: tuple[str, ...]

    @property
    def picture(self) -> Position:
        return shipped(self.ids[-1]).position

    def progress(self, training: Training) -> Progress:
        """Its stars are those of its average puzzle, rounded down."""
        stars = [training.stars[each] for each in self.ids if each in training.stars]
        return Progress(len(stars), len(self.ids), sum(stars) // len(self.ids))

    def start(self, learner: Learner) -> PuzzleActivity:
        return PuzzleActivity(learner, PuzzleSet(Source.CHAPTER, tuple(map(shipped, self.ids))))


Chapter = LessonChapter | PuzzleChapter


class Course(NamedTuple):
    boards: tuple[Rules, ...]  # Those of its puzzles, the smallest first.
    chapters: tuple[Chapter, ...]

    def next_chapter(self, training: Training) -> Chapter | None:
        return next((each for each in self.chapters if not each.progress(training).finished), None)


@cache
def courses() -> tuple[Course, ...]:
    """The shortest runs first. No puzzle is played out until its picture or its chapter is."""
    games: dict[tuple[int, str], dict[str, Rules]] = defaultdict(dict)
    for key, entry in entries().items():
        rules = Rules(**entry["rules"])
        games[_game(rules)][key] = rules
    lessons = load_lessons()
    return tuple(
        _course(puzzles, [each for each in lessons if _game(each.steps[0].position.rules) == game])
        for game, puzzles in sorted(games.items())
    )


def easiest_unsolved(training: Training) -> PuzzleChapter:
    """Of all the courses, or the easiest of all once every puzzle is solved."""
    chapters = (each for course in courses() for each in course.chapters)
    return min(
        (each for each in chapters if isinstance(each, PuzzleChapter)),
        key=lambda each: (each.progress(training).finished, each.win_in),
    )


def _game(rules: Rules) -> tuple[int, str]:
    """Boards of any size make one game, if they have the same kind and the same target."""
    return rules.target, rules.kind


def _course(puzzles: dict[str, Rules], lessons: list[Lesson]) -> Course:
    groups: dict[tuple[int, bool], list[str]] = defaultdict(list)
    by_size = sorted(puzzles, key=lambda key: puzzles[key].columns)
    for key in by_size:
        entry = entries()[key]
        groups[entry["win_in"], Aim(entry["aim"]) is Aim.DEFEND].append(key)
    chapters: list[Chapter] = [LessonChapter(each) for each in lessons if not each.last]
    for (win_in, defend), ids in sorted(groups.items()):
        chapters.append(PuzzleChapter(Aim.DEFEND if defend else Aim.WIN, win_in, tuple(ids)))
    chapters += [LessonChapter(each) for each in lessons if each.last]
    return Course(tuple(dict.fromkeys(puzzles[key] for key in by_size)), tuple(chapters))
