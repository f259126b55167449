"""Puts the playing search to the moves at hand, a mark deeper each time."""

import contextlib
from collections.abc import Mapping

from tictac_desktop.ai.core.meter import Spent
from tictac_desktop.ai.searches.ultimate.scores import MOST_JUDGED, WIN
from tictac_desktop.ai.searches.ultimate.search import Search


def best_move(search: Search, likings: Mapping[int, int]) -> tuple[int, int]:
    """A win at once, or else the best of the moves in `likings`, and its score.

    A move's liking is added to its score, unless that is a win or a loss.
    """
    moves, board = list(likings), search.board
    if (win := board.winning_move()) >= 0:
        return win, WIN - 1
    score = 0
    with contextlib.suppress(Spent):
        # Beyond the end of the game, since most moves are searched less deeply than the first.
        for depth in range(1, 2 * board.room + 1):
            best = -WIN
            for move in moves.copy():
                floor = _shifted(best, -likings[move])
                if best == -WIN or search.score_move(move, floor, floor + 1, depth) > floor:
                    found = search.score_move(move, floor, WIN, depth)
                    if found > floor:
                        score, best = found, _shifted(found, likings[move])
                        moves.insert(0, moves.pop(moves.index(move)))
            if abs(score) > MOST_JUDGED and depth >= WIN - abs(score):
                break
    board.rewind()
    return moves[0], score


def _shifted(score: int, change: int) -> int:
    return score if abs(score) > MOST_JUDGED else score + change
