"""Levels 1 to 5. Each move is either a glance or a short search, and no clock decides which."""

import random
from dataclasses import dataclass

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.deepening import Deepening
from tictac_desktop.ai.searches.classic.glance import Eye, glance

_SHORT_GAME = 36  # Squares. A larger board takes more moves, so each is less often a lapse.
_UNFITTED = 4  # With another target than the network knows, a level needs so many times the nodes.


@dataclass(frozen=True, slots=True)
class ClassicLevel:
    eye: Eye
    nodes: int = 0  # The size of its search; with 0 it only ever glances.
    lapse: float = 0.0  # The chance that it glances instead of searching, in a short game.


# A little search is enough to win 6×6 as X every time, so lapses are what set 4, 5 and 6 apart.
LEVELS = {
    1: ClassicLevel(Eye(straight=0.3, diagonal=0.75, gap=0.3, whim=1.5, forks=0.01)),
    2: ClassicLevel(Eye(straight=0.15, diagonal=0.4, gap=0.2, whim=1.5)),
    3: ClassicLevel(Eye(straight=0, diagonal=0.08, gap=0.08, whim=1.3)),
    4: ClassicLevel(Eye(straight=0, diagonal=0, gap=0, whim=1.3), nodes=15, lapse=0.7),
    5: ClassicLevel(Eye(straight=0, diagonal=0, gap=0, whim=1.3), nodes=500, lapse=0.4),
}


def choose_cell(brain: Brain, level: ClassicLevel, budget: Budget, rng: random.Random) -> int:
    """A move for the position on the brain's board."""
    board = brain.board
    if not level.nodes or rng.random() < level.lapse * min(1, _SHORT_GAME / board.size):
        return glance(board, brain.fouls, level.eye, rng)
    nodes = level.nodes * (1 if board.rules.five_in_a_row else _UNFITTED)
    # A new table, since what an old one remembered would change the move for the same seed.
    return Deepening(brain, brain.new_search(), brain.candidates(rng)).run(budget, nodes).cell
