"""Reads and writes the puzzles of a course."""

import json
from functools import cache

from tictac_desktop.ai.coach.puzzles import read_puzzle, write_puzzle
from tictac_desktop.ai.coach.results import Puzzle
from tictac_desktop.storage.courses import COURSES, VERSION, entries_of, puzzles_file
from tools.puzzles.plan import sort_into_chapters


@cache
def puzzles_of(course: str) -> tuple[Puzzle, ...]:
    return tuple(map(read_puzzle, entries_of(course).values()))


def all_puzzles() -> list[Puzzle]:
    return [puzzle for course in COURSES for puzzle in puzzles_of(course)]


def save(course: str, puzzles: list[Puzzle]) -> None:
    """The easiest first: the shortest, on the smallest board, with the fewest marks."""
    puzzles.sort(key=lambda p: (p.win_in, p.position.rules.columns, p.position.marks, p.id))
    entries = ",\n".join(json.dumps(write_puzzle(puzzle)) for puzzle in puzzles)
    chapters = json.dumps(sort_into_chapters(course, puzzles)).replace("], ", "],\n")
    text = f'{{"version": {VERSION},\n"chapters": {chapters},\n"puzzles": [\n{entries}\n]}}\n'
    puzzles_file(course).write_text(text, encoding="utf-8")
