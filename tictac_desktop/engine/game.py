"""One game: where it starts, its tree of moves, who holds each mark, and its result."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self

from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match, Round, new_id
from tictac_desktop.engine.moves import Move
from tictac_desktop.engine.players import Player
from tictac_desktop.engine.position import Outcome, Position, Setup
from tictac_desktop.engine.result import Result
from tictac_desktop.engine.rules import Rules
from tictac_desktop.engine.tree import Node


@dataclass(eq=False)
class Game:
    """A game of a `match`, which holds the games before it and not this one.

    `played` is the last move that counts. Undo moves it back, and the moves below it wait for
    Redo. `cursor` is the move on show, and differs from `played` while someone looks through the
    game.
    """

    rules: Rules
    match: Match
    seats: tuple[int, ...] = ()  # The place of whoever holds each mark. By default, in order.
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    root: Node = field(default_factory=Node)
    setup: Setup | None = None  # None is the empty board, with X to move.
    dealt: int = 0  # How many of the first moves the app made, for an even start.
    declared: Result | None = None  # A result that the board does not show, as of `played`.
    clock: TimeControl | None = None
    spent: int = 0  # Milliseconds used so far on the move after `played`.
    helped: bool = False  # By hints, helps, a stand-in, or another try against the computer.
    undone: tuple[Move, ...] = ()  # The game before an Undo against the computer, until redone.
    ladder: bool = False  # One person's try at a rung, which leaves any other match waiting.
    star_lost: bool = False  # On the ladder: to a hint, an Undo or a stand-in.
    imported: bool = False  # Played elsewhere, and brought in from a file or the clipboard.
    event: str = ""
    date: str = ""  # As a record gave it, which may be only a year or a month: "1996-12".
    swap2: tuple[str, ...] | None = None  # With that opening, the choices made in it so far.
    played: Node = field(init=False)
    cursor: Node = field(init=False)

    def __post_init__(self) -> None:
        self.seats = self.seats or tuple(range(self.rules.players))
        self.played = self.cursor = self.root.end()

    @classmethod
    def reaching(cls, position: Position, match: Match, seats: tuple[int, ...] = ()) -> Self:
        """A game with the start and the moves of `position`, and no others."""
        root = node = Node()
        for move in position.moves:
            node = node.add(move)
        return cls(position.rules, match, seats, root=root, setup=position.setup)

    @classmethod
    def of_match(
        cls,
        match: Match,
        deal: Position,
        clock: TimeControl | None = None,
        seats: tuple[int, ...] = (),
    ) -> Self:
        """The next game of `match`, from `deal`. `seats` overrides whose turn it is to play."""
        game = cls.reaching(deal, match, seats or match.next_seats(deal.rules.players))
        game.dealt, game.clock = len(deal.moves), clock
        return game

    @property
    def start(self) -> Position:
        return Position.after(self.rules, (), self.setup)

    @property
    def position(self) -> Position:
        """The end of the main line. Moves that were taken back are not part of it."""
        return self.position_at(self.root.end(stop=self.played))

    @property
    def outcome(self) -> Outcome | None:
        """What the board shows of the result, whatever has been explored since."""
        return self.position_at(self.played).outcome

    @property
    def result(self) -> Result | None:
        """None while the game goes on."""
        outcome = None if self.declared else self.outcome
        return Result.of(outcome) if outcome else self.declared

    @property
    def rated(self) -> bool:
        """Whether the result is a measure of the players, or will be as things stand."""
        stand_in = any(player.stands_in for player in self.players)
        if self.imported or self.helped or self.undone or self.setup or stand_in:
            return False
        if not all(player.is_measured for player in self.players):
            return False
        moved = len(self.played.path()) > self.dealt
        if moved and not self.has_help:  # Whatever the result, which takes a replay to find.
            return True
        return not self.has_help if self.result is None else moved

    @property
    def has_help(self) -> bool:
        """Whether a move made now would be a helped one."""
        return any(
            each.person.helps.threats
            or each.person.helps.hints
            or (each.person.helps.time and self.clock is not None)
            or each.stands_in
            for each in self.players
        )

    @property
    def only_computers(self) -> bool:
        return not any(player.is_person for player in self.players)

    @property
    def begun(self) -> bool:
        """Whether there is more to keep than a deal, or a computer's first move before a person."""
        node, position = self.root, self.start
        if self.setup or self.declared:
            return True
        while len(node.children) == 1 and not node.annotated:
            unasked = not (self.only_computers or self.player(position.to_move).is_person)
            if len(position.moves) >= self.dealt and not unasked:
                break
            node = node.children[0]
            assert node.move is not None
            position = position.play(node.move)
        return bool(node.children) or node.annotated

    def position_at(self, node: Node) -> Position:
        return Position.after(self.rules, node.moves(), self.setup)

    @property
    def players(self) -> tuple[Player, ...]:
        """Those at the board, in the order of the match."""
        return tuple(self.match.players[place] for place in sorted(self.seats))

    def player(self, mark: int) -> Player:
        """Whoever holds `mark`: 0 is X, 1 is O and 2 the triangle."""
        return self.match.players[self.seats[mark]]

    def round(self, result: Result) -> Round:
        winners = tuple(self.seats[mark] for mark in result.winners)
        if self.declared or result.winner is None:
            return Round(self.seats, winners)
        return Round(self.seats, winners, len(self.turns_of(result.winner)))

    def turns_of(self, mark: int) -> list[range]:
        """The turns that `mark` has played since the deal, each as the indices of its moves."""
        steps, count = self.rules.moves_a_turn, len(self.played.path())
        first = self.setup.to_move if self.setup else 0
        starts = (n for n in range(0, count, steps) if self._mover(first, n // steps) == mark)
        return [range(n, min(n + steps, count)) for n in starts if n >= self.dealt]

    def time_left(self, mark: int, running: int = 0) -> float | None:
        """The seconds on the clock of `mark`, with `running` more milliseconds gone from the turn.

        Taking a move back gives its time back too. None if the game has no clock.
        """
        if self.clock is None:
            return None
        steps = self.rules.moves_a_turn
        first = self.start.to_move
        nodes = self.played.path()
        whole = len(nodes) // steps
        turns = [n for n in range(self.dealt // steps, whole) if self._mover(first, n) == mark]
        total = sum(node.millis for n in turns for node in nodes[n * steps : (n + 1) * steps])
        this_turn = 0
        if self._mover(first, whole) == mark:
            this_turn = sum(node.millis for node in nodes[whole * steps :]) + self.spent + running
        extra = self.player(mark).person.helps.time
        return max(0.0, self.clock.left(len(turns), total / 1000, this_turn / 1000, extra))

    def _mover(self, first: int, turn: int) -> int:
        return (first + turn) % self.rules.players
