"""How the weakest rungs play: by the look of the board, and missing what a beginner misses."""

import random

from tictac_desktop.ai.searches.drop_four import bits
from tictac_desktop.ai.searches.drop_four.root import by_promise

# For each step between the marks of a run: how often a three is noticed with no care at all.
_NOTICED = {1: 0.5, 7: 0.3, 6: 0.05, 8: 0.05}


def glance(own: int, rival: int, care: float, rng: random.Random) -> int:
    """A win of its own is always seen. With a `care` of 1, so is every threat of the rival's."""
    taken = own | rival
    moves = bits.playable(taken)
    if wins := moves & bits.threats(own, taken):
        return by_promise(own, rival, wins)[0]
    dangers = 0
    for step, chance in _NOTICED.items():
        if rng.random() < chance + (1 - chance) * care:
            dangers |= bits.finishing(rival, step)
    if moves & dangers:
        moves &= dangers
    elif rng.random() < care:  # Looking at the square above comes later than blocking.
        moves = moves & ~(dangers >> 1) or moves
    ranked = by_promise(own, rival, moves)
    return ranked[int(len(ranked) * rng.random() ** (0.8 + 1.2 * care))]
