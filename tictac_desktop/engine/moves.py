"""The two kinds of move, their notation, and the reasons for refusing one."""

import re
from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True, slots=True, order=True)
class Square:
    """A square, and the move that places a mark on it. `Square(0, 0)` is a1, bottom left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{_letter(self.column)}{self.row + 1}"


class Axis(Enum):
    COLUMN = "column"
    ROW = "row"


@dataclass(frozen=True, slots=True)
class Line:
    """A row or column, counted from 0, and the move that binds the next player to it."""

    axis: Axis
    index: int

    def __contains__(self, square: Square) -> bool:
        return self.index == (square.column if self.axis is Axis.COLUMN else square.row)

    def __str__(self) -> str:
        return _letter(self.index) if self.axis is Axis.COLUMN else str(self.index + 1)


Move = Square | Line


class Refusal(Enum):
    """Why a move cannot be played."""

    UNREADABLE = "it is not a square, a column or a row"
    GAME_OVER = "the game is over"
    OFF_BOARD = "it is not on the board"
    TAKEN = "the square is taken"
    OUTSIDE_LINE = "the square is not in the chosen line"
    LINE_FULL = "the line is full"
    MUST_CHOOSE = "a line must be chosen first"
    MUST_PLACE = "a mark must be placed"
    FORBIDDEN = "renju forbids the square to X"
    OUTSIDE_BOARD = "the square is not in the small board that is in play"
    BOARD_CLOSED = "the small board is won or full"
    COLUMN_FULL = "the column is full"
    WOULD_FALL = "there is an empty square below it"


class IllegalMove(ValueError):
    """A move that cannot be played; `reason` says why."""

    def __init__(self, move: Move | str, reason: Refusal) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"cannot play {str(self.move)!r}: {self.reason.value}"


class UnreadableMove(IllegalMove):
    """Text that names no move on any board."""


_NOTATION = re.compile(r"([a-z])?([0-9]{1,4})?", re.ASCII | re.IGNORECASE)


def parse_move(text: str) -> Move:
    """Read `c3`, `c` or `3`, in either case. The move may still be off the board."""
    match = _NOTATION.fullmatch(text.strip())
    if match is None or not match[0]:
        raise UnreadableMove(text, Refusal.UNREADABLE)
    letter, number = match.groups()
    if letter is None:
        return Line(Axis.ROW, int(number) - 1)
    column = ord(letter.lower()) - ord("a")
    return Line(Axis.COLUMN, column) if number is None else Square(column, int(number) - 1)


def _letter(column: int) -> str:
    return chr(ord("a") + column) if 0 <= column < 26 else "?"
