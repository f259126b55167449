"""The computer in Drop four.

`search` is the one alpha-beta search, helped by `bits`, `judge` and `table`. On it stand `prover`,
which is exact, and the estimates of `root`, which are not.
"""

import contextlib
import math
import random
from functools import cache

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import UNLIMITED, Meter, Spent
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER, progress, whole
from tictac_desktop.ai.searches.drop_four.book import shipped
from tictac_desktop.ai.searches.drop_four.glance import glance
from tictac_desktop.ai.searches.drop_four.layout import (
    MOST_ESTIMATED,
    SQUARES,
    WIN,
    sides,
    square_of,
)
from tictac_desktop.ai.searches.drop_four.prover import DropFourProver
from tictac_desktop.ai.searches.drop_four.root import estimates, sensible_moves
from tictac_desktop.ai.searches.drop_four.search import DropFourSearch
from tictac_desktop.ai.searches.drop_four.table import PairTable
from tictac_desktop.engine import Move, Position

ALERT = 0.25  # From this skill no threat is overlooked, and the search begins to deepen.
EXACTING = 0.7  # From this skill ever more moves are taken from the book or the solver.
BOOK_STEPS = 100_000  # The book leads X to boards on which the solver needs no more than this.
SMALL_TABLE = 16  # 1 MiB, which is enough for those.
EVEN_SCALE = 150  # The score that stands for an expected result of tanh(1), about three quarters.
_STEP_SIZE = 8  # A step is a whole board, which costs as much as this many squares elsewhere.


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    own, rival = sides(position)
    if skill < MASTER:
        return square_of(_lesser_move(own, rival, skill, budget, rng))
    prover = _prover(position, budget.share(0.85))
    if len(prover.bounds) > 1:
        with contextlib.suppress(Spent):
            prover.find_result()
            prover.search.meter = meter(budget.share(0.2))  # The distance matters far less.
            prover.find_distance(SQUARES)
    if prover.settled or len(prover.bounds) == 1:
        return square_of(prover.best)
    search = DropFourSearch(_estimates(), meter(budget))
    return square_of(_guess(estimates(search, own, rival, prover.candidates(), SQUARES), 2, rng))


def prove(position: Position, budget: Budget) -> Proof | None:
    """What can be proved of an unfinished game within `budget`."""
    prover = _prover(position, budget)
    prover.prove()
    return prover.proof()


def proved_move(position: Position, proof: Proof, budget: Budget) -> Move | None:
    """A move that gets what `proof` promises the player to move, if one is found in time."""
    if (score := proof.score_for(position.to_move, WIN)) is None:
        return None
    prover = _prover(position, budget)
    with contextlib.suppress(Spent):
        prover.narrow(score)
    return square_of(prover.best) if prover.lower >= score else None


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    """Whether `player` can force a win with at most `moves` more marks; None if time ran out."""
    end = min(position.marks + 2 * moves - (player == position.to_move), SQUARES)
    with contextlib.suppress(Spent):
        return _prover(position, budget).wins_by(player, end)
    return None


def assess(position: Position, budget: Budget) -> Estimate:
    """The search's opinion of an unfinished game, or its result if that is soon proved."""
    prover = _prover(position, budget.share(0.7))
    prover.prove()
    move, score = prover.best, 0
    if not prover.settled:
        search = DropFourSearch(_estimates(), meter(budget))
        scores = estimates(search, *sides(position), prover.candidates(), SQUARES)
        move, score = next(iter(scores.items()))
    if proof := prover.proof():
        result = {None: 0.0, position.to_move: 1.0}.get(proof.winner, -1.0)
        return Estimate(square_of(move), result, proof.marks if result and proof.exact else None)
    if abs(score) > MOST_ESTIMATED:
        return Estimate(square_of(move), math.copysign(1, score))
    return Estimate(square_of(move), 0.95 * math.tanh(score / EVEN_SCALE))


def forget() -> None:
    """Drop all that earlier searches have found."""
    _proofs.cache_clear()
    _estimates.cache_clear()


def meter(budget: Budget, steps: int = UNLIMITED) -> Meter:
    return Meter(budget, steps, _STEP_SIZE)


def _lesser_move(own: int, rival: int, skill: float, budget: Budget, rng: random.Random) -> int:
    """It has tables of its own, or the move would depend on what was searched before."""
    depth = whole(10 * progress(skill, ALERT, MASTER), rng)  # Marks ahead.
    if depth == 0:
        return glance(own, rival, progress(skill, 0, ALERT), rng)
    moves = sensible_moves(own, rival)
    if len(moves) > 1 and rng.random() < progress(skill, EXACTING, MASTER):
        prover = DropFourProver(
            own, rival, PairTable(SMALL_TABLE), shipped(), meter(budget, BOOK_STEPS)
        )
        with contextlib.suppress(Spent):
            prover.find_result()
        moves = [prover.best] if prover.settled else prover.candidates()
    if len(moves) == 1:
        return moves[0]
    scores = estimates(DropFourSearch(PairTable(13), meter(budget)), own, rival, moves, depth)
    return _guess(scores, 300 * 0.02**skill, rng)


def _guess(scores: dict[int, int], blur: float, rng: random.Random) -> int:
    """The best move, once each estimate is off by up to `blur`. A forced end is seen clearly."""

    def seen(move: int) -> float:
        return scores[move] + rng.random() * (blur if abs(scores[move]) <= MOST_ESTIMATED else 1)

    return max(scores, key=seen)


def _prover(position: Position, budget: Budget) -> DropFourProver:
    return DropFourProver(*sides(position), _proofs(), shipped(), meter(budget))


@cache
def _proofs() -> PairTable:
    return PairTable(21)  # 32 MiB.


@cache
def _estimates() -> PairTable:
    return PairTable(18)  # 4 MiB.
