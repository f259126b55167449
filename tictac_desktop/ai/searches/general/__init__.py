"""The computer in any kind of game, for two or three. It knows only what `Position` tells it.

`prover` finds the moves that win or lose by force, and `sampler` weighs the rest by playing on.
"""

import contextlib
import random
from functools import lru_cache

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import UNLIMITED, Spent
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER, progress, whole
from tictac_desktop.ai.searches.general.prover import FURTHEST, NEVER, Bounds, Prover
from tictac_desktop.ai.searches.general.sampler import Sampler
from tictac_desktop.engine import Move, Position, Rules

_THOUGHTFUL = 0.4  # Below this skill it plays any move that it does not see to lose.
_PLAYOUTS_A_PAIR = 40  # Of empty squares. Where few are left, more teach nothing.


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    if skill < MASTER:
        thought = progress(skill, _THOUGHTFUL, MASTER)
        # Marks within which it sees every win and loss, unless a large board uses up the steps.
        ahead = whole(1 + progress(skill, 0, _THOUGHTFUL) + 5 * thought**2, rng)
        steps, playouts = round(1000 * 10**thought), round(300 * thought**2)
        # A table of its own, or the move would depend on what was searched before.
        prover = Prover(position.rules, {}, budget, steps)
    else:
        ahead, playouts = FURTHEST, _enough(position)
        prover = _prover(position, budget.share(0.5))
    moves = prover.sensible_moves(position, ahead)
    rng.shuffle(moves)
    return Sampler(position, moves, rng).run(playouts if len(moves) > 1 else 0, budget).best


def prove(position: Position, budget: Budget) -> Proof | None:
    with contextlib.suppress(Spent):
        return _prover(position, budget).prove(position)
    return None


def proved_move(position: Position, proof: Proof, budget: Budget) -> Move | None:
    prover, mover = _prover(position, budget), position.to_move

    def keeps(after: Position) -> bool:
        left = proof.marks - after.placed
        if proof.winner is None:
            return prover.distance(after, 1 - mover, FURTHEST) == NEVER
        if proof.winner == mover:
            return prover.wins(after, mover, left)
        return proof.exact and not prover.wins(after, proof.winner, left - 1)

    with contextlib.suppress(Spent):
        return next((move for move in position.legal_moves() if keeps(position.play(move))), None)
    return None


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    # The rival's answer to the last mark counts too, since that may be what loses the game.
    ahead = 2 * moves + (player != position.to_place)
    if ahead <= FURTHEST:
        with contextlib.suppress(Spent):
            return _prover(position, budget).wins(position, player, ahead)
    return None


def assess(position: Position, budget: Budget) -> Estimate:
    proof = prove(position, budget.share(0.4))
    if proof and (move := proved_move(position, proof, budget.share(0.5))):
        if proof.winner is None:
            return Estimate(move, 0.0)
        return Estimate(move, 1.0 if proof.winner == position.to_move else -1.0, proof.marks)
    move, shares = prospects(position, budget)
    return Estimate(move, 2 * shares[position.to_move] - 1)


def prospects(position: Position, budget: Budget) -> tuple[Move, list[float]]:
    moves = _prover(position, budget.share(0.2)).sensible_moves(position, FURTHEST)
    sampler = Sampler(position, moves, random.Random(0)).run(_enough(position), budget)
    return sampler.best, sampler.shares


def _enough(position: Position) -> int:
    return _PLAYOUTS_A_PAIR * position.cells.count(0) ** 2


def _prover(position: Position, budget: Budget) -> Prover:
    return Prover(position.rules, _table(position.rules), budget, UNLIMITED)


@lru_cache(maxsize=1)
def _table(rules: Rules) -> Bounds:
    return {}
