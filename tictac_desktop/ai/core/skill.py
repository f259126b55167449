"""How well the computer plays: one number, from 0 up to MASTER.

Below MASTER a search is limited by work and never by the clock, and gets stronger smoothly, so that
a game's ladder can put a rung anywhere. What a skill is worth differs from game to game.
"""

import random

MASTER = 1.0


def progress(skill: float, start: float, end: float) -> float:
    """How far `skill` has come from `start` to `end`, from 0 to 1."""
    return min(1.0, max(0.0, (skill - start) / (end - start)))


def whole(amount: float, rng: random.Random) -> int:
    """Rounded up or down by chance, so that it is `amount` on average."""
    return int(amount + rng.random())
