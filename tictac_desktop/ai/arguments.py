"""Checks the arguments that the public functions share."""

import random

from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.engine import Position
from tictac_desktop.engine.players import MAX_LEVEL

LEVELS = range(1, MAX_LEVEL + 1)


def checked_budget(seconds: float, stop: Stop | None) -> Budget:
    number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not (number and 0 <= seconds < float("inf")):
        raise ValueError(f"seconds must be a finite number, 0 or more, not {seconds!r}")
    return Budget(seconds, stop)


def seeded(seed: int | None, position: Position) -> random.Random:
    """The position is part of the seed, or one seed would make the same slip on every move."""
    return random.Random(None if seed is None else f"{seed} {position.last_move} {position.placed}")
