"""Which search serves which game. Each is imported when first used, which keeps start-up light."""

import random
from typing import Protocol

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.engine.players import MAX_LEVEL

STRONGEST = MAX_LEVEL


class Chooser(Protocol):
    """What the package for each kind of game offers. Every position is an unfinished one."""

    def choose(
        self, position: Position, level: int, budget: Budget, rng: random.Random
    ) -> Move: ...


class Analyst(Chooser, Protocol):
    """What those for two players offer as well."""

    def assess(self, position: Position, budget: Budget) -> Estimate: ...

    def prove(self, position: Position, budget: Budget) -> Proof | None: ...

    def proved_move(self, position: Position, proof: Proof, budget: Budget) -> Move | None: ...

    def wins_within(
        self, position: Position, player: int, moves: int, budget: Budget
    ) -> bool | None: ...


def chooser_for(rules: Rules) -> Chooser:
    if rules.players == 2:
        return analyst_for(rules)
    from tictac_desktop.ai.searches import three

    return three


def analyst_for(rules: Rules) -> Analyst:
    """`rules` must be for two players."""
    if rules.line_choice:
        from tictac_desktop.ai.searches import line_choice

        return line_choice
    from tictac_desktop.ai.searches import classic

    return classic
