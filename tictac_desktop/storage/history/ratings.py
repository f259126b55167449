"""Ratings for each set of rules, derived from the results and never stored.

This follows the Glicko system, with each game as a rating period of its own.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.statistics import Played, Who

NEWCOMER = 1000

_DOUBT = 200.0  # How far off a newcomer's rating may be: a standard deviation.
_DRIFT = 12.0  # Added to the doubt before each game, so that a rating follows a child who improves.
_SLOPE = math.log(10) / 400  # A lead of 400 is odds of ten to one.

LevelRatings = Callable[[Rules], Sequence[int]]


class Point(NamedTuple):
    """A player's rating once `games` rated games of a kind have been played, by anyone."""

    games: int
    rating: int


class _Skill(NamedTuple):
    rating: float = NEWCOMER
    variance: float = _DOUBT**2


class Ratings:
    """Give it the results in the order of play. The computer's `levels` anchor the scale."""

    def __init__(self, levels: LevelRatings) -> None:
        self.curves: defaultdict[Rules, dict[Who, list[Point]]] = defaultdict(dict)
        self.dates: defaultdict[Rules, list[int]] = defaultdict(list)  # Of each rated game.
        self._levels = levels
        self._skills: dict[tuple[Rules, Who], _Skill] = {}

    def of(self, who: Who) -> dict[Rules, int]:
        """The ratings of today, the most played kind first."""
        curves = {rules: each[who] for rules, each in self.curves.items() if who in each}
        kinds = sorted(curves, key=lambda rules: -len(curves[rules]))
        return {rules: curves[rules][-1].rating for rules in kinds}

    def add(self, game: Played) -> None:
        rules, players, winners = game.rules, game.players, game.winners
        # A guest without a name may be anyone, and so is a newcomer each time.
        named = {
            who: mark for mark, who in enumerate(players) if who.player.name or who.player.engine
        }
        if not (game.rated and named):
            return
        before, dates = [self._skill(rules, who) for who in players], self.dates[rules]
        dates.append(game.started)
        for who, mark in named.items():
            rivals = before[:mark] + before[mark + 1 :]
            if len(winners) > 1:  # Two shared the win, so what was decided is who lost.
                skill = _after(before[mark], rivals, mark not in winners, direction=-1)
            else:
                skill = _after(
                    before[mark], rivals, mark in winners if winners else 1 / len(players)
                )
            self._skills[rules, who] = skill
            curve = self.curves[rules].setdefault(who, [Point(len(dates) - 1, NEWCOMER)])
            curve.append(Point(len(dates), round(skill.rating)))

    def _skill(self, rules: Rules, who: Who) -> _Skill:
        if level := who.player.level:
            return _Skill(self._levels(rules)[level - 1], 0)
        return self._skills.get((rules, who), _Skill())


def _after(own: _Skill, rivals: list[_Skill], score: float, direction: int = 1) -> _Skill:
    """`own` after a game that singled them out as its winner if `score` is 1, and another if 0.

    With a `direction` of -1 it singled out a loser. Two who end alike never score against each
    other, so no loss can raise a rating.
    """
    slope = direction * _SLOPE
    expected = 1 / (1 + sum(math.exp(slope * (rival.rating - own.rating)) for rival in rivals))
    # A rival whose own rating is in doubt tells less. Glicko also flattens the odds by this factor,
    # which would make every lead a few percent too large.
    doubt = sum(rival.variance for rival in rivals) / len(rivals)
    weight = slope / math.sqrt(1 + 3 * doubt * (slope / math.pi) ** 2)
    variance = 1 / (1 / (own.variance + _DRIFT**2) + weight**2 * expected * (1 - expected))
    return _Skill(own.rating + variance * weight * (score - expected), variance)
