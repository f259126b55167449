"""The book: solved boards of the first few marks, where a search would take too long.

It has every board of up to four marks, and enough of five to show a best move wherever there are
four.

A board is spelt with a letter for each square, `a` being a1 and the rest following row by row:
the marks of X in alphabetical order, then those of O. Of its eight views, the one that sorts first
is stored. Its solution is for the moment when the line is still to be chosen.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from string import ascii_lowercase

from tictac_desktop.ai.core.proofs import Solution
from tictac_desktop.assets import read_table, resource
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.symmetry import views

RULES = PRESETS["line-choice"]
PATH = resource("ai", "line-choice-book.json")
VERSION = 1
_VIEWS = views(RULES)


def spell(placed: Sequence[int]) -> str:
    """The name of the 5×5 board on which the squares `placed` were filled in that order."""
    return min(
        "".join(
            ascii_lowercase[image]
            for player in (0, 1)
            for image in sorted(view[square] for square in placed[player::2])
        )
        for view in _VIEWS
    )


class Book:
    """Solutions by the name of their board."""

    def __init__(self, solutions: dict[str, Solution] | None = None) -> None:
        self.solutions = solutions or {}
        self.most_marks = max(map(len, self.solutions), default=0)

    def add(self, name: str, solution: Solution) -> None:
        self.solutions[name] = solution
        self.most_marks = max(self.most_marks, len(name))

    def look_up(self, placed: Sequence[int]) -> Solution | None:
        return self.solutions.get(spell(placed))

    def solution(self, position: Position, square: int | None = None) -> Solution | None:
        """What is known of the marks of `position`, or of those with the next one on `square`.

        A set-up is found too, if its marks could have been played in turn, whoever started.
        """
        if position.marks + (square is not None) > self.most_marks or not self.solutions:
            return None
        starter = (position.to_place + position.marks) % 2
        first, second = (
            [index for index, cell in enumerate(position.cells) if cell == player + 1]
            for player in (starter, 1 - starter)
        )
        if len(first) - len(second) not in (0, 1):
            return None
        placed = [(first, second)[mark % 2][mark // 2] for mark in range(position.marks)]
        found = self.look_up(placed if square is None else [*placed, square])
        if found is None or found.winner is None:
            return found
        return Solution(found.winner ^ starter, found.marks)

    @classmethod
    def read(cls, path: Path) -> Book:
        document = read_table(path, VERSION)
        solutions: dict[str, Solution] = {}
        for group in document["groups"]:
            solution = Solution(group["winner"], group["marks"])
            solutions.update(zip(group["boards"].split(), repeat(solution)))
        return cls(solutions)

    def write(self, path: Path) -> None:
        boards = defaultdict(list)
        for board, solution in sorted(self.solutions.items()):
            boards[solution].append(board)
        groups = [
            {"winner": solution.winner, "marks": solution.marks, "boards": " ".join(names)}
            for solution, names in boards.items()
        ]
        text = json.dumps({"version": VERSION, "groups": groups}, indent=1)
        draft = path.with_suffix(".part")  # A run that is cut off must leave a whole book.
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(path)


@lru_cache(maxsize=4)
def book_for(rules: Rules) -> Book:
    """The table that ships for `rules`; empty for all but the 5×5 game."""
    return Book.read(PATH) if rules == RULES else Book()
