"""The parts of the network that work square by square, forwards and backwards.

They follow `regions`, `evaluation` and `moves` in floating point, on a `batch` of positions at a
time. Numba compiles them, and makes vector instructions only of plain loops like these.
"""

import math

import numpy as np
from numba import njit

from tictac_desktop.ai.searches.classic import patterns
from tictac_desktop.ai.searches.classic.moves import SHORTLIST
from tictac_desktop.ai.searches.classic.patterns import FORK, TWO
from tictac_desktop.ai.searches.classic.sizes import (
    A_SQUARE,
    BLOCK,
    PATTERNS,
    RATING_BITS,
    VIEWS,
)
from tictac_desktop.ai.searches.classic.weights import NEAR
from tools.classic.positions import Array, Positions

compiled = njit(fastmath=True, error_model="numpy")
# A call that passes arrays would cost more than these do.
inlined = njit(fastmath=True, error_model="numpy", inline="always")

LARGEST_SIDE = 16
ACROSS = (LARGEST_SIDE + 2 * BLOCK - 2) // BLOCK + 1
REGIONS = ACROSS * ACROSS
BLOCKS = REGIONS + ACROSS + 1
# Where the tables of `patterns`, `threats` and `nearness` lie in one array of ratings.
THREATS_START = 4 * PATTERNS
NEARNESS_START = THREATS_START + 2 * 16 * 16
FAR = NEARNESS_START + 2 * NEAR * NEAR  # The last entry, which stays 0.

_THREATS = np.array(patterns.THREATS)
_SHORTLIST = SHORTLIST / 2**RATING_BITS
# By shift and cell. A shift moves the grid of blocks, so that one game teaches as nine would.
_BLOCK_OF = np.array(
    [
        [
            ((cell // 32 - 1 + up) // BLOCK + 1) * ACROSS + (cell % 32 - 1 + across) // BLOCK + 1
            for cell in range(1024)
        ]
        for up in range(BLOCK)
        for across in range(BLOCK)
    ],
    np.uint16,
)
_ZERO = np.float32(0)


@inlined
def _rows(data: Positions, position: int) -> range:
    """Unsigned, since a signed index is checked for being negative at every use."""
    return range(np.uint64(data.starts[position]), np.uint64(data.starts[position + 1]))


@inlined
def _add_square(units: Array, at: int, inputs: Array, squares: Array, row: int) -> None:
    a, b, c = squares[row, 1], squares[row, 2], squares[row, 3]
    d, e, f = squares[row, 4], squares[row, 5], squares[row, 6]
    for u in range(inputs.shape[1]):
        views = inputs[a, u] + inputs[b, u] + inputs[c, u] + inputs[d, u]
        units[at, u] += views + inputs[e, u] + inputs[f, u]


@inlined
def _blame_square(slopes: Array, squares: Array, row: int, back: Array, at: int) -> None:
    for column in range(1, 1 + A_SQUARE):
        feature = squares[row, column]
        for u in range(slopes.shape[1]):
            slopes[feature, u] += back[at, u]


@compiled
def add_up_regions(data: Positions, batch: Array, shifts: Array, inputs: Array) -> Array:
    """The units of each position's regions."""
    both, squares = inputs.shape[1], data.squares
    regions = np.empty((len(batch), REGIONS, both), np.float32)
    blocks = np.empty((BLOCKS, both), np.float32)
    for n in range(len(batch)):
        blocks[:] = 0
        for row in _rows(data, batch[n]):
            _add_square(blocks, _BLOCK_OF[shifts[n], squares[row, 0]], inputs, squares, row)
        for at in range(REGIONS):
            for u in range(both):
                upper = blocks[at + ACROSS, u] + blocks[at + ACROSS + 1, u]
                regions[n, at, u] = blocks[at, u] + blocks[at + 1, u] + upper
    return regions


@compiled
def blame_regions(data: Positions, batch: Array, shifts: Array, back: Array, slopes: Array) -> None:
    """Add to the `slopes` of the inputs, given those of the regions' units."""
    both, squares = slopes.shape[1], data.squares
    blocks = np.empty((BLOCKS, both), np.float32)
    for n in range(len(batch)):
        blocks[:] = 0
        for at in range(REGIONS):
            for corner in 0, 1, ACROSS, ACROSS + 1:
                for u in range(both):
                    blocks[at + corner, u] += back[n, at, u]
        for row in _rows(data, batch[n]):
            _blame_square(slopes, squares, row, blocks, _BLOCK_OF[shifts[n], squares[row, 0]])


@inlined
def _list_moves(data: Positions, position: int, rows: Array, entries: Array) -> int:
    """Fill in each move's row, and its five entries among the ratings. Returns how many."""
    squares, last, pressed, count = data.squares, data.last, 0, 0
    for row in _rows(data, position):
        pressed |= _THREATS[squares[row, 6] - VIEWS - PATTERNS] == FORK
    for row in _rows(data, position):
        cell, own, other = squares[row, 0], squares[row, 5] - VIEWS, squares[row, 6] - VIEWS
        own_threat, other_threat = _THREATS[own], _THREATS[other - PATTERNS]
        rows[count] = row
        entries[count, 0] = pressed * 2 * PATTERNS + own
        entries[count, 1] = pressed * 2 * PATTERNS + other
        entries[count, 2] = THREATS_START + (pressed * 16 + own_threat) * 16 + other_threat
        for role in range(2):
            across = abs((cell & 31) - (last[position, role] & 31))
            up = abs((cell >> 5) - (last[position, role] >> 5))
            near = NEARNESS_START + (role * NEAR + max(across, up)) * NEAR + min(across, up)
            entries[count, 3 + role] = near if max(across, up) < NEAR else FAR
        count += max(own_threat, other_threat) >= TWO
    return count


@inlined
def _errors(log_odds: Array, best: int, errors: Array) -> float:
    """Fill in the slopes of the cross-entropy, and return that."""
    top, total = log_odds.max(), _ZERO
    for move in range(len(log_odds)):
        gap = log_odds[move] - top
        errors[move] = math.exp(gap) if gap > -8 else 0
        total += errors[move]
    for move in range(len(log_odds)):
        errors[move] /= total
    errors[best] -= 1
    return float(math.log(total) + top - log_odds[best])


@compiled
def rate_moves(
    data: Positions,
    batch: Array,
    ratings: Array,
    inputs: Array,
    interests: Array,
    slopes: Array,
    share: float,
) -> tuple[float, Array, Array]:
    """The mean loss of the move order, and the slopes of `ratings` and of `interests`.

    The ratings must do alone for the prover, so they are fitted without the network, which then
    learns what to add. A `share` of its slopes goes to the inputs' `slopes` and to `interests`.
    """
    both, most, squares = inputs.shape[1], LARGEST_SIDE**2, data.squares
    rows, entries = np.empty(most, np.uint64), np.empty((most, 5), np.uint32)
    log_odds, errors = np.empty(most, np.float32), np.empty(most, np.float32)
    units, shortlist = np.empty((most, both), np.float32), np.empty(most, np.int64)
    rating_slopes, interest_slopes = np.zeros_like(ratings), np.zeros_like(interests)
    loss, counted = 0.0, 0
    for n, position in enumerate(batch):
        count, best = _list_moves(data, position, rows, entries) if data.best[position] else 0, -1
        for move in range(count):
            log_odds[move] = 0
            for entry in range(5):
                log_odds[move] += ratings[entries[move, entry]]
            best = move if squares[rows[move], 0] == data.best[position] else best
        if best < 0:
            continue
        _errors(log_odds[:count], best, errors)
        least, listed = log_odds[:count].max() - _SHORTLIST, 0
        for move in range(count):
            for entry in range(5 if errors[move] else 0):
                rating_slopes[entries[move, entry]] += errors[move]
            shortlist[listed] = move
            listed += log_odds[move] >= least

        units[:listed] = 0
        for at in range(listed):
            _add_square(units, at, inputs, squares, rows[shortlist[at]])
            appeal = _ZERO
            for u in range(both):
                units[at, u] = max(units[at, u], _ZERO)
                appeal += units[at, u] * interests[n, u]
            log_odds[shortlist[at]] += appeal
        loss += _errors(log_odds[:count], best, errors)
        counted += 1
        for at in range(listed):
            error = np.float32(errors[shortlist[at]] * share)
            for u in range(both):
                interest_slopes[n, u] += error * units[at, u]
                units[at, u] = error * interests[n, u] if units[at, u] > 0 else _ZERO
            _blame_square(slopes, squares, rows[shortlist[at]], units, at)
    return loss / max(counted, 1), rating_slopes, interest_slopes
