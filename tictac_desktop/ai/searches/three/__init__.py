"""The computer in games of three that the first run wins, with or without lines to give.

`tree` is the search. It grows by the moves of `candidates`, and learns from `playout`; both ask
`instinct` what looks good.
"""

import contextlib
import random

from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.core.skill import MASTER, progress, whole
from tictac_desktop.ai.searches.oversight import pick, view
from tictac_desktop.ai.searches.three.tree import Tree
from tictac_desktop.engine import Line, Move, Position, Rules, Square

ALERT = 0.35  # From this skill nothing is overlooked.
THOUGHTFUL = 0.6  # Below it there are no playouts, and a move is picked by its looks.
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 4, 200_000  # The most is about what Master has time for.


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    grid = view(position, progress(skill, 0, ALERT), rng)
    if skill < MASTER and not (grid.marks or grid.gives_lines):
        # Far from the edges, all squares of an empty board look alike.
        column, row = ((side - rng.randrange(2)) // 2 for side in (grid.columns, grid.rows))
        return Square(column, row)
    tree = _tree(position, grid, rng.getrandbits(31), budget)
    if skill < THOUGHTFUL:
        return _move(position.rules, pick(tree.moves(), skill / THOUGHTFUL, rng))
    playouts = _enough(grid)
    if skill < MASTER:
        growth = (MOST_PLAYOUTS / FEWEST_PLAYOUTS) ** progress(skill, THOUGHTFUL, MASTER)
        playouts = min(playouts, whole(FEWEST_PLAYOUTS * growth, rng))
    if len(tree.moves()) > 1:
        with contextlib.suppress(Spent):
            tree.search(playouts)
    return _move(position.rules, tree.moves()[0])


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
