"""A game as it is stored: rules, players, running score, and the tree of moves."""

import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Self

from tictac_desktop.engine import Node, Outcome, Position, Rules

MAX_LEVEL = 6


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or the computer at `level`. An empty name is shown as "Player 1" and so on."""

    name: str = ""
    level: int | None = None
    wins: int = 0  # In the earlier games of the match.

    @property
    def exported_name(self) -> str:
        """The name for a format that has no place for a level."""
        return self.name or (f"Computer (level {self.level})" if self.level else "")


@dataclass(eq=False)
class Game:
    """One game of a match.

    `players` stay in the order of the set-up through rematches; `starter` is the one who has X.

    `played` is the last move that counts, and alone decides the result. Undo moves it back, and
    the moves below it wait for Redo. `cursor` is the move on show, and differs from `played`
    while someone looks through the game.
    """

    rules: Rules
    players: tuple[Player, ...]
    starter: int = 0
    draws: int = 0  # In the earlier games of the match.
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    started: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    root: Node = field(default_factory=Node)
    played: Node = field(init=False)
    cursor: Node = field(init=False)

    def __post_init__(self) -> None:
        self.played = self.cursor = self.root.end()

    @classmethod
    def reaching(cls, position: Position, players: tuple[Player, ...], starter: int = 0) -> Self:
        """A game with the moves of `position`, and no others."""
        root = node = Node()
        for move in position.moves:
            node = node.add(move)
        return cls(position.rules, players, starter, root=root)

    @property
    def position(self) -> Position:
        """The end of the main line. Moves that were taken back are not part of it."""
        return self.position_at(self.root.end(stop=self.played))

    @property
    def outcome(self) -> Outcome | None:
        """The recorded result, whatever has been explored since."""
        return self.position_at(self.played).outcome

    @property
    def only_computers(self) -> bool:
        return all(player.level for player in self.players)

    @property
    def begun(self) -> bool:
        """Whether there is more to keep than a computer's opening against a person."""
        node, position = self.root, Position(self.rules)
        while node.children and not self.only_computers and self.player(position.to_move).level:
            node = node.children[0]
            assert node.move is not None
            position = position.play(node.move)
        return bool(node.children)

    def position_at(self, node: Node) -> Position:
        return Position.after(self.rules, node.moves())

    def seat(self, mark: int) -> int:
        """The index in `players` of whoever plays `mark` (0 X, 1 O, 2 triangle)."""
        return (self.starter + mark) % self.rules.players

    def player(self, mark: int) -> Player:
        return self.players[self.seat(mark)]
