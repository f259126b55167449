"""What a package under `searches/` offers. Every position is an unfinished one."""

import random
from typing import Protocol

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.engine import Move, Position


class Search(Protocol):
    def choose(self, position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
        """A move at `skill`, from 0 to `skill.MASTER`."""


class SearchForTwo(Search, Protocol):
    def assess(self, position: Position, budget: Budget) -> Estimate:
        """The playing search's opinion."""

    def prove(self, position: Position, budget: Budget) -> Proof | None:
        """What can be proved within `budget`."""

    def proved_move(self, position: Position, proof: Proof, budget: Budget) -> Move | None:
        """A move that gets what `proof` promises the player to move, if one is found in time."""

    def wins_within(
        self, position: Position, player: int, moves: int, budget: Budget
    ) -> bool | None:
        """Whether `player` can force a win with at most `moves` more marks; None out of time."""


class SearchForThree(Search, Protocol):
    def prospects(self, position: Position, budget: Budget) -> tuple[Move, list[float]]:
        """The best move found, and each player's expected share of the game."""
