"""Players whose games have puzzles in them."""

import random
from collections.abc import Sequence

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import winning_squares

_LEVEL = 3
_LAPSES = 0.2  # The share of moves that only look right. They make the games differ, and lose them.
_PLAUSIBLE = 6


def fallible(position: Position, rng: random.Random) -> Move:
    if rng.random() < _LAPSES:
        moves = ai_of(position.rules).likeliest_first(position)
        return rng.choice(moves if position.choosing else moves[:_PLAUSIBLE])
    return choose_move(position, _LEVEL, seed=rng.getrandbits(32))


def watchful(position: Position, rng: random.Random, liked: Sequence[Move]) -> Move:
    """A win, or else one of the `liked` moves that allows none, or else any move that does not."""
    if wins := winning_squares(position):
        return wins[0]
    legal = position.legal_moves()
    moves = dict.fromkeys([*rng.sample(liked, len(liked)), *rng.sample(legal, len(legal))])
    return next((move for move in moves if not winning_squares(position.play(move))), legal[0])
