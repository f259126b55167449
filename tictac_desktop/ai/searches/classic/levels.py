"""Play below Master. Each move is either a glance or a short search, and no clock decides which."""

import random

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.skill import MASTER, progress
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.deepening import Deepening
from tictac_desktop.ai.searches.classic.glance import glance
from tictac_desktop.ai.searches.classic.master import CENTRAL

_ALERT = 0.4  # From this skill a glance overlooks nothing, and some moves are searched.
_SHORT_GAME = 36  # Squares. A larger board takes more moves, so each is less often a lapse.
_FEWEST_NODES, _MOST_NODES = 4, 500_000  # The most is about what Master has time for.


def choose_cell(brain: Brain, skill: float, budget: Budget, rng: random.Random) -> int:
    """A move for the position on the brain's board."""
    board, thought = brain.board, progress(skill, _ALERT, MASTER)
    opening = board.empty_cells()[:CENTRAL] if board.empty == board.size else []
    # A little search is enough to win 6×6 as X every time, so there lapses set the rungs apart.
    if rng.random() < (1 - thought) ** min(3, max(1, board.size / _SHORT_GAME)):
        cells = opening or brain.fouls.legal_cells()
        return glance(board, brain.fouls, cells, progress(skill, 0, _ALERT), rng)
    # With the same effort for every move, strength would jump where the nodes first reach a further
    # depth, and more games would repeat.
    effort = 2 ** rng.uniform(-1, 1)
    nodes = round(effort * _FEWEST_NODES * (_MOST_NODES / _FEWEST_NODES) ** thought**2)
    cells = rng.sample(opening, len(opening)) or brain.candidates(rng)
    # A new table, since what an old one remembered would change the move for the same seed.
    search = brain.new_search(max(12, nodes.bit_length()))
    return Deepening(brain, search, cells).run(budget, nodes).cell
