"""The reflections and rotations that map a board onto itself."""

from dataclasses import dataclass

from tictac_desktop.engine.moves import Axis, Line, Move, Square
from tictac_desktop.engine.position import Position
from tictac_desktop.engine.rules import Rules, kind_of


@dataclass(frozen=True, slots=True)
class Symmetry:
    """Mirrors the columns and the rows if asked to, and then swaps the two if asked to."""

    rules: Rules
    mirror_columns: bool
    mirror_rows: bool
    swap: bool

    def square(self, square: Square) -> Square:
        column = self.rules.columns - 1 - square.column if self.mirror_columns else square.column
        row = self.rules.rows - 1 - square.row if self.mirror_rows else square.row
        return Square(row, column) if self.swap else Square(column, row)

    def move(self, move: Move) -> Move:
        if isinstance(move, Square):
            return self.square(move)
        image = self.square(Square(move.index, move.index))
        if (move.axis is Axis.COLUMN) != self.swap:
            return Line(Axis.COLUMN, image.column)
        return Line(Axis.ROW, image.row)

    def indices(self) -> list[int]:
        """Where each of `Rules.squares()` goes, as its place in that list."""
        columns, rows = self.rules.columns, self.rules.rows
        across = range(columns)[:: -1 if self.mirror_columns else 1]
        up = range(rows)[:: -1 if self.mirror_rows else 1]
        if self.swap:
            return [column * columns + row for row in up for column in across]
        return [row * columns + column for row in up for column in across]

    def cells(self, position: Position) -> bytes:
        """`position.cells`, read through the symmetry."""
        return self.read(position.cells)

    def read(self, cells: bytes) -> bytes:
        return bytes(map(cells.__getitem__, self.indices()))


def symmetries(rules: Rules) -> list[Symmetry]:
    """Those that the kind of game has. Only a square board can swap columns and rows."""
    every = (Symmetry(rules, *flags) for flags in kind_of(rules).symmetries)
    return [each for each in every if rules.columns == rules.rows or not each.swap]


def views(rules: Rules) -> list[list[int]]:
    """`Symmetry.indices` of each of the board's symmetries."""
    return [symmetry.indices() for symmetry in symmetries(rules)]


def pattern(position: Position) -> bytes:
    """The same for two positions of one game exactly if their marks are alike under symmetry."""
    likeness = kind_of(position.rules).likeness(position)
    return min(symmetry.read(likeness) for symmetry in symmetries(position.rules))


def alike_moves(position: Position, moves: list[Move]) -> dict[Move, list[Move]]:
    """`moves` in groups that come to the same thing, each under its first member."""
    likeness = kind_of(position.rules).likeness(position)
    keeping = [s for s in symmetries(position.rules) if s.read(likeness) == likeness]
    groups: dict[Move, list[Move]] = {}
    for move in moves:
        images = (symmetry.move(move) for symmetry in keeping)
        groups.setdefault(next((m for m in images if m in groups), move), []).append(move)
    return groups
