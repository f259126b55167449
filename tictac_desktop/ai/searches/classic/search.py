"""The playing search: principal variation search that prunes hard, and so proves nothing.

A move costs more depth the lower it is rated, so that likely lines are followed a long way and
unlikely ones only glanced at. `Margins` holds the amounts.
"""

from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import CELL_MASK, MAX_PLY
from tictac_desktop.ai.searches.classic.evaluation import Evaluation
from tictac_desktop.ai.searches.classic.margins import Margins
from tictac_desktop.ai.searches.classic.moves import Moves
from tictac_desktop.ai.searches.classic.patterns import FOUR, OPEN_THREE
from tictac_desktop.ai.searches.classic.scores import DECIDED, HOPELESS, PLY, SUREST, WIN
from tictac_desktop.ai.searches.classic.table import DirectTable
from tictac_desktop.ai.searches.classic.tactics import Tactics

_AT_LEAST, _AT_MOST = 1, 2  # What a stored score is; both for an exact one.

# A table entry holds, from its lowest bits up: a move, what kind of bound its score is, the depth
# behind that score, the position's doubt, and the score plus WIN.
_BOUND_SHIFT, _DEPTH_SHIFT, _DOUBT_SHIFT, _SCORE_SHIFT = 10, 12, 26, 34
_BOUND_MASK, _DEPTH_MASK, _DOUBT_MASK = 3, 16383, 255

_FOURS = 10  # The longest run of fours that is looked for.


class ClassicSearch:
    """Searches the position that is on `board`, until `meter` stops it.

    With `ambition`, the player at the root gives up to that much score for a tense position, and
    takes the opponent to want a calm one.
    """

    def __init__(
        self,
        board: Board,
        meter: Meter,
        tactics: Tactics,
        moves: Moves,
        evaluation: Evaluation,
        table: DirectTable,
        margins: Margins,
        ambition: int = 0,
    ) -> None:
        self._board = board
        self._meter = meter
        self._tactics = tactics
        self._moves = moves
        self._evaluation = evaluation
        self._table = table
        self._margins = margins
        self._ambition = ambition
        self._best_move = self._doubt = 0

    def score(self, depth: int, alpha: int, beta: int) -> int:
        """The mover's score, or a bound on it if that is not between `alpha` and `beta`."""
        if self._meter.tick(1):
            return 0
        ply = self._board.ply
        plies = self._tactics.verdict()
        if plies:
            return WIN - ply - plies if plies > 0 else ply - plies - WIN
        if self._tactics.fouls.exhausted() or ply >= MAX_PLY:
            return 0
        block = self._tactics.forced_block()
        if block:
            return self._try(block, depth, alpha, beta)
        if alpha >= WIN - ply - 5:  # No win from here could be quicker than the one in hand.
            return WIN - ply - 5
        if self._is_horizon(depth):
            return self._settle(beta)

        entry = self._table.find(self._key())
        if beta - alpha == 1:
            stored, bound = _score_in(entry, ply), entry >> _BOUND_SHIFT & _BOUND_MASK
            searched = entry >> _DEPTH_SHIFT & _DEPTH_MASK
            if searched >= depth and bound & (_AT_LEAST if stored >= beta else _AT_MOST):
                return stored
            guess = self._estimate()
            if bound & (_AT_LEAST if stored > guess else _AT_MOST):
                guess = stored
            if -SUREST < beta <= SUREST:
                if guess - self._possible_fall(depth) >= beta:
                    return guess
                if guess + self._possible_rise(depth) <= alpha:
                    return self._settle(beta)
        return self._expand(depth, alpha, beta, entry)

    def _expand(self, depth: int, alpha: int, beta: int, entry: int) -> int:
        """Search the moves, and store the result in place of `entry`."""
        ply, first = self._board.ply, entry & CELL_MASK
        self._evaluation.score()  # So that each move's position follows from this one.
        if not entry:
            plies = self._tactics.win_by_fours(_FOURS)
            if plies:
                return WIN - ply - plies
            if depth > 4 * PLY:
                depth -= self._margins.fresh_cost

        best = ply + 4 - WIN  # A fork beats any move that is not listed.
        doubt = entry >> _DOUBT_SHIFT & _DOUBT_MASK
        if first:
            after = depth - self._cost(first, doubt)
            if self._may_be_singular(depth, entry):
                rival = _score_in(entry, ply) - self._margins.singular_margin
                others = self._try_moves(depth >> 1, rival - 1, rival, first, rival - 1)
                if others >= rival >= beta:
                    return rival  # Two moves seem good enough, so one of them will be.
                after += self._margins.singular_bonus * (others < rival)
            best = self._try(first, min(after, depth - 1), alpha, beta)
        move = first
        if best < beta:
            best = self._try_moves(depth, alpha, beta, first, best)
            move, doubt = self._best_move if best > alpha else first, self._doubt
        if not self._meter.stopped:
            bound = (_AT_LEAST if best > alpha else 0) | (_AT_MOST if best < beta else 0)
            entry = _shifted(best, ply) + WIN
            entry = entry << (_SCORE_SHIFT - _DOUBT_SHIFT) | min(doubt, _DOUBT_MASK)
            entry = entry << _DOUBT_SHIFT | depth << _DEPTH_SHIFT | bound << _BOUND_SHIFT | move
            self._table.store(self._key(), entry)
        return best

    def _is_horizon(self, depth: int) -> bool:
        """A search ends sooner where the estimate can be trusted."""
        if depth <= 0 or depth > self._margins.horizon:
            return depth <= 0
        swing = self._evaluation.risk() + self._evaluation.hope()
        return depth <= self._margins.horizon - (self._margins.horizon_a_swing * swing >> 6)

    def _possible_fall(self, depth: int) -> int:
        usual = _grown(self._margins.ahead, self._margins.ahead_a_ply, depth)
        share = _grown(
            self._margins.ahead_calm, self._margins.ahead_a_risk, self._evaluation.risk()
        )
        return (usual * share >> 6) + self._margins.ahead_pressed * self._tactics.pressed()

    def _possible_rise(self, depth: int) -> int:
        usual = _grown(self._margins.behind, self._margins.behind_a_ply, depth)
        share = _grown(
            self._margins.behind_calm, self._margins.behind_a_hope, self._evaluation.hope()
        )
        return usual * share >> 6

    def _estimate(self) -> int:
        bonus = self._ambition * self._evaluation.tension() >> 8
        return self._evaluation.score() + (-bonus if self._board.ply & 1 else bonus)

    def _key(self) -> int:
        """A score holds only for a search with the same ambition, on behalf of the same player."""
        return self._board.keys[self._board.ply] ^ self._ambition << (self._board.ply & 1)

    def _may_be_singular(self, depth: int, entry: int) -> bool:
        """Whether the stored move did well, in a search nearly as deep as this one."""
        return (
            depth >= self._margins.singular_depth
            and entry >> _BOUND_SHIFT & _AT_LEAST != 0
            and entry >> _DEPTH_SHIFT & _DEPTH_MASK >= depth - 3 * PLY
            and -HOPELESS < _score_in(entry, 0) < HOPELESS
        )

    def _try_moves(self, depth: int, alpha: int, beta: int, first: int, best: int) -> int:
        """The best score among the moves, given that of `first`; sets `_best_move` and `_doubt`."""
        pressed = self._tactics.pressed()
        if not self._moves.generate_likely() and not pressed:
            self._best_move = self._doubt = 0
            return 0  # Nobody can win any more.
        best_move, doubt = first, self._moves.doubt
        width = _grown(self._margins.width, self._margins.width_a_ply, depth) >> 4
        widest_gap = _grown(self._margins.gap, self._margins.gap_a_ply, depth)
        patience = _grown(self._margins.patience, self._margins.patience_a_ply, depth)
        deficit = max(-512, min(alpha - self._estimate(), 512))
        tried = 1 if best > -HOPELESS else 0  # Moves that lose outright are not counted.
        cell = self._moves.take()
        top = self._moves.rating
        while cell and best < beta and not self._meter.stopped:
            if not tried:
                top = self._moves.rating
                patience -= 1
                # Only if it matters whether this is a real loss is every move tried.
                if patience < 0 and alpha >= -HOPELESS and not pressed:
                    best = -HOPELESS
                    break
            gap = top - self._moves.rating
            unlikely = tried >= width or gap > widest_gap
            if unlikely and not pressed:
                break
            if cell != first and not (unlikely and self._threat(cell) >= FOUR):
                after = depth - self._cost(cell, doubt)
                if tried:
                    cut = self._cut(depth, tried, gap, deficit, beta - alpha > 1)
                    cut += self._margins.cut_risen * (best > alpha)
                    score = self._challenge(cell, after, cut, max(alpha, best), beta)
                else:
                    score = self._try(cell, after, alpha, beta)
                tried += score > -HOPELESS
                if score > best:
                    best, best_move = score, cell
                if depth > PLY:
                    self._remember(cell, depth, score >= beta)
            cell = self._moves.take()
        self._best_move, self._doubt = best_move, doubt
        return best

    def _challenge(self, cell: int, depth: int, cut: int, alpha: int, beta: int) -> int:
        """Score a move that should not beat `alpha`: cheaply, and again for as long as it does."""
        self._board.place(cell)
        score = -self.score(depth - cut, -alpha - 1, -alpha)
        if score > alpha and cut and depth > 0:
            score = -self.score(depth, -alpha - 1, -alpha)
        if alpha < score < beta:
            score = -self.score(depth, -beta, -alpha)
        self._board.undo()
        return score

    def _try(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        self._board.place(cell)
        score = -self.score(depth, -beta, -alpha)
        self._board.undo()
        return score

    def _settle(self, beta: int) -> int:
        """The score at the horizon, where only a run of fours is still looked for."""
        score = self._estimate()
        plies = self._tactics.win_by_fours(_FOURS) if score < beta else 0
        return WIN - self._board.ply - plies if plies else score

    def _cost(self, cell: int, doubt: int) -> int:
        threat = self._threat(cell)
        if threat >= FOUR:
            cost = self._margins.four_cost
        elif self._tactics.pressed():
            cost = self._margins.defence_cost
        elif self._tactics.faces_four_three():
            cost = self._margins.guard_cost
        else:
            cost = self._margins.three_cost if threat >= OPEN_THREE else self._margins.move_cost
        return cost + (self._margins.doubt_cost * doubt >> 6)

    def _cut(self, depth: int, rank: int, gap: int, deficit: int, principal: bool) -> int:
        cut = (
            (self._margins.cut_a_gap * gap >> 6)
            + (self._margins.cut_a_rank * min(rank, 8) * depth >> 9)
            + (self._margins.cut_a_deficit * deficit >> 8)
        )
        cut = min(cut, _grown(self._margins.cut_most, self._margins.cut_most_a_ply, depth))
        return max(0, cut * self._margins.cut_principal >> 6 if principal else cut)

    def _remember(self, cell: int, depth: int, refutes: bool) -> None:
        """What refutes one position often refutes its neighbours, and is worth taking away."""
        amount = self._margins.praise_a_ply if refutes else -self._margins.blame_a_ply
        amount = _grown(0, amount, min(depth, 8 * PLY))
        self._moves.praise(cell, self._board.turn, amount)
        if refutes:
            self._moves.praise(
                cell, 1 - self._board.turn, amount * self._margins.praise_for_both >> 6
            )

    def _threat(self, cell: int) -> int:
        return self._board.threats[cell * 2 + self._board.turn]


def _grown(amount: int, a_ply: int, depth: int) -> int:
    return amount + (a_ply * depth >> 6)


def _score_in(entry: int, ply: int) -> int:
    return _shifted((entry >> _SCORE_SHIFT) - WIN, -ply)


def _shifted(score: int, plies: int) -> int:
    """A win or loss counted from `plies` further on. The table counts from its own positions."""
    if -DECIDED < score < DECIDED:
        return score
    return score + plies if score > 0 else score - plies
