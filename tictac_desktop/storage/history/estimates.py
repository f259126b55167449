"""How one result changes what is known of a player's strength.

At first the rating is the one that best explains all of their results, since a step at a time
would leave someone far from the start lagging for dozens of games. From then on it follows the
Glicko system, with each game as a rating period of its own.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

_PLACING = 40  # Games that are weighed together.
_DOUBT = 300.0  # How far off a newcomer's rating may be: a standard deviation.
_DRIFT = 12.0  # Added to the doubt before each game, so that a rating follows a child who improves.
_SLOPE = math.log(10) / 400  # A lead of 400 is odds of ten to one.
_LONGEST_STEP = 200.0  # Of Newton's method, which overshoots where all results were foregone.


class _Result(NamedTuple):
    even_at: float  # The rating at which a score of a half was to be expected.
    score: float
    weight: float  # 1 for a game against players whose strength is known.

    def pull(self, rating: float) -> tuple[float, float]:
        """The slope of its log-likelihood at `rating`, and the information that it holds."""
        expected = 1 / (1 + math.exp(_SLOPE * (self.even_at - rating)))
        slope = self.weight * _SLOPE
        return slope * (self.score - expected), slope * _SLOPE * expected * (1 - expected)


class Estimate(NamedTuple):
    rating: float
    variance: float = 0
    results: tuple[_Result, ...] = ()  # The draw that stands for the start, then the first games.
    lowest: float = 1  # Of their scores so far.
    highest: float = 0

    @classmethod
    def newcomer(cls, rating: float, trust: float) -> Self:
        """As after `trust` draws with an equal, which hold back nobody who is far from it."""
        return cls(rating, _DOUBT**2, (_Result(rating, 0.5, trust),))

    def after(self, rivals: Sequence[Self], score: float, direction: int = 1) -> "Estimate":
        """After a game that singled them out as its winner if `score` is 1, and another if 0.

        With a `direction` of -1 it singled out a loser. Two who end alike never score against each
        other, so no loss can raise a rating.
        """
        slope = direction * _SLOPE
        odds = sum(math.exp(slope * (rival.rating - self.rating)) for rival in rivals)
        # A rival whose own rating is in doubt tells less. Glicko also flattens the odds by this
        # factor, which would make every lead a few percent too large.
        doubt = sum(rival.variance for rival in rivals) / len(rivals)
        weight = 1 / math.sqrt(1 + 3 * doubt * (_SLOPE / math.pi) ** 2)
        success = score if direction > 0 else 1 - score
        result = _Result(self.rating + math.log(odds) / slope, success, weight)
        lowest, highest = min(self.lowest, success), max(self.highest, success)
        if len(self.results) <= _PLACING:
            results = (*self.results, result)
            return Estimate(*_likeliest(results, self.rating), results, lowest, highest)
        pull, information = result.pull(self.rating)
        variance = 1 / (1 / (self.variance + _DRIFT**2) + weight * information)
        # Nothing but wins, or nothing but losses, leaves open how far off the rating still is.
        kept = self.variance if lowest == 1 or highest == 0 else variance
        return Estimate(self.rating + variance * pull, kept, self.results, lowest, highest)


def _likeliest(results: Sequence[_Result], rating: float) -> tuple[float, float]:
    """The rating and its variance, by Newton's method from `rating`."""
    while True:
        pull, information = map(sum, zip(*(each.pull(rating) for each in results), strict=True))
        step = pull / information
        rating += max(-_LONGEST_STEP, min(step, _LONGEST_STEP))
        if abs(step) < 1:
            return rating, 1 / information
