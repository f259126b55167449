"""Master: plays by proof where it can find one in time, and by the playing search otherwise."""

import random
from collections.abc import Callable

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.deepening import Deepening
from tictac_desktop.ai.searches.classic.patterns import FIVE
from tictac_desktop.ai.searches.classic.questions import cells_where
from tictac_desktop.ai.searches.classic.scores import DECIDED, WIN
from tictac_desktop.ai.searches.classic.solver import MAX_MOVES, Solver

CENTRAL = 9  # Squares. On an empty board, any of these will do.
_SMALL = 36  # With no more empty squares than this, a proof is likely enough to try first.
_TRAP_MOVES = 7  # How far ahead a drawn position is searched for the opponent's slips.


class Master:
    """Chooses one move for the position on the brain's board."""

    def __init__(self, brain: Brain, budget: Budget, rng: random.Random) -> None:
        self._brain, self._board, self._meter = brain, brain.board, brain.meter
        self._prover = brain.prover
        self._budget = budget
        self._rng = rng
        self._cells = brain.candidates(rng)

    def choose(self) -> int:
        board = self._board
        if len(self._cells) == 1 or self._brain.tactics.verdict() in (1, -2, 3):
            return self._cells[0]
        if board.empty <= _SMALL or board.target < 5 or self._brain.tactics.verdict():
            if cell := self._by_proof(self._budget.share(0.8)):
                return cell
        elif board.empty == board.size:
            return self._rng.choice(board.empty_cells()[:CENTRAL])

        choice = Deepening(self._brain, self._brain.ambitious_search, self._cells).run(self._budget)
        if abs(choice.score) < DECIDED:
            return choice.cell
        # The playing search settles for the first win or loss that it sees, whatever its length.
        self._cells.sort(key=lambda cell: cell != choice.cell)
        if choice.score < 0:
            return self._by_proof(self._budget.share(0.5)) or choice.cell
        return self._win_within((WIN - choice.score) // 2) or choice.cell

    def _by_proof(self, budget: Budget) -> int:
        """A move that keeps the proven result, or 0."""
        solver = Solver(self._brain, budget.share(0.8))
        solver.run()
        self._meter.start(budget)
        self._prover.width = 0
        if solver.mover.wins:
            return (solver.mover.exact and self._win_in(solver.mover.most)) or solver.mover.cell
        if solver.other.wins and solver.other.exact:
            limit = solver.other.most
            holding = self._surviving(limit - 1)
            return self._best_trap(holding, lambda: self._prover.defend(limit + 1) > limit + 1)
        if solver.drawn:
            holding = self._surviving(min(self._board.empty // 2, MAX_MOVES))
            return self._best_trap(holding, lambda: self._prover.attack(_TRAP_MOVES) <= _TRAP_MOVES)
        return 0

    def _win_within(self, limit: int) -> int:
        """The first move of the quickest win within `limit` moves; 0 if none is found in time."""
        self._meter.start(self._budget.share(0.5))
        self._prover.width = 0
        for moves in range(3, min(limit, MAX_MOVES) + 1):
            if self._prover.attack(moves) <= moves:
                return self._prover.winning_move(moves)
        return 0

    def _win_in(self, moves: int) -> int:
        """The first of the shuffled candidates to win within `moves` moves, or 0."""
        return next(
            cells_where(self._brain, self._cells, lambda: self._prover.defend(moves - 1) < moves), 0
        )

    def _surviving(self, limit: int) -> list[int]:
        """The moves found in time after which the opponent has no win within `limit` moves."""
        return list(
            cells_where(self._brain, self._cells, lambda: self._prover.attack(limit) > limit)
        )

    def _best_trap(self, cells: list[int], slipped: Callable[[], bool]) -> int:
        """The one of `cells` after which the most replies make `slipped()` true; 0 if no cells."""
        best, most = cells[0] if cells else 0, -1
        for cell in cells if len(cells) > 1 else []:
            self._board.place(cell)
            # Nobody is trapped by a threat to win at once: they block it.
            forcing = self._brain.tactics.count(1 - self._board.turn, FIVE)
            replies = self._brain.candidates() if forcing else self._brain.fouls.legal_cells()
            slips = sum(1 for _ in cells_where(self._brain, replies, slipped))
            self._board.undo()
            if slips > most and not self._meter.stopped:
                best, most = cell, slips
        return best
