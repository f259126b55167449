"""The moves of a typed list, found without knowing the rules.

A bare number may be a move's number or a chosen row, and a bare `x` a player or a column. No line
is chosen before the first mark, so whatever stands before the first square shows which is meant.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.typed.sense import DOUBT, HEADING
from tictac_desktop.storage.formats.typed.words import SQUARE, Word

_LABEL_LETTERS = ("xot", "bw")
_NUMBERS = ("count", "dots", "number")


class Typed(NamedTuple):
    """A move as it was typed, or a word where one should be. `by` is who is said to play it.

    Other kinds than "move" are "pass", the "open" and "close" of a variation, "result" and
    DOUBT.
    """

    text: str
    line: int
    by: str = ""
    number: tuple[int, int] | None = None  # The last move number, and the squares since.
    kind: str = "move"
    named: bool = False  # Whether `by` stands right before it.
    numbered: bool = False  # And whether `number` does.
    heading: str = ""  # As in `Opening: h8 i9` or `Ann: h8 i9`.

    @property
    def is_square(self) -> bool:
        return bool(SQUARE.fullmatch(self.text))


def moves_of(words: list[Word], gauge: Gauge) -> Iterator[Typed]:
    """`words` without move numbers, players and fillers."""
    labels, by = "", ""  # The letters that stand for players, and who was named last.
    number: tuple[int, int] | None = None
    outside: list[tuple[str, tuple[int, int] | None]] = []  # Both, as each open bracket found them.
    dotted = False  # Whether move numbers are marked, as `2.` or `2)`.
    squares = lines = last_line = 0
    named = numbered = False
    heading = ""
    for kind, text, line, _ in words:
        gauge.step(0)
        value, new_line, last_line = text.lower(), line > last_line, line
        if kind == "letter" and not squares:
            labels = next((group for group in _LABEL_LETTERS if value in group), labels)
        if kind in ("label", "name") or (kind == "letter" and value in labels):
            by, named = f"{text}:" if kind == "name" else value, True
            continue
        if kind in _NUMBERS and len(value) < 5:
            marked = kind != "number"
            dotted = dotted if squares else marked
            counts_on = number and not dotted and (new_line or int(value) == number[0] + 1)
            if not squares or counts_on or (marked and (dotted or (squares > 1 and not lines))):
                number, numbered = (int(value), int(kind == "dots")), True
                continue
        if kind == HEADING:
            heading = text
        if kind in ("filler", HEADING):
            continue
        if kind == "square":
            squares += 1
            yield Typed(value, line, by, number, named=named, numbered=numbered, heading=heading)
            number = number and (number[0], number[1] + 1)
        elif kind == "result":
            yield Typed(text, line, by if named else "", kind=kind)
        elif kind in ("open", "close", "pass", DOUBT):
            if kind == "open":
                outside.append((by, number))
                by, number = "", None
            elif kind == "close":
                by, number = outside.pop()
            yield Typed(text, line, kind=kind)
        else:
            lines += 1
            yield Typed(text, line, number=number, numbered=numbered)
        named = numbered = False
    if named and squares:  # A player's name after the last move may have been meant as the winner.
        yield Typed(by, last_line, kind="result")
