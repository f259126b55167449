"""The network in floating point: its parameters, and the slopes of its loss.

Most features are rare, so a feature's weights are fitted as a sum of *terms* that it shares with
its like. A pattern has a term for each of its shapes, for each pair of them, and one of its own.
A view has one for each side, for its middle, and one of its own.
"""

from array import array
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.features import EDGE, FREE, OTHER, OWN, SIDES, view_number
from tictac_desktop.ai.searches.classic.patterns import PATTERNS, Shape
from tictac_desktop.ai.searches.classic.sizes import BOTH, HIDDEN, PAIRS, UNITS, VIEWS
from tictac_desktop.ai.searches.classic.weights import TABLES, Weights
from tools.classic import layers
from tools.classic.positions import Array, Positions

MOVES_SHARE = 0.05  # How much the move order counts in the loss, beside the evaluation.
SHARES = np.array([1, 0.2, 0.15, 0.15], "f")  # The same for the score, tension, risk and hope.

Term = tuple[int, Hashable, float]  # A row, the name of one of its terms, and that term's share.
_VIEWS = [(first, second) for first in range(len(SIDES)) for second in range(first + 1)]
_OPPOSITE_SIDES = [
    SIDES.index(tuple((FREE, OTHER, OWN, EDGE)[at] for at in side)) for side in SIDES
]
# For each feature, the same as the opponent sees it.
_OPPOSITE = np.concatenate(
    [
        [view_number(_OPPOSITE_SIDES[first], _OPPOSITE_SIDES[second]) for first, second in _VIEWS],
        VIEWS + np.roll(np.arange(2 * len(PATTERNS)), len(PATTERNS)),
    ]
)
_PARTNERS = np.eye(BOTH, dtype="f")[np.arange(BOTH) ^ PAIRS]  # Swaps the units of each pair.
# Where each part of the summary lies among the sums and then the products, and its scale.
_SUMMARY = np.concatenate(
    [np.r_[half : half + UNITS, BOTH + half : BOTH + half + PAIRS] for half in (0, UNITS)]
)
_SCALES = np.where(_SUMMARY < BOTH, 0.5**sizes.SUM_BITS, 0.5**sizes.PRODUCT_BITS).astype("f")


class Parameters(NamedTuple):
    input_terms: Array
    hidden: Array
    biases: Array
    outputs: Array
    interests: Array
    interest_biases: Array
    rating_terms: Array


class Loss(NamedTuple):
    evaluation: float  # The mean squared error of the expected result, which runs from -1 to 1.
    tension: float  # The same of the tension.
    risk: float
    hope: float
    move_order: float  # The cross-entropy of the best move.


class Model:
    def __init__(self) -> None:
        self._inputs = _matrix(_input_terms(), sizes.FEATURES)
        self._ratings = _matrix(_rating_terms(), layers.FAR + 1)
        rng = np.random.default_rng(0)
        starts = (
            rng.normal(0, 0.05, (self._inputs.shape[1], UNITS)),
            rng.normal(0, 0.12, (HIDDEN, sizes.SUMMARY)),
            np.zeros((sizes.CONTEXTS, HIDDEN)),
            rng.normal(0, 0.2, (sizes.OUTPUTS, HIDDEN)) * SHARES[:, None] ** 2,
            rng.normal(0, 0.01, (BOTH, HIDDEN)),
            rng.normal(0, 0.01, BOTH),
            np.zeros(self._ratings.shape[1]),
        )
        self.parameters = Parameters(*(start.astype("f") for start in starts))

    def slopes(self, data: Positions, batch: Array, shifts: Array) -> tuple[Loss, Parameters]:
        """The loss on those positions, and the slope of its total by each parameter.

        Each position has its grid of blocks moved by one of nine `shifts`. The search uses 0.
        """
        p = self.parameters
        inputs = self._both_inputs()
        regions = layers.add_up_regions(data, batch, shifts, inputs)
        partners = (regions.reshape(-1, BOTH) @ _PARTNERS).reshape(regions.shape)
        sums, products = np.einsum("nru->nu", regions), np.einsum("nru,nru->nu", regions, partners)
        summary = np.hstack([sums, products])[:, _SUMMARY] * _SCALES
        # The other contexts' biases are fitted as changes to the usual ones.
        contexts = np.eye(sizes.CONTEXTS, dtype="f")[data.context[batch]]
        contexts[:, 0] = 1
        hidden = np.maximum(summary @ p.hidden.T + contexts @ p.biases, 0)
        score, tension, risk, hope = p.outputs @ hidden.T
        error = expit(score) - data.chance[batch]
        fall, rise = np.maximum(4 * error, 0), np.maximum(-4 * error, 0)
        errors = np.stack([error, tension - data.tension[batch], risk - fall, hope - rise], axis=1)
        d_outputs = errors * SHARES

        d_inputs = np.zeros_like(inputs)
        move_loss, d_ratings, d_interests = layers.rate_moves(
            data,
            batch,
            self._ratings @ p.rating_terms,
            inputs,
            hidden @ p.interests.T + p.interest_biases,
            d_inputs,
            MOVES_SHARE,
        )
        d_hidden = (d_outputs @ p.outputs + d_interests @ p.interests) * (hidden > 0)
        d_totals = np.zeros((len(batch), 2 * BOTH), "f")
        d_totals[:, _SUMMARY] = d_hidden @ p.hidden * _SCALES
        d_sums, d_products = np.hsplit(d_totals, 2)
        d_regions = partners  # In place, since these arrays are large.
        d_regions *= (d_products + d_products @ _PARTNERS)[:, None]
        d_regions += d_sums[:, None]
        layers.blame_regions(data, batch, shifts, d_regions, d_inputs)
        slopes = Parameters(
            self._inputs.T @ (d_inputs[:, :UNITS] + d_inputs[_OPPOSITE, UNITS:]),
            d_hidden.T @ summary,
            contexts.T @ d_hidden,
            d_outputs.T @ hidden,
            d_interests.T @ hidden,
            d_interests.sum(0),
            self._ratings.T @ d_ratings,
        )
        squares = np.mean(errors**2, axis=0).tolist()
        return Loss(4 * squares[0], squares[1], squares[2], squares[3], move_loss), slopes

    def _both_inputs(self) -> Array:
        inputs = self._inputs @ self.parameters.input_terms
        return np.hstack([inputs, inputs[_OPPOSITE]])

    def weights(self) -> Weights:
        """The parameters as the search reads them."""
        p = self.parameters
        biases = p.biases.copy()
        biases[1:] += biases[0]
        ratings = (self._ratings @ p.rating_terms)[: layers.FAR]
        tables = (
            self._both_inputs(),
            p.hidden,
            biases,
            p.outputs,
            p.interests,
            p.interest_biases,
            *np.split(ratings, [layers.THREATS_START, layers.NEARNESS_START]),
        )
        return Weights(
            **{
                name: array("h", np.rint(table * 2**bits).astype(int).ravel().tolist())
                for (name, (_, bits)), table in zip(TABLES.items(), tables, strict=True)
            }
        )


def _input_terms() -> Iterator[Term]:
    """Only features with a mark in them have terms, so the weights suit a board of any size."""
    for number, (first, second) in enumerate(_VIEWS):
        one, other = SIDES[first], SIDES[second]
        if {OWN, OTHER} & {*one, *other}:
            yield number, ("view", number), 0.3
            yield number, ("side", one), 0.15
            yield number, ("side", other), 0.15
            for reach in 1, 2, 3:
                yield number, ("middle", frozenset((one[:reach], other[:reach]))), 0.15
    for role in range(2):
        for row, name, share in _pattern_terms(VIEWS, role):
            if PATTERNS[(row - VIEWS) % len(PATTERNS)][0] >= Shape.TWO:
                yield row, name, share


def _rating_terms() -> Iterator[Term]:
    for table in range(4):
        yield from _pattern_terms(0, table)
    for row in range(layers.THREATS_START, layers.FAR):
        yield row, row, 1


def _pattern_terms(start: int, table: int) -> Iterator[Term]:
    for row, pattern in enumerate(PATTERNS, start + table * len(PATTERNS)):
        for size, share in (1, 0.5), (2, 0.25), (4, 0.3):
            for part in combinations(pattern, size):
                yield row, (table, part), share


def _matrix(terms: Iterable[Term], height: int) -> Any:
    """The sparse matrix that turns terms into rows of weights."""
    rows, names, shares = zip(*terms, strict=True)
    numbers: dict[Hashable, int] = {}
    columns = [numbers.setdefault(name, len(numbers)) for name in names]
    return sparse.csr_array((np.array(shares, "f"), (rows, columns)), (height, len(numbers)))
