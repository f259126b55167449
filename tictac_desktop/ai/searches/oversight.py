"""The way in which the weakest rungs err, in the searches that play on a `Grid`."""

import random
from collections.abc import Sequence
from typing import TypeVar

from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.engine import Position
from tictac_desktop.engine.rules import DIRECTIONS
from tictac_desktop.engine.threats import winning_squares

STRAIGHT, DIAGONAL = DIRECTIONS[:2], DIRECTIONS[2:]
T = TypeVar("T")


def view(position: Position, care: float, rng: random.Random) -> Grid:
    """The board as it is seen this turn. With a `care` below 1, whole directions may be missed.

    Diagonals are missed most. A win of one's own is always seen, and either rows or columns.
    """
    if care >= 1 or winning_squares(position):
        return Grid(position)
    straight = [each for each in STRAIGHT if rng.random() >= (1 - care) ** 2]
    diagonal = [each for each in DIAGONAL if rng.random() < care]
    return Grid(position, (straight or [rng.choice(STRAIGHT)]) + diagonal)


def pick(ranked: Sequence[T], care: float, rng: random.Random) -> T:
    """One of `ranked`: mostly the last with no `care`, any with half, and mostly the first at 1."""
    return ranked[min(int(len(ranked) * rng.random() ** 100 ** (care - 0.5)), len(ranked) - 1)]
