"""The scales of the two searches. A score is always for the player to move."""

import math

WIN = 30_000  # A win scores this less its plies from the root, and a loss the opposite.
DECIDED = 29_000  # Every win is above this, and every estimate far below.
HOPELESS = 4000  # The opposite of this is for a position in which every likely move loses.
SUREST = 3000  # No estimate is further from 0.
LOG_ODDS = 256  # An estimate is this many times the log-odds of the expected result.
PLY = 64  # The playing search counts depth in fractions of a ply.

NEVER = 255  # The moves that the prover says a player needs, if they cannot force a win at all.


def expected_result(score: int) -> float:
    """From -1 for a loss to 1 for a win."""
    return math.tanh(score / (2 * LOG_ODDS))
