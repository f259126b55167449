"""The book: who wins from some early boards, where a search would take too long.

A board is spelt as the columns of a game that reaches it, and stands for its mirror image too.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from tictac_desktop.ai.searches.drop_four import bits
from tictac_desktop.ai.searches.drop_four.layout import mirrored
from tictac_desktop.assets import read_table, resource

PATH = resource("ai", "drop-four-book.json")
VERSION = 1
LETTERS = "abcdefg"
_RESULTS = {"x": 0, "o": 1, "draw": None}


def board_of(columns: str) -> tuple[int, int]:
    """The marks of the player to move, and those of the rival."""
    own = rival = 0
    for letter in columns:
        own, rival = rival, own | bits.playable(own | rival) & 63 << 7 * LETTERS.index(letter)
    return own, rival


class Book:
    """`winners` has each board in both its views. A draw's winner is None."""

    def __init__(self) -> None:
        self.winners: dict[tuple[int, int], int | None] = {}
        self.names: list[str] = []

    def add(self, columns: str, winner: int | None) -> None:
        own, rival = board_of(columns)
        if (own, rival) not in self.winners:
            self.winners[own, rival] = self.winners[mirrored(own), mirrored(rival)] = winner
            self.names.append(columns)

    @classmethod
    def read(cls, path: Path) -> Book:
        book, document = cls(), read_table(path, VERSION)
        for result, winner in _RESULTS.items():
            for columns in document[result].split():
                book.add(columns, winner)
        return book

    def write(self, path: Path) -> None:
        names = sorted(self.names, key=lambda name: (len(name), name))
        document = {
            result: " ".join(name for name in names if self.winners[board_of(name)] == winner)
            for result, winner in _RESULTS.items()
        }
        draft = path.with_suffix(".part")  # A run that is cut off must leave a whole book.
        text = json.dumps({"version": VERSION, **document}, indent=1)
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(path)


@cache
def shipped() -> Book:
    return Book.read(PATH)
