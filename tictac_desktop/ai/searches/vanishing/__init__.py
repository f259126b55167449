"""The computer in Vanishing, which is solved. No answer takes long enough to need its budget.

`table` has every arrangement's result, and `repeats` corrects it for what the game has seen.
`traps` chooses among equal moves, and `people` plays below Master.
"""

import random

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.searches.vanishing import people, repeats, traps
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.kinds.vanishing import arrangement, times_seen
from tictac_desktop.engine.rules import kind_of

_VARIETY = 0.05  # A trap is as good as another that is this much likelier to work.


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    if skill < MASTER:
        return people.choose(position, skill, rng)
    after = {move: position.play(move) for move in position.legal_moves()}
    merits = {move: _merit(each) for move, each in after.items()}
    best = [move for move in after if merits[move] == max(merits.values())]
    if len(best) == 1 or max(merits.values()) > 0:
        return rng.choice(best)
    return max(best, key=lambda move: _promise(after[move]) + _VARIETY * rng.random())


def prove(position: Position, budget: Budget) -> Proof:
    if (distance := repeats.distance(position)) is None:
        return Proof(None, kind_of(position.rules).most_placed(position.rules), exact=True)
    winner = position.to_place if distance % 2 else 1 - position.to_place
    return Proof(winner, position.placed + distance, exact=True)


def proved_move(position: Position, proof: Proof, budget: Budget) -> Move:
    return choose(position, MASTER, budget, random.Random(0))


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool:
    proof = prove(position, budget)
    return proof.winner == player and (proof.marks - position.placed + 1) // 2 <= moves


def assess(position: Position, budget: Budget) -> Estimate:
    proof = prove(position, budget)
    move = proved_move(position, proof, budget)
    if proof.winner is None:
        return Estimate(move, 0.0)
    return Estimate(move, 1.0 if proof.winner == position.to_move else -1.0, proof.marks)


def _merit(after: Position) -> float:
    """For whoever has just moved: most for the quickest win, and least for the quickest loss."""
    distance = repeats.distance(after)
    return 0.0 if distance is None else (-1 if distance % 2 else 1) / (distance + 1)


def _promise(after: Position) -> float:
    """A trap that has failed in this game is worth less than any other."""
    marks = arrangement(after)
    return traps.promise(marks) - times_seen(after, marks, after.to_place)
