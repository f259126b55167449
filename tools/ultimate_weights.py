"""Fit the weights of Ultimate's evaluation to games that the search plays against itself.

It prints them, to be put into searches/ultimate/weights.py. The games depend on the weights that
are there, so a second round may gain more.
"""

import argparse
import math
import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from tqdm import trange

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.ultimate.board import SQUARES, Board
from tictac_desktop.ai.searches.ultimate.deepening import best_move
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.search import Search
from tictac_desktop.ai.searches.ultimate.table import Table
from tictac_desktop.ai.searches.ultimate.weights import Weights
from tictac_desktop.engine import PRESETS, Position

_STEPS = 16_000
_SLIPS = 0.08  # The share of random moves, so that lopsided boards are seen too.
_MEMORY = 0.8  # How much of a position's worth is that of the next, and not the search's score.
_STAY = 0.3  # Holds a weight that the games say nothing of.

Sample = tuple[Board, float]  # With its worth to the player to move, from -1 to 1.


def play(judge: Judge, table: Table, rng: random.Random) -> Iterator[Sample]:
    """The positions of one game, but for those with a win in one, which are never judged."""
    position, seen = Position(PRESETS["ultimate"]), []
    while position.outcome is None:
        board, legal = Board(position), position.legal_moves()
        search = Search(board, judge, table, Meter(Budget(math.inf), _STEPS))
        move, score = best_move(search, dict.fromkeys(map(SQUARES.index, legal), 0))
        slips = position.placed < 4 or rng.random() < _SLIPS
        seen.append((board, math.tanh(score / 1000), slips))
        position = position.play(rng.choice(legal) if slips else SQUARES[move])
    worth = 0.0 if position.outcome.winner is None else -1.0
    for board, estimate, slipped in reversed(seen):
        worth = estimate if slipped else (1 - _MEMORY) * estimate - _MEMORY * worth
        if board.winning_move() < 0:
            yield board, worth


def fit(samples: Sequence[Sample]) -> Weights:
    boards, worths = zip(*samples, strict=True)
    start, wanted = np.array(Weights()), np.array(worths)

    def errors(values: NDArray[np.float64]) -> NDArray[np.float64]:
        scores = np.fromiter(map(Judge(Weights(*values.tolist())).score, boards), float)
        return np.concatenate([np.tanh(scores) - wanted, _STAY * (values - start)])

    found = least_squares(errors, start, ftol=1e-3, max_nfev=10).x
    before, after = (np.mean(errors(values) ** 2) for values in (start, found))
    print(f"{len(samples)} positions; mean squared error {before:.4f}, now {after:.4f}")
    return Weights(*found.round(3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="default: %(default)s")
    judge, table, rng = Judge(Weights()), Table(18), random.Random(1)
    games = trange(parser.parse_args().games, unit="game", disable=None)
    weights = fit([sample for _ in games for sample in play(judge, table, rng)])
    for name, value in weights._asdict().items():
        print(f"    {name}: float = {value}")


if __name__ == "__main__":
    main()
