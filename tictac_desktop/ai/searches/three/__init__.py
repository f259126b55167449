"""The computer in games of three that the first run wins, with or without lines to give.

`tree` is the search. It grows by the moves of `candidates`, and learns from `playout`; both ask
`instinct` what looks good.
"""

import contextlib
import random

from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.searches.oversight import beginners_view
from tictac_desktop.ai.searches.three.tree import Tree
from tictac_desktop.engine import Line, Move, Position, Rules

PLAYOUTS = {1: 0, 2: 0, 3: 10, 4: 200, 5: 3000}
CARELESS_CHOICE = 4  # With no playouts, any of this many likeliest moves is played.


def choose(position: Position, level: int, budget: Budget, rng: random.Random) -> Move:
    """The move of `level`, from 1 to 6."""
    grid = beginners_view(position, rng) if level == 1 else Grid(position)
    tree = _tree(position, grid, rng.getrandbits(31), budget)
    playouts = PLAYOUTS.get(level, _enough(grid))
    if len(tree.moves()) > 1:
        with contextlib.suppress(Spent):
            tree.search(playouts)
    number = tree.moves()[0] if playouts else rng.choice(tree.moves()[:CARELESS_CHOICE])
    return _move(position.rules, number)


def prospects(position: Position, budget: Budget) -> tuple[Move, list[float]]:
    """The best move found in an unfinished game, and each player's expected share of the game."""
    grid = Grid(position)
    tree = _tree(position, grid, 0, budget)
    with contextlib.suppress(Spent):
        tree.search(_enough(grid))
    return _move(position.rules, tree.moves()[0]), tree.shares()


def _enough(grid: Grid) -> int:
    """More playouts than this teach nothing. Only where few squares are left is there time."""
    return 400 * (grid.size - grid.marks) ** 2


def _tree(position: Position, grid: Grid, seed: int, budget: Budget) -> Tree:
    rules, last = position.rules, position.last_move
    if isinstance(last, Line):
        number = grid.size + rules.lines().index(last)
    else:
        number = -1 if last is None else rules.index(last)
    return Tree(grid, number, seed, Meter(budget))


def _move(rules: Rules, number: int) -> Move:
    squares = rules.squares()
    return squares[number] if number < len(squares) else rules.lines()[number - len(squares)]
