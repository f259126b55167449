"""The top of a search: the moves at hand, and how they rank by estimate."""

import contextlib

from tictac_desktop.ai.core.meter import Spent
from tictac_desktop.ai.searches.drop_four import bits, judge
from tictac_desktop.ai.searches.drop_four.layout import SQUARES, WIN, each_of
from tictac_desktop.ai.searches.drop_four.search import DropFourSearch


def by_promise(own: int, rival: int, moves: int) -> list[int]:
    """Each of `moves`, the best-looking first."""
    taken = own | rival
    threats, dangers = bits.threats(own, taken), bits.threats(rival, taken)

    def promise(move: int) -> int:
        made = bits.threats(own | move, taken | move)
        return judge.promise(move, threats, made, dangers, taken.bit_count())

    return sorted(each_of(moves), key=promise, reverse=True)


def sensible_moves(own: int, rival: int) -> list[int]:
    """The moves that neither pass over a win nor hand one over, if any; the likeliest first."""
    taken = own | rival
    moves, dangers = bits.playable(taken), bits.threats(rival, taken)
    blocks = moves & dangers or moves
    chosen = moves & bits.threats(own, taken) or blocks & ~(dangers >> 1) or blocks
    return by_promise(own, rival, chosen)


def estimates(
    search: DropFourSearch, own: int, rival: int, moves: list[int], depth: int
) -> dict[int, int]:
    """The score of each of `moves`, best first, from as near to `depth` as the meter allows."""
    scores = dict.fromkeys(moves, 0)
    depth = min(depth, SQUARES - (own | rival).bit_count())
    with contextlib.suppress(Spent):
        # Two marks at a time, since whoever moved last looks better than they are.
        for ahead in range(2 - depth % 2, depth + 1, 2):
            scores = {move: _score(search, own, rival, move, scores[move], ahead) for move in moves}
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _score(search: DropFourSearch, own: int, rival: int, move: int, guess: int, depth: int) -> int:
    """Close in on the score from `guess`, in ever longer strides."""
    lower, upper, stride = -WIN, WIN, 0
    while lower < upper:
        bound = max(lower + 1, min(upper, guess))
        score = search.score_move(own, rival, move, bound, depth)
        if score >= bound:
            lower, guess = score, min(score + stride, (score + upper + 1) // 2)
        else:
            upper, guess = score, max(score - stride, (score + lower + 1) // 2)
        stride = 2 * stride + 1
    return lower
