"""What can be said of a board without a search, most of it from odd and even rows.

As the board fills, O can answer each mark on top of it, and so get the even rows while X gets the
odd. A threat therefore tells in the end if it is X's on an odd row, or O's on an even one.

Everything here is for the player to move, who has `own` and the `threats`, with `marks` down.
"""

from tictac_desktop.ai.searches.drop_four import bits
from tictac_desktop.ai.searches.drop_four.layout import (
    BOARD,
    EVEN,
    MOST_ESTIMATED,
    ODD,
    SQUARES,
    WIN,
    runs_by_remainder,
)

_RUNS = runs_by_remainder()


def ceiling(own: int, rival: int, dangers: int, marks: int) -> int:
    """The most that can be scored if the rival, who threatens `dangers`, only ever answers.

    The rival plays on top of each mark, except that one on the lowest square of a column with an
    odd number empty is answered in another such column. That makes sure of the even squares that
    are not yet playable. X can do so only by setting apart a column with an odd threat, and taking
    the odd squares there. If all the rest holds no four, the player to move cannot win.
    """
    empty = BOARD & ~(own | rival)
    later = empty & ~bits.playable(own | rival)
    if marks % 2 == 0:
        sure = later & EVEN
        if _can_win(rival | sure, dangers & sure):
            return WIN
        return SQUARES - WIN if bits.has_four(rival | sure) else 0
    if dangers & later & ODD:
        column = 63
        while column & BOARD:
            sure = later & (EVEN ^ column)
            if dangers & sure & column and not _can_win(rival | sure, dangers & sure):
                return SQUARES - 1 - WIN
            column <<= 7
    return WIN


def promise(square: int, threats: int, made: int, dangers: int, marks: int) -> int:
    """How good a mark on `square` looks, after which the player's threats are those `made`."""
    rows = EVEN if marks % 2 else ODD
    live = made & ~(dangers << 1) & ~bits.above(dangers & ~rows)
    score = 8 * bits.count(live) + 12 * bits.count(live & rows & ~(square << 1))
    if threats & square << 1:  # The rival gets to block it for nothing.
        score -= 24
    return score + _runs(square)


def estimate(own: int, rival: int, threats: int, dangers: int, marks: int) -> int:
    rows = EVEN if marks % 2 else ODD
    later = ~bits.playable(own | rival)
    score = _worth(threats & later, dangers, rows) - _worth(dangers & later, threats, ~rows)
    score += 8 * (bits.pairs(own, rival) - bits.pairs(rival, own)) + _runs(own) - _runs(rival)
    return max(-MOST_ESTIMATED, min(MOST_ESTIMATED, score))


def _can_win(denied: int, fatal: int) -> bool:
    """Whether a four fits outside `denied`, and below the squares on which the rival wins."""
    return bits.has_four(BOARD & ~denied & ~bits.above(fatal))


def _worth(threats: int, dangers: int, rows: int) -> int:
    """Of a player's `threats`, whose own `rows` these are. Only the first two of a sort count."""
    live = threats & ~(dangers << 1) & ~bits.above(dangers & ~rows)
    good = min(2, bits.count(live & rows & ~bits.above(live & rows)))
    stacked = (live & live << 1) != 0
    return 70 * good + 25 * min(2, bits.count(live & ~rows)) + 120 * stacked


def _runs(squares: int) -> int:
    """How many runs pass through each of `squares`, in all."""
    total = 0
    while squares:
        rest = squares & (squares - 1)
        total += _RUNS[(squares ^ rest) % 53]
        squares = rest
    return total
