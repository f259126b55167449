"""The computer in two-player Line choice.

`search` is the one alpha-beta search, helped by `judge`, `keys` and `table`, and `root` asks it
about the moves at hand. On those stand `prover`, which is exact, and `estimator`, which is not.
"""

import contextlib
import math
import random
from functools import cache

from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER, progress, whole
from tictac_desktop.ai.searches.line_choice.book import book_for
from tictac_desktop.ai.searches.line_choice.estimator import WIDTH, best_move
from tictac_desktop.ai.searches.line_choice.prover import LineChoiceProver
from tictac_desktop.ai.searches.line_choice.root import Options, sensible_moves
from tictac_desktop.ai.searches.line_choice.scores import MAX_DEPTH, MOST_ESTIMATED, WIN
from tictac_desktop.ai.searches.line_choice.search import LineChoiceSearch
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.ai.searches.line_choice.traps import trickiest_move
from tictac_desktop.ai.searches.oversight import pick, view
from tictac_desktop.engine import Move, Position

ALERT = 0.35  # From this skill nothing is overlooked, and the search begins to deepen.
PROVABLE = 25  # With no more empty squares than this, Master looks for a proof first.
PROOF_BITS = 22  # A table of 64 MiB.
TRAP_STEPS = 3_000_000
EVEN_SCALE = 400  # The score that stands for an expected result of tanh(1), about three quarters.


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    if skill < MASTER:
        return _lesser_move(position, skill, budget, rng)
    prover = _prover(position, Meter(budget), rng)
    if len(prover.options) == 1:
        return prover.best
    if len(position.cells) - position.marks <= PROVABLE:
        prover.prove(budget.share(0.9))
    if not prover.settled:
        return _estimate(position, prover.candidates(), budget, rng)[0]
    if prover.lower > 0 or prover.lower < prover.upper:
        return prover.best
    meter = prover.search.meter = Meter(budget, TRAP_STEPS)
    return trickiest_move(prover, lambda later: _prover(later, meter, rng))


def prove(position: Position, budget: Budget) -> Proof | None:
    """What can be proved of an unfinished game within `budget`."""
    prover = _prover(position, Meter(budget), random.Random(0))
    known = prover.proof()
    if known is None or not known.exact:
        prover.prove(budget)
    return prover.proof()


def proved_move(position: Position, proof: Proof, budget: Budget) -> Move | None:
    """A move that gets what `proof` promises the player to move, if one is found in time."""
    if (score := proof.score_for(position.to_move, WIN)) is None:
        return None
    prover = _prover(position, Meter(budget), random.Random(0))
    with contextlib.suppress(Spent):
        prover.narrow(score)
    return prover.best if prover.lower >= score else None


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    """Whether `player` can force a win with at most `moves` more marks; None if time ran out."""
    ahead = min(2 * moves - (player == position.to_place), len(position.cells) - position.marks)
    if ahead <= MAX_DEPTH:
        with contextlib.suppress(Spent):
            prover = _prover(position, Meter(budget), random.Random(0))
            return prover.wins_by(player, position.marks + ahead)
    return None


def assess(position: Position, budget: Budget) -> Estimate:
    """The search's opinion of an unfinished game, or its result if that is soon proved."""
    rng = random.Random(0)
    prover = _prover(position, Meter(budget), rng)
    if len(position.cells) - position.marks <= PROVABLE:
        prover.prove(budget.share(0.7))
    solution = prover.solution()
    if solution and prover.settled:
        move, score = prover.best, 0
    else:
        move, score = _estimate(position, prover.candidates(), budget, rng)
    if solution:
        return Estimate(move, {None: 0.0, position.to_move: 1.0}.get(solution.winner, -1.0))
    if abs(score) > MOST_ESTIMATED:
        return Estimate(move, math.copysign(1, score), WIN - abs(score))
    return Estimate(move, 0.95 * math.tanh(score / EVEN_SCALE))


def forget() -> None:
    """Drop all that earlier searches have found."""
    _proofs.cache_clear()
    _estimates.cache_clear()


def _lesser_move(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    thought = progress(skill, ALERT, MASTER)
    depth = whole(1 + 11 * thought**2, rng)  # Marks ahead.
    steps = round(20_000 * 100**thought)  # Stops a large board short of that depth.
    margin = round(1000 * 0.02**skill)  # How much worse than the best a move may look.
    care = progress(skill, 0, ALERT)
    grid = view(position, care, rng)
    # A table of its own, or the move would depend on what was searched before.
    table = BucketTable(min(8 + depth, 17))
    search = LineChoiceSearch(grid, position.rules, table, WIDTH, Meter(budget, steps))
    options = sensible_moves(position, search, rng)
    if rng.random() > 2 * care:
        return pick(list(options), care, rng)
    return best_move(search, options, depth, margin, rng)[0]


def _prover(position: Position, meter: Meter, rng: random.Random) -> LineChoiceProver:
    return LineChoiceProver(position, _proofs(), book_for(position.rules), meter, rng)


def _estimate(
    position: Position, options: Options, budget: Budget, rng: random.Random
) -> tuple[Move, int]:
    search = LineChoiceSearch(Grid(position), position.rules, _estimates(), WIDTH, Meter(budget))
    return best_move(search, options, MAX_DEPTH, 0, rng)


@cache
def _proofs() -> BucketTable:
    return BucketTable(PROOF_BITS)


@cache
def _estimates() -> BucketTable:
    return BucketTable(20)  # 16 MiB.
