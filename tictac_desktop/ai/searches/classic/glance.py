"""Chooses a move as a person does at a glance: by the lines that catch the eye, with no search."""

import math
import random

from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import CELL_MASK, CROSS, NOUGHT, STEPS
from tictac_desktop.ai.searches.classic.fouls import Fouls
from tictac_desktop.ai.searches.classic.patterns import FIVE, FORK, Shape

# How much each `Shape` attracts, to make it and to prevent it.
_TO_MAKE = (0, 1, 2, 3, 8, 14, 17, 20, 24, 60, 70, 80, 20_000, 100_000_000, 0)
_TO_PREVENT = (0, 1, 1, 2, 5, 10, 12, 14, 16, 40, 50, 45, 1_000, 1_000_000, 0)
_BESIDE_LAST_MARK = 4
_IN_VIEW = 40  # Squares that are weighed: the most threatening, then those nearest the last mark.
_WHIM = 1.3  # The appeal of a square varies by a factor of up to e to this power.
# The steps to the squares within two of a mark. A glance goes no further from the play.
_NEARBY = sorted((32 * up + across for up in range(-2, 3) for across in range(-2, 3)), key=abs)


def glance(board: Board, fouls: Fouls, cells: list[int], care: float, rng: random.Random) -> int:
    """The most appealing of `cells`, by the lines that are noticed this time.

    With a `care` of 1 every line is. With less, diagonals and lines with a gap are the first to be
    overlooked, the opponent's before one's own. A win at once is always seen.
    """
    mover, last = board.turn, board.played[1]
    cells = sorted(cells, key=lambda cell: -max(board.threat(cell, 0), board.threat(cell, 1)))
    if wins := [cell for cell in cells if board.threat(cell, mover) == FIVE]:
        return rng.choice(wins)
    # One throw for each direction, so that a row of marks is seen at both ends or at neither.
    throws = [[rng.random() for _ in STEPS] for _ in range(2)]
    forking = rng.random() < 2 * care

    def noticed(cell: int, player: int, direction: int) -> bool:
        step = STEPS[direction]
        beside_end = (board.mark(cell + step) == player) != (board.mark(cell - step) == player)
        plainness = 1 + (direction < 2) + beside_end / 2 + (player == mover)
        return throws[player][direction] >= math.pow(1 - care, plainness)

    def near_a_mark(cell: int) -> bool:
        around = (cell + step for step in _NEARBY)
        return any(
            board.mark(other) in (CROSS, NOUGHT) for other in around if 0 < other <= CELL_MASK
        )

    def appeal(cell: int) -> float:
        if not forking and board.threat(cell, mover) == FORK:
            return -1
        total = _BESIDE_LAST_MARK if last and abs(cell - last) in map(abs, STEPS) else 0
        for player, values in (mover, _TO_MAKE), (1 - mover, _TO_PREVENT):
            if player == CROSS and fouls.forbids(cell):
                continue  # There is no need to prevent a foul.
            for direction in range(4):
                shape = board.shape(cell, player, direction)
                missed = shape > Shape.FREE_ONE and not noticed(cell, player, direction)
                if missed and shape == Shape.FIVE and rng.random() > 4 * care:
                    return 0  # Or on a small board it would often block by luck.
                total += values[Shape.ONE if missed else shape]
        return total * math.exp(rng.uniform(-_WHIM, _WHIM))

    ranked = sorted(cells[:_IN_VIEW], key=appeal, reverse=True)
    return next(filter(near_a_mark, ranked), ranked[0])
