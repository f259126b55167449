"""Immutable positions: a board, played on by the rules of its kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from tictac_desktop.engine.board import Board, Outcome, Setup
from tictac_desktop.engine.moves import IllegalMove, Move, Refusal, Square, parse_move
from tictac_desktop.engine.rules import Feature, Rules, kind_of

__all__ = ["ImpossibleSetup", "Outcome", "Position", "Setup"]


class ImpossibleSetup(ValueError):
    """Marks that cannot stand on the board; the text says why."""


class Position(Board):
    """A board and the moves that led to it. Players are 0 (X), 1 (O) and 2 (the triangle).

    >>> position = Position(Rules(3, 3, 3)).play("b2").play("a1")
    >>> position.to_move, len(position.legal_moves())
    (0, 7)
    """

    __slots__ = ()
    _rules: Rules

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)

    @classmethod
    def from_setup(
        cls, rules: Rules, marks: Mapping[Square | str, int], to_move: int = 0
    ) -> Position:
        """A start with any `marks`, such as `{"h8": 0}`. Raises ImpossibleSetup.

        No line binds the first mark. A run that is already there has won.
        """
        players, cells = range(rules.players), bytearray(rules.columns * rules.rows)
        placed: dict[Square, int] = {}
        if type(to_move) is not int or to_move not in players:
            raise ImpossibleSetup(f"there is no mark {to_move!r} to move")
        for name, mark in marks.items():
            square = _square_on(rules, name)
            if type(mark) is not int or mark not in players:
                raise ImpossibleSetup(f"there is no mark {mark!r} to stand on {square}")
            if placed.setdefault(square, mark) != mark:
                raise ImpossibleSetup(f"two marks stand on {square}")
            cells[rules.index(square)] = mark + 1
        start = cls(rules)
        start._cells, start._placed, start._next = bytes(cells), len(placed), to_move
        if placed or to_move:
            if not rules.has(Feature.SETUP):
                raise ImpossibleSetup(f"{kind_of(rules).name} starts from the empty board")
            start._setup = Setup(tuple(sorted(placed.items())), to_move)
            start._outcome = start._outcome_of(start._setup)
        return start

    @classmethod
    def after(
        cls, rules: Rules, moves: Iterable[Move | str], setup: Setup | None = None
    ) -> Position:
        """The position that `moves` reach from `setup`, or else from the empty board."""
        position = cls.from_setup(rules, dict(setup.marks), setup.to_move) if setup else cls(rules)
        for move in moves:
            position = position.play(move)
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def choosing(self) -> bool:
        """Whether the next move is the choice of a line."""
        return kind_of(self._rules).choosing(self)

    @property
    def to_move(self) -> int:
        """Who places or chooses now."""
        return (self._next - 1) % self._rules.players if self.choosing else self._next

    def legal_moves(self) -> list[Move]:
        """Every move that can be played now; empty once the game is over."""
        return kind_of(self._rules).legal_moves(self) if self._outcome is None else []

    def meant(self, move: Move) -> Move:
        """The move that `move` is short for here, as a column is for a square in Drop four."""
        return kind_of(self._rules).meant(self, move) if self._rules.on_board(move) else move

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` cannot be played, or None if it can."""
        if self._outcome is not None:
            return Refusal.GAME_OVER
        if not self._rules.on_board(move):
            return Refusal.OFF_BOARD
        return kind_of(self._rules).refusal(self, move)

    def play(self, move: Move | str) -> Position:
        """The position after `move`, given as a move or its text. Raises IllegalMove."""
        if isinstance(move, str):
            move = self.meant(parse_move(move))
        elif not isinstance(move, Move):
            raise TypeError(f"expected a move or its text, not {move!r}")
        if reason := self.refusal(move):
            raise IllegalMove(move, reason)
        return kind_of(self._rules).play(self, move)

    def _outcome_of(self, setup: Setup) -> Outcome | None:
        runs = {run: who for square, who in setup.marks for run in self.runs_through(square, who)}
        winners = set(runs.values())
        if len(winners) > 1:
            raise ImpossibleSetup("more than one player has a winning run")
        if winners:
            return Outcome(winners.pop(), tuple(runs))
        return Outcome(None) if kind_of(self._rules).is_exhausted(self) else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._rules, self._cells) == (other._rules, other._cells) and (
            (self._setup, self.moves) == (other._setup, other.moves)
        )

    def __hash__(self) -> int:
        return hash((self._rules, self._cells, self._last_move))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        # Pickling or copying the chain of earlier positions would recurse once a move.
        return Position.after, (self._rules, self.moves, self._setup)

    def __repr__(self) -> str:
        setup = f", {self._setup!r}" if self._setup else ""
        return f"Position.after({self._rules!r}, {[str(move) for move in self.moves]!r}{setup})"


def _square_on(rules: Rules, name: Square | str) -> Square:
    try:
        square = parse_move(name) if isinstance(name, str) else name
    except IllegalMove:
        square = None
    if not isinstance(square, Square) or not rules.on_board(square):
        raise ImpossibleSetup(f"{str(name)!r} is not a square of this board")
    return square
