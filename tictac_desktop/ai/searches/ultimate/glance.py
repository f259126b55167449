"""A beginner's move: it plays the small board in front of it, and forgets where that sends."""

import random

from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.engine.kinds.ultimate import ROWS_OF_THREE

_STRAIGHT, _DIAGONAL = ROWS_OF_THREE[:6], ROWS_OF_THREE[6:]
# What a mark on a row is worth, by how many of its own and of the other player's are there.
_APPEAL = {(2, 0): 100, (0, 2): 30, (1, 0): 4, (0, 0): 1}


def glance(board: Board, moves: list[int], care: float, rng: random.Random) -> int:
    """The most appealing of `moves`, on the rows that it notices. Diagonals are missed most."""
    rows = [row for row in _STRAIGHT if rng.random() < 0.15 + 1.3 * care]
    rows += [row for row in _DIAGONAL if rng.random() < 1.1 * care]
    masks, marks = [sum(1 << cell for cell in row) for row in rows], board.marks

    def appeal(move: int) -> int:
        small, cell = divmod(move, 9)
        mine, theirs = marks[2 * small + board.turn], marks[2 * small + 1 - board.turn]
        counts = (
            ((mine & row).bit_count(), (theirs & row).bit_count())
            for row in masks
            if row >> cell & 1
        )
        return sum(_APPEAL.get(count, 0) for count in counts)

    return max(moves, key=appeal)
