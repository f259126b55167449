"""Puzzles that are solved together: those of a chapter, today's, or a player's own mistakes."""

from datetime import date
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from tictac_desktop.ai.coach.puzzles import read_puzzle
from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.controller.daily import puzzle_on
from tictac_desktop.controller.learner import Learner
from tictac_desktop.storage.courses import entries
from tictac_desktop.storage.training import Training


class Source(Enum):
    CHAPTER = auto()
    TODAY = auto()
    MISTAKES = auto()


class PuzzleSet(NamedTuple):
    source: Source
    puzzles: tuple[Puzzle, ...]
    day: date | None = None  # It counts for that day, even if it is solved after midnight.


@cache
def shipped(puzzle_id: str) -> Puzzle:
    return read_puzzle(entries()[puzzle_id])


def of_the_day(learner: Learner, day: date) -> PuzzleSet:
    return PuzzleSet(Source.TODAY, (shipped(puzzle_on(learner, day)),), day)


def own_mistakes(training: Training) -> PuzzleSet:
    puzzles = (
        Puzzle(
            each.id,
            each.position,
            each.answers[0],
            each.win_in,
            Aim.DEFEND if each.defend else Aim.WIN,
        )
        for each in training.mistakes
    )
    return PuzzleSet(Source.MISTAKES, tuple(puzzles))
