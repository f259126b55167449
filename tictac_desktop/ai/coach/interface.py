"""The public questions that the coach answers."""

from tictac_desktop.ai.arguments import checked_budget
from tictac_desktop.ai.coach import lines
from tictac_desktop.ai.coach.results import Finding, Review
from tictac_desktop.ai.coach.review import review
from tictac_desktop.ai.core.limits import Stop
from tictac_desktop.engine import Move, Position


def best_line(position: Position, seconds: float = 5.0, stop: Stop | None = None) -> list[Move]:
    """Best play by everyone, move by move; empty for a finished game.

    Where the result is proved in time the line goes to the end of the game, the winner hurrying
    and the loser holding out. Otherwise it is the next few marks that the search expects.
    Raises ValueError for a time out of range.
    """
    return list(lines.best_line(position, checked_budget(seconds, stop)))


def review_game(
    position: Position, seconds: float = 10.0, stop: Stop | None = None, *, opening: int = 0
) -> list[Finding]:
    """The faults among the moves that led to `position`, in the order of play.

    Each has an `index` (the moves before it), a `player`, a `better` move, a `reason`, and
    `decisive`, which is true of at most one. The first `opening` moves are not judged. A review
    that is stopped has no findings. Raises ValueError for a time or an opening out of range.
    """
    return list(_reviewed(position, seconds, stop, opening).findings)


def key_moments(
    position: Position, seconds: float = 10.0, stop: Stop | None = None, *, opening: int = 0
) -> list[Finding]:
    """Up to three findings that a person could have seen, the losers' above all.

    There are none only if no move was found at fault. All else is as for `review_game`.
    """
    return list(_reviewed(position, seconds, stop, opening).moments)


def _reviewed(position: Position, seconds: float, stop: Stop | None, opening: int) -> Review:
    if type(opening) is not int or opening < 0:
        raise ValueError(f"opening must be a number of moves, 0 or more, not {opening!r}")
    steps = review(position, opening, stop=stop, seconds=checked_budget(seconds, None).remaining())
    return next((step for step in steps if isinstance(step, Review)), Review((), ()))
