"""The numbers of the evaluation. `python -m tools.ultimate_weights` fits them."""

import math
from array import array
from typing import NamedTuple

from tictac_desktop.ai.searches.ultimate.patterns import COUNT, FINISHES, TERNARY, TOUCHED


class Weights(NamedTuple):
    # A player's strength in a small board is e to the power of the sum of these.
    base: float = -1.427
    first_threat: float = 0.504
    further_threat: float = 0.229
    begun_row: float = 0.145
    open_row: float = 0.132
    # The share of a board in play that having the move adds to a claim.
    sent: float = 0.132
    sent_to_threat: float = 0.23
    free_with_threat: float = 0.186
    # The terms of the score.
    rows: float = 4.764
    damping: float = 0.524
    threatened: float = 0.048
    free_move: float = 0.535


def claims(weights: Weights) -> "array[float]":
    """A player's claim to every small board, at `TERNARY[mine] + 2 * TERNARY[theirs]`."""
    boards = [(0, 0)]
    for bit in (1 << cell for cell in range(9)):
        boards += [(a | bit, b) for a, b in boards] + [(a, b | bit) for a, b in boards]
    strengths = [_strength(mine, theirs, weights) for mine, theirs in boards]
    rivals = (strengths[TERNARY[theirs] + 2 * TERNARY[mine]] for mine, theirs in boards)
    table = array("d", (a / (a + b + 1) for a, b in zip(strengths, rivals, strict=True)))
    table[TERNARY[-1]] = 1.0
    return table


def _strength(mine: int, theirs: int, weights: Weights) -> float:
    open_rows = TOUCHED[-1] & ~TOUCHED[theirs]
    if not open_rows:
        return 0.0
    threats = COUNT[FINISHES[mine] & ~theirs]
    return math.exp(
        weights.base
        + (threats and weights.first_threat + weights.further_threat * (threats - 1))
        + weights.begun_row * COUNT[open_rows & TOUCHED[mine]]
        + weights.open_row * COUNT[open_rows]
    )
