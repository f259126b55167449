"""The parts of the search wired together, and kept from one call to the next."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.evaluation import Evaluation
from tictac_desktop.ai.searches.classic.fouls import Fouls
from tictac_desktop.ai.searches.classic.margins import Margins
from tictac_desktop.ai.searches.classic.moves import Moves
from tictac_desktop.ai.searches.classic.patterns import FIVE, FOUR
from tictac_desktop.ai.searches.classic.prover import ClassicProver
from tictac_desktop.ai.searches.classic.search import ClassicSearch
from tictac_desktop.ai.searches.classic.table import DirectTable
from tictac_desktop.ai.searches.classic.tactics import Tactics
from tictac_desktop.ai.searches.classic.weights import Weights, load_weights
from tictac_desktop.engine import Position, Rules

_NODE_SIZE = 64  # The meter counts positions, each of them many looks at a square.
_AMBITION = 170  # See `ClassicSearch`.
_SHAKE = 64  # The most that `candidates` may add to a move's rating.


class Brain:
    """One board for one set of rules, with both searches on it. Its tables take 48 MiB."""

    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.board = Board(rules)
        self.meter = Meter(Budget(0), size=_NODE_SIZE)
        self.fouls = Fouls(self.board)
        self.tactics = Tactics(self.board, self.fouls, self.meter)
        self.evaluation = Evaluation(self.board, weights)
        self.moves = Moves(self.board, self.tactics, self.evaluation, weights)
        self.margins = Margins()
        table = DirectTable(20)
        self.search = self._search_with(table, 0)
        # For playing: a draw is the likeliest end on a small board, unless the game is kept tense.
        self.ambitious_search = self._search_with(table, _AMBITION * rules.five_in_a_row)
        self.prover = ClassicProver(
            self.board, self.meter, self.tactics, self.moves, DirectTable(21)
        )

    def load(self, position: Position, budget: Budget) -> bool:
        """As `Board.load`. The move order starts afresh, so that no earlier search affects it."""
        self.moves.forget()
        return self.board.load(position, budget)

    def new_search(self, bits: int = 12, ambition: int = 0) -> ClassicSearch:
        """A playing search that remembers nothing yet, with a table of 2 ** `bits` entries."""
        return self._search_with(DirectTable(bits), ambition)

    def _search_with(self, table: DirectTable, ambition: int) -> ClassicSearch:
        return ClassicSearch(
            self.board,
            self.meter,
            self.tactics,
            self.moves,
            self.evaluation,
            table,
            self.margins,
            ambition,
        )

    def candidates(self, rng: random.Random | None = None) -> list[int]:
        """Legal moves, the likeliest first. No move left out is better than all of them.

        With `rng` the order is shaken a little, so that equal moves take turns to be played.
        """
        board, legal_cells = self.board, self.fouls.legal_cells
        for player in board.turn, 1 - board.turn:
            if self.tactics.count(player, FIVE):
                legal = legal_cells()
                return [cell for cell in legal if board.threat(cell, player) == FIVE] or legal
        if self.tactics.verdict() == 3:
            fours = (cell for cell in legal_cells() if board.threat(cell, board.turn) >= FOUR)
            return list(filter(self.tactics.wins_with_four, fours))
        if rated := self.moves.rated():
            if rng is not None:
                rated.sort(key=lambda move: rng.uniform(0, _SHAKE) - move[1])
            return [cell for cell, _ in rated]
        # Either nothing stops the opponent's fork, or nobody can win.
        return sorted(legal_cells(), key=lambda cell: -board.threat(cell, 1 - board.turn))


_idle: list[Brain] = []


@contextmanager
def borrow(rules: Rules) -> Iterator[Brain]:
    """The brain last used, if it is for `rules`. A second thread gets one of its own."""
    try:
        brain = _idle.pop()
    except IndexError:
        brain = None
    if brain is None or brain.board.rules != rules:
        brain = Brain(rules, load_weights())
    yield brain
    _idle[:] = [brain]
