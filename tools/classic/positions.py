"""Turns self-played games into the arrays that the network is fitted to."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic import sizes
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import MAX_PLY
from tictac_desktop.ai.searches.classic.features import Features, context_of
from tictac_desktop.ai.searches.classic.scores import DECIDED, expected_result
from tictac_desktop.engine import Position, Rules
from tools.classic.selfplay import SelfPlayed

Array = NDArray[Any]
HINDSIGHT = 0.7  # How much of a position's value comes from the position after it.
FADING = 0.97  # How much of a position's tension the one before it has, at least.
_ROW = 1 + sizes.A_SQUARE


class Positions(NamedTuple):
    """All but `squares` are by position."""

    squares: Array  # The rows that `Features.write_all` gives, one position after another.
    starts: Array  # Its first row. One more start ends the last position.
    best: Array  # The cell that the search chose; 0 if every move loses.
    last: Array  # The mover's last cell, and the other player's.
    context: Array
    chance: Array  # The mover's expected score, from 0 to 1.
    tension: Array


def read_positions(paths: Sequence[Path]) -> Positions:
    """Every position that was searched, in the order of the games."""
    games = [
        SelfPlayed(**json.loads(line))
        for path in paths
        for line in path.read_bytes().split(b"\n")[:-1]  # The last may be still being written.
    ]
    # No memory is taken by the rows that stay unused.
    most = sum(game.side**2 * len(game.cells) for game in games)
    squares = np.zeros(most * _ROW, np.uint16)
    rows = squares.data
    starts, facts, values = [0], [], []
    readers: dict[Rules, tuple[Board, Features]] = {}
    for game in games:
        rules = Rules(game.side, game.side, 5, variant=game.variant)
        if rules not in readers:
            board = Board(rules)
            readers[rules] = board, Features(board)
        board, features = readers[rules]
        board.load(Position(rules), Budget(math.inf))
        chances, tensions = chances_of(game), tensions_of(game)
        for ply, cell in enumerate(game.cells[:MAX_PLY]):
            if game.best[ply]:
                starts.append(starts[-1] + features.write_all(rows[starts[-1] * _ROW :]))
                best = game.best[ply] if game.scores[ply] > -DECIDED else 0
                facts += [best, *game.cells[ply - 2 : ply], context_of(board)]
                values.append((chances[ply], tensions[ply]))
            board.place(cell)
    table = np.array(facts, np.int16).reshape(-1, 4)
    return Positions(
        squares[: starts[-1] * _ROW].reshape(-1, _ROW),
        np.array(starts),
        table[:, 0].copy(),
        table[:, 1:3].copy(),
        table[:, 3].copy(),
        *np.array(values, np.float32).T.copy(),
    )


def chances_of(game: SelfPlayed) -> list[float]:
    """By move: the mover's chance by the search, blended with what later searches found."""
    chances = [0.5] * len(game.cells)
    later = None  # For X.
    for ply in reversed(range(len(game.cells))):
        if not game.best[ply]:
            continue
        sign = -1 if ply % 2 else 1
        result = sign * expected_result(game.scores[ply])
        followed = game.cells[ply] == game.best[ply]
        if later is not None and followed and abs(game.scores[ply]) < DECIDED:
            result += HINDSIGHT * (later - result)
        later = result
        chances[ply] = (1 + sign * result) / 2
    return chances


def tensions_of(game: SelfPlayed) -> list[float]:
    """By move: the largest lead that either side has from there on, a distant one counting less."""
    tensions, later = [], 0.0
    for score in reversed(game.scores):
        later = max(abs(expected_result(score)), FADING * later)
        tensions.append(later)
    return tensions[::-1]
