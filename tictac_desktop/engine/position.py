"""Immutable positions: the one place where the rules of play are decided."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tictac_desktop.engine.moves import Axis, IllegalMove, Line, Move, Refusal, Square, parse_move
from tictac_desktop.engine.rules import DIRECTIONS, Rules

Run = tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended: the winner and every run completed, or None and no runs for a draw."""

    winner: int | None
    runs: tuple[Run, ...] = ()


class Position:
    """A board and the moves that led to it. Players are 0 (X), 1 (O) and 2 (the triangle).

    >>> position = Position(Rules(5, 5, 3, line_choice=True)).play("c3").play("b")
    >>> position.to_move, [str(move) for move in position.legal_moves()]
    (1, ['b1', 'b2', 'b3', 'b4', 'b5'])
    """

    # Each position points at the one before, so a move costs the same however long the game is.
    __slots__ = ("_cells", "_last_move", "_marks", "_outcome", "_previous", "_rules")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._cells = bytes(rules.columns * rules.rows)
        self._marks = 0
        self._previous: Position | None = None
        self._last_move: Move | None = None
        self._outcome: Outcome | None = None

    @classmethod
    def after(cls, rules: Rules, moves: Iterable[Move | str]) -> Position:
        """The position that `moves` reach from the empty board."""
        position = cls(rules)
        for move in moves:
            position = position.play(move)
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def cells(self) -> bytes:
        """One byte a square, in the order of `Rules.squares()`: 0 if empty, else player + 1."""
        return self._cells

    @property
    def marks(self) -> int:
        """How many marks are on the board."""
        return self._marks

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        return self._outcome

    @property
    def previous(self) -> Position | None:
        return self._previous

    @property
    def last_move(self) -> Move | None:
        return self._last_move

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every placement and line choice so far, in order."""
        moves = []
        position: Position | None = self
        while position is not None and position._last_move is not None:
            moves.append(position._last_move)
            position = position._previous
        return tuple(reversed(moves))

    @property
    def choosing(self) -> bool:
        """Whether the next move is a line choice."""
        placed = isinstance(self._last_move, Square)
        return self._rules.line_choice and placed and self._outcome is None

    @property
    def line(self) -> Line | None:
        """The line in which the next mark must go, if one has been chosen."""
        return self._last_move if isinstance(self._last_move, Line) else None

    @property
    def to_place(self) -> int:
        """Who places the next mark."""
        return self._marks % self._rules.players

    @property
    def to_move(self) -> int:
        """Who places or chooses now."""
        return (self._marks - 1) % self._rules.players if self.choosing else self.to_place

    def mark_at(self, square: Square) -> int | None:
        """The player whose mark is on `square`; None if it is empty or off the board."""
        cell = self._cells[self._rules.index(square)] if self._rules.on_board(square) else 0
        return cell - 1 if cell else None

    def empty_squares(self, line: Line | None = None) -> list[Square]:
        """The empty squares of `line`, or of the whole board."""
        rules = self._rules
        return [square for square in rules.squares(line) if not self._cells[rules.index(square)]]

    def legal_moves(self) -> list[Move]:
        """Every move that can be played now; empty once the game is over."""
        if self._outcome is not None:
            return []
        if self.choosing:
            return [line for line in self._rules.lines() if self._has_room(line)]
        return list(self.empty_squares(self.line))

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` cannot be played, or None if it can."""
        if self._outcome is not None:
            return Refusal.GAME_OVER
        if not self._rules.on_board(move):
            return Refusal.OFF_BOARD
        if isinstance(move, Line):
            if not self.choosing:
                return Refusal.MUST_PLACE
            return None if self._has_room(move) else Refusal.LINE_FULL
        if self.choosing:
            return Refusal.MUST_CHOOSE
        if self.line is not None and move not in self.line:
            return Refusal.OUTSIDE_LINE
        return None if self.mark_at(move) is None else Refusal.TAKEN

    def play(self, move: Move | str) -> Position:
        """The position after `move`, given as a move or its text. Raises IllegalMove."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Square | Line):
            raise TypeError(f"expected a move or its text, not {move!r}")
        if reason := self.refusal(move):
            raise IllegalMove(move, reason)

        after = Position(self._rules)
        after._previous, after._last_move = self, move
        after._cells, after._marks = self._cells, self._marks
        if isinstance(move, Square):
            player, index = self.to_place, self._rules.index(move)
            after._cells = self._cells[:index] + bytes([player + 1]) + self._cells[index + 1 :]
            after._marks += 1
            if runs := self.runs_through(move, player):
                after._outcome = Outcome(player, runs)
            elif after._marks == len(self._cells):
                after._outcome = Outcome(None)
        return after

    def runs_through(self, square: Square, player: int) -> tuple[Run, ...]:
        """The winning runs that `player` has, or would have, with a mark on `square`."""
        runs = []
        for across, up in DIRECTIONS:
            behind = self._reach(square, -across, -up, player)
            ahead = self._reach(square, across, up, player)
            if behind + 1 + ahead >= self._rules.target:
                steps = range(-behind, ahead + 1)
                runs.append(
                    tuple(Square(square.column + i * across, square.row + i * up) for i in steps)
                )
        return tuple(runs)

    def _reach(self, square: Square, across: int, up: int, player: int) -> int:
        """How many marks of `player` follow `square` without a break in one direction."""
        columns, rows = self._rules.columns, self._rules.rows
        column, row, count = square.column + across, square.row + up, 0
        while 0 <= column < columns and 0 <= row < rows:
            if self._cells[row * columns + column] != player + 1:
                break
            column, row, count = column + across, row + up, count + 1
        return count

    def _has_room(self, line: Line) -> bool:
        columns = self._rules.columns
        if line.axis is Axis.COLUMN:
            return 0 in self._cells[line.index :: columns]
        return 0 in self._cells[line.index * columns : (line.index + 1) * columns]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._rules, self._cells) == (other._rules, other._cells) and (
            self.moves == other.moves
        )

    def __hash__(self) -> int:
        return hash((self._rules, self._cells, self._last_move))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[Rules, tuple[Move, ...]]]:
        # Pickling or copying the chain of earlier positions would recurse once a move.
        return Position.after, (self._rules, self.moves)

    def __repr__(self) -> str:
        return f"Position.after({self._rules!r}, {[str(move) for move in self.moves]!r})"
