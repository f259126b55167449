"""The alpha-beta search.

Every search asks one question: is the score of the player to move at least `bound`? An answer of
`bound` or more is a floor under the true score, and an answer below `bound` is a ceiling over it.
"""

from tictac_desktop.ai.core.buffers import blank
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.drop_four import bits, judge
from tictac_desktop.ai.searches.drop_four.layout import SQUARES, UNKNOWN, WIN
from tictac_desktop.ai.searches.drop_four.table import PairTable

_LOOK_AHEAD = (
    24  # With more marks, looking up each move ahead of its turn costs more than it saves.
)


class DropFourSearch:
    """An answer is exact when `depth` covers every empty square.

    Such a search needs a table that no other kind writes to.
    """

    def __init__(self, table: PairTable, meter: Meter) -> None:
        self._table, self.meter = table, meter
        # For each number of marks: up to seven moves, the threats after each, and its promise.
        self._moves = blank(7 * SQUARES)
        self._made = blank(7 * SQUARES)
        self._promise = blank(7 * SQUARES)

    def score_move(self, own: int, rival: int, move: int, bound: int, depth: int) -> int:
        """The score of `own` for `move`, which is the first of `depth` marks. Raises Spent."""
        own |= move
        taken = own | rival
        marks, dangers = bits.count(taken), bits.threats(rival, taken)
        if bits.has_four(own):
            return WIN - marks
        if dangers & bits.playable(taken):
            return marks + 1 - WIN
        made = bits.threats(own, taken)
        return -self._score(rival, own, dangers, made, marks, 1 - bound, depth - 1)

    def _score(
        self, own: int, rival: int, threats: int, dangers: int, marks: int, bound: int, depth: int
    ) -> int:
        """For the player with `own` and `threats`, who is to move and cannot win at once."""
        if marks == SQUARES:
            return 0
        moves = _safe_moves(own | rival, dangers)
        if not moves:
            return marks + 2 - WIN
        floor = marks + 4 - WIN if marks + 4 <= SQUARES else 0
        if floor >= bound:
            return floor
        ceiling = WIN - marks - 3 if marks + 3 <= SQUARES else 0
        ceiling = min(ceiling, judge.ceiling(own, rival, dangers, marks))
        if ceiling < bound:
            return ceiling
        if depth <= 0:
            return min(ceiling, judge.estimate(own, rival, threats, dangers, marks))

        self.meter.spend(1)
        if not moves & (moves - 1):
            made = bits.threats(own | moves, own | rival | moves)
            return -self._score(
                rival, own | moves, dangers & ~moves, made, marks + 1, 1 - bound, depth - 1
            )
        score = self._table.answer(_key(own, rival), bound, depth)
        if score == UNKNOWN:
            steps = self.meter.steps
            score = self._score_moves(own, rival, threats, dangers, marks, bound, depth, moves)
            self._table.store(_key(own, rival), bound, depth, score, self.meter.steps - steps)
        return score

    def _score_moves(
        self,
        own: int,
        rival: int,
        threats: int,
        dangers: int,
        marks: int,
        bound: int,
        depth: int,
        moves: int,
    ) -> int:
        """Look for a move that needs no search, and then try the rest, the likeliest first."""
        first = end = 7 * marks
        best = -WIN
        while moves:
            move = moves & ~(moves - 1)
            moves ^= move
            made = bits.threats(own | move, own | rival | move)
            if not _safe_moves(own | rival | move, made):
                return WIN - marks - 3
            score = -judge.ceiling(rival, own | move, made, marks + 1)
            if score >= bound:
                return score
            if marks < _LOOK_AHEAD and depth > 1:
                score = self._table.answer(_key(rival, own | move), 1 - bound, depth - 1)
                if score != UNKNOWN:
                    best = max(best, -score)
                    if best >= bound:
                        return best
                    continue
            self._insert(first, end, move, made, judge.promise(move, threats, made, dangers, marks))
            end += 1
        for index in range(first, end):
            move, made = self._moves[index], self._made[index]
            score = self._score(
                rival, own | move, dangers & ~move, made, marks + 1, 1 - bound, depth - 1
            )
            best = max(best, -score)
            if best >= bound:
                break
        return best

    def _insert(self, first: int, end: int, move: int, made: int, promise: int) -> None:
        while end > first and self._promise[end - 1] < promise:
            self._moves[end] = self._moves[end - 1]
            self._made[end] = self._made[end - 1]
            self._promise[end] = self._promise[end - 1]
            end -= 1
        self._moves[end], self._made[end], self._promise[end] = move, made, promise


def _safe_moves(taken: int, dangers: int) -> int:
    """Those after which the rival cannot win at once."""
    moves = bits.playable(taken)
    urgent = moves & dangers
    if urgent & (urgent - 1):
        return 0
    return (urgent or moves) & ~(dangers >> 1)


def _key(own: int, rival: int) -> int:
    """No other board has this sum: a column of height h comes to 2^h - 1, or up to twice that."""
    return 2 * own + rival
