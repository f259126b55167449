"""What a course says of its puzzles: which are wanted, and which lesson each belongs to."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.storage.courses import lessons_of
from tools.puzzles.players import fallible

ITEMS = 10  # Steps and puzzles in a chapter.

Idea = Callable[[Puzzle], bool]
Grade = tuple[Aim, int]


class Batch(NamedTuple):
    """Puzzles to find in the games of a `player` against itself."""

    name: str  # With which their ids begin.
    rules: Rules
    wins: tuple[int, ...] = ()  # How many in 1, in 2 and so on.
    defences: tuple[int, ...] = ()
    idea: Idea = lambda puzzle: True
    player: Callable[[Position, random.Random], Move] = fallible
    most_marks: int = 44  # A fuller board is hard to take in.
    most_defences: int = 1  # Right answers.

    def missing(self, known: Iterable[Puzzle]) -> Counter[Grade]:
        counts = ((Aim.WIN, self.wins), (Aim.DEFEND, self.defences))
        wanted = Counter({(aim, n): c for aim, each in counts for n, c in enumerate(each, 1)})
        fitting = (each for each in known if each.position.rules == self.rules and self.idea(each))
        return wanted - Counter((each.aim, each.win_in) for each in fitting)


class Plan(NamedTuple):
    ideas: Mapping[str, Idea]  # By lesson. A puzzle that fits several goes to the first with room.
    batches: Sequence[Batch]


def told_for_x(ideas: Mapping[str, Idea], batches: Sequence[Batch], practice: Batch) -> Plan:
    """For lessons that call the rival O, so that only in practice does the learner change sides."""

    def as_x(idea: Idea) -> Idea:
        return lambda puzzle: puzzle.position.to_move == 0 and idea(puzzle)

    taught = [batch._replace(idea=as_x(batch.idea)) for batch in batches]
    return Plan({lesson: as_x(idea) for lesson, idea in ideas.items()}, [*taught, practice])


def plan_of(course: str) -> Plan:
    """The `PLAN` of its module under `courses/`."""
    module = import_module(f"tools.puzzles.courses.course_{course.replace('-', '_')}")
    return cast(Plan, module.PLAN)


def sort_into_chapters(course: str, puzzles: Sequence[Puzzle]) -> dict[str, list[str]]:
    """The ids of the first `puzzles` that fit each lesson. The others are left for practice."""
    lessons, left, chapters = {each.id: each for each in lessons_of(course)}, list(puzzles), {}
    for name, fits in plan_of(course).ideas.items():
        chapters[name] = [each.id for each in left if fits(each)][
            : ITEMS - len(lessons[name].steps)
        ]
        left = [puzzle for puzzle in left if puzzle.id not in chapters[name]]
    return chapters
