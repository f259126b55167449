"""A beginner's move: it plays the small board in front of it, and forgets where that sends."""

import random

from tictac_desktop.ai.searches.ultimate.board import Board
from tictac_desktop.engine.kinds.ultimate import ROWS_OF_THREE

_STRAIGHT, _DIAGONAL = ROWS_OF_THREE[:6], ROWS_OF_THREE[6:]
_SIGHT = 0.55  # The share of rows and columns that is noticed with no care at all.
_CENTRE, _CENTRE_APPEAL = 4, 10  # A habit from 3×3, which here gives the centre board away.


def glance(board: Board, moves: list[int], care: float, rng: random.Random) -> int:
    """The most appealing of `moves`, on the rows that it notices. Diagonals are missed most."""
    rows = [row for row in _STRAIGHT if rng.random() < _SIGHT + care]
    rows += [row for row in _DIAGONAL if rng.random() < _SIGHT / 2 + care]
    masks, marks = [sum(1 << cell for cell in row) for row in rows], board.marks
    # What a mark on a row is worth, by how many of its own and of the other player's are there.
    worth = {
        (2, 0): 100,
        (0, 2): 30 * (rng.random() < 2 * care),
        (1, 0): 4 * (rng.random() < 2 * care),
    }
    habit = _CENTRE_APPEAL * (rng.random() > care)

    def appeal(move: int) -> int:
        small, cell = divmod(move, 9)
        mine, theirs = marks[2 * small + board.turn], marks[2 * small + 1 - board.turn]
        through = (row for row in masks if row >> cell & 1)
        counts = (((mine & row).bit_count(), (theirs & row).bit_count()) for row in through)
        return sum(worth.get(count, 0) for count in counts) + habit * (cell == _CENTRE)

    return max(moves, key=appeal)
