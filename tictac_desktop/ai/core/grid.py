"""A board that a search can change and change back, and that keeps count of every threat.

Squares are numbered as in `Position.cells`, and lines as in `Rules.lines()`. A *window* is a
straight stretch of the target's length. It belongs to whoever first puts a mark in it, until a
mark of another player *spoils* it. When it lacks one mark, its gap is a *finishing square*.
"""

from array import array
from collections.abc import Sequence

from tictac_desktop.ai.core.buffers import ints
from tictac_desktop.engine import Line, Position, Square
from tictac_desktop.engine.rules import DIRECTIONS, kind_of


class Grid:
    """An unfinished `position`, seeing only the runs that go in one of `directions`.

    Arrays that are kept for each player hold the players one after another.
    """

    def __init__(
        self, position: Position, directions: Sequence[tuple[int, int]] = DIRECTIONS
    ) -> None:
        rules = position.rules
        self.columns, self.rows, self.target = rules.columns, rules.rows, rules.target
        self.players = rules.players
        self.gives_lines = Line in kind_of(rules).turn  # Whether a line follows each mark.
        self.size, self.lines = self.columns * self.rows, self.columns + self.rows
        self._lay_out_lines()
        self._lay_out_windows(directions)

        self.marks = 0
        self.turn = 0  # Who places next.
        self.cells = ints(self.size)
        self.placed = ints(self.size)  # The squares in the order in which they were filled.
        self.open_lines = self.lines  # How many lines have room.
        self.finishes = ints(self.players * self.size)  # Windows that a mark here would complete.
        self.finishing = ints(self.players)  # How many finishing squares a player has.
        self.danger = ints(self.players * self.lines)  # How many of them lie in a line.
        self.barred = ints(self.players)  # Lines that hold any: giving one away loses.
        self.potential = ints(self.players)  # The worth of all the windows that a player owns.

        # A window's worth by its marks: fourfold for each of the last few, and never flat.
        worth = [
            marks + (256 >> 2 * (rules.target - marks)) for marks in range(1, rules.target + 1)
        ]
        self.worth = array("i", [0, *worth])

        for square, player in position.setup.marks if position.setup else ():
            self.turn = player
            self.place(rules.index(square))
        self.turn = position.start.to_place
        for move in position.moves:
            if isinstance(move, Square):
                self.place(rules.index(move))

    def _lay_out_lines(self) -> None:
        self.column_of, self.row_of = ints(self.size), ints(self.size)
        for square in range(self.size):
            self.column_of[square] = square % self.columns
            self.row_of[square] = self.columns + square // self.columns
        self.line_start, self.line_step = ints(self.lines), ints(self.lines)
        self.line_length, self.room = ints(self.lines), ints(self.lines)
        for line in range(self.lines):
            upright = line < self.columns
            self.line_start[line] = line if upright else (line - self.columns) * self.columns
            self.line_step[line] = self.columns if upright else 1
            self.line_length[line] = self.room[line] = self.rows if upright else self.columns

    def _lay_out_windows(self, directions: Sequence[tuple[int, int]]) -> None:
        # The windows through a square are `through[square * span:][:reach[square]]`.
        self.span = len(directions) * self.target
        self.through, self.reach = ints(self.size * self.span), ints(self.size)
        most = self.size * len(directions)
        self.owner, self.filled, self.spoilers = ints(most), ints(most), ints(most)
        self.gaps = ints(most)  # The sum of a window's empty squares, which names the last one.
        window = 0
        for across, up in directions:
            for first in range(self.size):
                column = first % self.columns + across * (self.target - 1)
                row = first // self.columns + up * (self.target - 1)
                if column < self.columns and 0 <= row < self.rows:
                    for step in range(self.target):
                        square = first + step * (up * self.columns + across)
                        self.through[square * self.span + self.reach[square]] = window
                        self.reach[square] += 1
                        self.gaps[window] += square
                    window += 1
        self.blank_windows = window

    def wins(self, player: int, square: int) -> bool:
        """Whether `square` is a finishing square of `player`."""
        return self.finishes[player * self.size + square] > 0

    def is_safe(self, line: int, player: int) -> bool:
        """Whether `line` can be given to `player` without handing over a win."""
        return self.room[line] > 0 and self.danger[player * self.lines + line] == 0

    def can_win(self, player: int) -> bool:
        """Whether any window is left that `player` might complete."""
        return self.blank_windows > 0 or self.potential[player] > 0

    def place(self, square: int) -> None:
        """Put the next mark on an empty square. A search stops short of a mark that wins."""
        player = self.turn
        self.cells[square] = player + 1
        self.placed[self.marks] = square
        self.marks += 1
        self.turn = player + 1 if player + 1 < self.players else 0
        self._add_room(square, -1)
        start = square * self.span
        for index in range(start, start + self.reach[square]):
            window = self.through[index]
            filled = self.filled[window]
            if self.spoilers[window]:
                self.spoilers[window] += 1
            elif filled == 0 or self.owner[window] == player:
                self.owner[window] = player
                self.filled[window] = filled + 1
                self.gaps[window] -= square
                self.blank_windows -= filled == 0
                self.potential[player] += self.worth[filled + 1] - self.worth[filled]
                if filled + 2 == self.target:
                    self._add_finish(player, self.gaps[window], 1)
            else:
                self.spoilers[window] = 1
                self.potential[self.owner[window]] -= self.worth[filled]
                if filled + 1 == self.target:
                    self._add_finish(self.owner[window], square, -1)

    def undo(self) -> None:
        """Take back the last mark."""
        self.marks -= 1
        square = self.placed[self.marks]
        player = self.turn = self.cells[square] - 1
        self.cells[square] = 0
        self._add_room(square, 1)
        start = square * self.span
        for index in range(start, start + self.reach[square]):
            window = self.through[index]
            filled = self.filled[window]
            if self.spoilers[window] == 0:
                if filled + 1 == self.target:
                    self._add_finish(player, self.gaps[window], -1)
                self.filled[window] = filled - 1
                self.gaps[window] += square
                self.blank_windows += filled == 1
                self.potential[player] -= self.worth[filled] - self.worth[filled - 1]
            else:
                self.spoilers[window] -= 1
                if self.spoilers[window] == 0:
                    self.potential[self.owner[window]] += self.worth[filled]
                    if filled + 1 == self.target:
                        self._add_finish(self.owner[window], square, 1)

    def rewind(self, marks: int) -> None:
        """Take marks back until `marks` are left."""
        while self.marks > marks:
            self.undo()

    def _add_room(self, square: int, change: int) -> None:
        column, row = self.column_of[square], self.row_of[square]
        self.open_lines -= (self.room[column] > 0) + (self.room[row] > 0)
        self.room[column] += change
        self.room[row] += change
        self.open_lines += (self.room[column] > 0) + (self.room[row] > 0)

    def _add_finish(self, player: int, square: int, change: int) -> None:
        """Count one window more or fewer that `player` could complete on `square`."""
        before = self.finishes[player * self.size + square]
        self.finishes[player * self.size + square] = before + change
        if before == 0 or before + change == 0:
            column = player * self.lines + self.column_of[square]
            row = player * self.lines + self.row_of[square]
            self.finishing[player] += change
            self.barred[player] -= (self.danger[column] > 0) + (self.danger[row] > 0)
            self.danger[column] += change
            self.danger[row] += change
            self.barred[player] += (self.danger[column] > 0) + (self.danger[row] > 0)
