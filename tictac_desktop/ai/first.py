"""A player for any rules that looks one mark ahead."""

import random

from tictac_desktop.ai.budget import Budget
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import finishing_squares, losing_lines


def choose(position: Position, level: int, budget: Budget, rng: random.Random) -> Move:
    legal = position.legal_moves()
    if position.choosing:
        losing = losing_lines(position)
        return rng.choice([line for line in legal if line not in losing] or legal)
    wins = finishing_squares(position, position.to_move)
    return rng.choice([square for square in wins if square in legal] or legal)
