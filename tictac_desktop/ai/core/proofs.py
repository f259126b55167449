"""What an exact search has proved, and what a playing search expects."""

from dataclasses import dataclass
from typing import NamedTuple

from tictac_desktop.engine import Move


@dataclass(frozen=True, slots=True)
class Solution:
    """The end of a game under best play: the winner hurries, and the loser holds out.

    `winner` is None for a draw. `marks` is how many marks have been placed by then, or None if
    only the result is proven.
    """

    winner: int | None
    marks: int | None


@dataclass(frozen=True, slots=True)
class Proof:
    """`winner` wins by the time `marks` are placed. If `exact`, the loser can last that long.

    A draw has no winner, is exact, and has the most marks that a game can, but may end sooner.
    A proof holds all along its line, since `marks` counts as `Position.placed` does.
    """

    winner: int | None
    marks: int
    exact: bool

    @property
    def solution(self) -> Solution:
        return Solution(self.winner, self.marks if self.exact else None)

    def score_for(self, mover: int, win: int) -> int | None:
        """What `mover` is promised, in a search that scores a win as `win` less its marks.

        A loser is promised nothing unless it is known how long they can last.
        """
        if self.winner is None:
            return 0
        if self.winner == mover:
            return win - self.marks
        return self.marks - win if self.exact else None


class Estimate(NamedTuple):
    """The best move found, and the mover's expected result from -1 to 1. It proves nothing.

    `marks` is how many have been placed when the game is won, if the search sees that far.
    """

    move: Move
    score: float
    marks: int | None = None
