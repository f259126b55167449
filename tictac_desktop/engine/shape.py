"""The numbers of a game, and the squares and lines of its board."""

from dataclasses import dataclass
from functools import lru_cache

from tictac_desktop.engine.moves import Axis, Line, Move, Square

FIVE = 5
FREESTYLE = "freestyle"  # A longer run wins too.
EXACT = "exact"  # Six or more is no win for either side.
RENJU = "renju"  # X needs exactly five, and has forbidden squares.
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


@dataclass(frozen=True, slots=True)
class Shape:
    """`Rules` without their kind, which is all that a kind needs to know of them."""

    columns: int
    rows: int
    target: int
    players: int = 2
    variant: str = FREESTYLE

    def needs_exact_run(self, mark: int) -> bool:
        """Whether a run longer than the target is no win for `mark`."""
        return self.variant == EXACT or self.has_fouls(mark)

    def has_fouls(self, mark: int) -> bool:
        """Whether some squares may be forbidden to `mark`."""
        return self.variant == RENJU and mark == 0

    def squares(self, line: Line | None = None) -> list[Square]:
        """The squares of `line`, or of the whole board, row by row from a1."""
        if line is None:
            return list(_squares(self.columns, self.rows))
        if line.axis is Axis.COLUMN:
            return [Square(line.index, r) for r in range(self.rows)]
        return [Square(c, line.index) for c in range(self.columns)]

    def lines(self) -> list[Line]:
        """Every column, then every row."""
        return list(_lines(self.columns, self.rows))

    def on_board(self, move: Move) -> bool:
        if isinstance(move, Square):
            return 0 <= move.column < self.columns and 0 <= move.row < self.rows
        return 0 <= move.index < (self.columns if move.axis is Axis.COLUMN else self.rows)

    def index(self, square: Square) -> int:
        """Where `square` stands in `squares()` and in `Position.cells`."""
        return square.row * self.columns + square.column


@lru_cache(maxsize=8)
def _squares(columns: int, rows: int) -> list[Square]:
    return [Square(c, r) for r in range(rows) for c in range(columns)]


@lru_cache(maxsize=8)
def _lines(columns: int, rows: int) -> list[Line]:
    return [Line(Axis.COLUMN, c) for c in range(columns)] + [Line(Axis.ROW, r) for r in range(rows)]
