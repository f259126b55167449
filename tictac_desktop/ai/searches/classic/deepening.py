"""Runs the playing search deeper and deeper, and keeps the best move so far."""

from dataclasses import dataclass

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import UNLIMITED
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.scores import DECIDED, HOPELESS, PLY, WIN
from tictac_desktop.ai.searches.classic.search import ClassicSearch

_MAX_DEPTH = 60 * PLY


@dataclass(frozen=True, slots=True)
class ScoredCell:
    cell: int
    score: int


class Deepening:
    """Chooses among `cells`, which come likeliest first."""

    def __init__(self, brain: Brain, search: ClassicSearch, cells: list[int]) -> None:
        self._board, self._meter = brain.board, brain.meter
        self._search, self._margins = search, brain.margins
        self._cells = list(cells)
        plies = brain.tactics.verdict()
        self._score = brain.evaluation.score()
        if plies:
            self._score = WIN - plies if plies > 0 else -WIN - plies
        self._obvious = plies in (1, -2, 3)

    def run(self, budget: Budget, nodes: int = UNLIMITED) -> ScoredCell:
        self._meter.start(budget, nodes)
        decided = 0
        for depth in range(PLY, _MAX_DEPTH, PLY):
            if self._obvious or self._meter.stopped or decided > 2:
                break
            self._search_to(depth)
            decided = decided + 1 if abs(self._score) > DECIDED else 0
        return ScoredCell(self._cells[0], self._score)

    def _search_to(self, depth: int) -> None:
        """Search in a narrow window round the last score, widening it until the score fits."""
        window = self._margins.window if depth > 3 * PLY else WIN
        alpha, beta = max(self._score - window, -WIN), min(self._score + window, WIN)
        while True:
            score = self._try_all(depth, alpha, beta)
            if self._meter.stopped:
                return
            self._score = score
            window *= 3
            if score <= alpha:
                alpha = max(score - window, -WIN)
            elif score >= beta:
                beta = min(score + window, WIN)
            else:
                return

    def _try_all(self, depth: int, alpha: int, beta: int) -> int:
        """The best score. A move that beats `alpha` goes to the front at once."""
        best = -WIN
        width = (self._margins.root_width + self._margins.root_width_a_ply * depth // PLY) // 16
        for rank, cell in enumerate(self._cells.copy()):
            if rank >= width and best > -HOPELESS:
                break
            self._board.place(cell)
            score = self._score_move(depth - PLY, rank, alpha, beta)
            self._board.undo()
            if self._meter.stopped:
                break
            best = max(best, score)
            if score > alpha:
                self._cells.remove(cell)
                self._cells.insert(0, cell)
                self._score = alpha = score
                if score >= beta:
                    break
        return best

    def _score_move(self, depth: int, rank: int, alpha: int, beta: int) -> int:
        if rank:
            cut = min(rank, 12) * (depth + 2 * PLY) * self._margins.root_cut // 512
            score = -self._search.score(depth - cut, -alpha - 1, -alpha)
            if score > alpha and cut:
                score = -self._search.score(depth, -alpha - 1, -alpha)
            if score <= alpha:
                return score
        return -self._search.score(depth, -beta, -alpha)
