"""The marks on a board and the moves that put them there. What may follow is the kind's to say."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from tictac_desktop.engine.moves import Line, Move, Square
from tictac_desktop.engine.renju import Foul, FoulFinder
from tictac_desktop.engine.shape import DIRECTIONS, Shape

Run = tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended: the winner, or None for a draw, and the runs that decided it."""

    winner: int | None
    runs: tuple[Run, ...] = ()


@dataclass(frozen=True, slots=True)
class Setup:
    """A start other than the empty board with X to move. `marks` are sorted by square."""

    marks: tuple[tuple[Square, int], ...]
    to_move: int


class Board:
    """All that a `Position` holds, as a kind of game sees it. It never changes."""

    # Each board points at the one before, so a move costs the same however long the game is.
    __slots__ = (
        "_cells",
        "_forbidden",
        "_last_move",
        "_memory",
        "_next",
        "_outcome",
        "_placed",
        "_previous",
        "_rules",
        "_setup",
    )

    def __init__(self, rules: Shape) -> None:
        self._rules = rules
        self._cells = bytes(rules.columns * rules.rows)
        self._placed = self._next = 0
        self._setup: Setup | None = None
        self._previous: Self | None = None
        self._last_move: Move | None = None
        self._outcome: Outcome | None = None
        self._memory: object = None
        self._forbidden: dict[Square, Foul] | None = None

    @property
    def rules(self) -> Shape:
        return self._rules

    @property
    def setup(self) -> Setup | None:
        """Where play started; None for the empty board with X to move."""
        return self._setup

    @property
    def start(self) -> Self:
        """The position before all of `moves`."""
        position = self
        while position._previous is not None:
            position = position._previous
        return position

    @property
    def cells(self) -> bytes:
        """One byte a square, in the order of `Rules.squares()`: 0 if empty, else the mark + 1."""
        return self._cells

    @property
    def marks(self) -> int:
        """How many marks are on the board."""
        return len(self._cells) - self._cells.count(0)

    @property
    def placed(self) -> int:
        """How many marks have been put down, a set-up's included. Unlike `marks`, it only grows."""
        return self._placed

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        return self._outcome

    @property
    def memory(self) -> object:
        """What the kind has kept of the moves so far, so as not to go through them again."""
        return self._memory

    @property
    def previous(self) -> Self | None:
        return self._previous

    @property
    def last_move(self) -> Move | None:
        return self._last_move

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move since the start, in order."""
        moves = []
        position: Board | None = self
        while position is not None and position._last_move is not None:
            moves.append(position._last_move)
            position = position._previous
        return tuple(reversed(moves))

    @property
    def line(self) -> Line | None:
        """The line in which the next mark must go, if one has been chosen."""
        return self._last_move if isinstance(self._last_move, Line) else None

    @property
    def to_place(self) -> int:
        """Who places the next mark."""
        return self._next

    def mark_at(self, square: Square) -> int | None:
        """The mark on `square`; None if it is empty or off the board."""
        cell = self._cells[self._rules.index(square)] if self._rules.on_board(square) else 0
        return cell - 1 if cell else None

    def empty_squares(self, line: Line | None = None) -> list[Square]:
        """The empty squares of `line`, or of the whole board."""
        rules = self._rules
        if line is None:
            return [at for at, cell in zip(rules.squares(), self._cells, strict=True) if not cell]
        return [square for square in rules.squares(line) if not self._cells[rules.index(square)]]

    def each_empty(self) -> Iterator[Square]:
        """As `empty_squares`, for a caller that mostly needs only the first."""
        columns = self._rules.columns
        return (Square(i % columns, i // columns) for i, cell in enumerate(self._cells) if not cell)

    def forbidden(self) -> dict[Square, Foul]:
        """The empty squares that renju forbids to X, whoever is to move, each with its reason."""
        if not self._rules.has_fouls(0):
            return {}
        if self._forbidden is None:
            fouls = FoulFinder(self._rules, self._cells).foul
            self._forbidden = {at: foul for at in self.empty_squares() if (foul := fouls(at))}
        return dict(self._forbidden)

    def foul(self, square: Square, mark: int) -> Foul | None:
        """Why `mark` may not have the empty `square`, or None if it may."""
        if not self._rules.has_fouls(mark):
            return None
        return FoulFinder(self._rules, self._cells).foul(square)

    def runs_through(self, square: Square, player: int) -> tuple[Run, ...]:
        """The runs that the mark `player` has, or would have, on `square`. Scripts use the name."""
        rules, cells, own, runs = self._rules, self._cells, player + 1, []
        columns, rows, target = rules.columns, rules.rows, rules.target
        # Written out, since every move runs it.
        for across, up in DIRECTIONS:
            x, y, behind = square.column - across, square.row - up, 0
            while 0 <= x < columns and 0 <= y < rows and cells[y * columns + x] == own:
                x, y, behind = x - across, y - up, behind + 1
            x, y, ahead = square.column + across, square.row + up, 0
            while 0 <= x < columns and 0 <= y < rows and cells[y * columns + x] == own:
                x, y, ahead = x + across, y + up, ahead + 1
            length = behind + 1 + ahead
            if length == target or (length > target and not rules.needs_exact_run(player)):
                steps = range(-behind, ahead + 1)
                runs.append(
                    tuple(Square(square.column + i * across, square.row + i * up) for i in steps)
                )
        return tuple(runs)

    def after_choice(self, move: Move) -> Self:
        """For `Kind.play`: the same marks, one move on."""
        after = object.__new__(type(self))
        after._rules, after._setup = self._rules, self._setup
        after._cells, after._placed, after._next = self._cells, self._placed, self._next
        after._previous, after._last_move, after._memory = self, move, self._memory
        after._outcome = after._forbidden = None
        return after

    def after_mark(
        self,
        square: Square,
        cells: bytes,
        judge: Callable[[Self, Square, int], Outcome | None],
        memory: object = None,
    ) -> Self:
        """For `Kind.play`: the board of `cells`, with the outcome that `judge` finds on it."""
        after = self.after_choice(square)
        after._cells, after._placed, after._memory = cells, self._placed + 1, memory
        after._next = (self._next + 1) % self._rules.players
        after._outcome = judge(after, square, self._next)
        return after
