"""What the games of a match show: an interval for a score, and a sequential test of a change."""

import math
import statistics
from dataclasses import dataclass, field

_ERROR = 0.05  # The chance of either wrong verdict.
_BOUND = math.log((1 - _ERROR) / _ERROR)


def wilson_interval(points: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share. Draws counted as halves make it err on the wide side."""
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = points + z * z / 2
    spread = z * math.sqrt(points * (games - points) / games + z * z / 4)
    return max(0.0, middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


@dataclass
class Sprt:
    """Wald's sequential test of whether a player is `high` Elo points ahead, or only `low`.

    It counts pairs of games from one start, since a lopsided start decides both of them.
    """

    low: float
    high: float
    # By half points won in the pair. The few that it starts with keep a run of equal results
    # from looking like certainty.
    _pairs: list[float] = field(default_factory=lambda: [0.5] * 5)

    def add(self, points: float) -> None:
        """Count a pair of games, in which the player took from 0 to 2 `points`."""
        self._pairs[round(2 * points)] += 1

    @property
    def evidence(self) -> float:
        """The log of how much likelier the results are under `high`, if their mean is normal."""
        count = sum(self._pairs)
        mean = sum(n * halves / 4 for halves, n in enumerate(self._pairs)) / count
        variance = sum(n * (halves / 4 - mean) ** 2 for halves, n in enumerate(self._pairs)) / count
        low, high = _expected_score(self.low), _expected_score(self.high)
        return count * (high - low) * (2 * mean - low - high) / (2 * variance)

    @property
    def passed(self) -> bool | None:
        """None while the games so far cannot tell."""
        return None if abs(self.evidence) < _BOUND else self.evidence > 0

    def __str__(self) -> str:
        verdict = {True: "passed", False: "failed", None: "undecided"}[self.passed]
        return (
            f"SPRT of {self.high:g} Elo against {self.low:g}: {verdict}, "
            f"with a log-likelihood ratio of {self.evidence:.2f} (±{_BOUND:.2f} decides)"
        )


def _expected_score(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))
