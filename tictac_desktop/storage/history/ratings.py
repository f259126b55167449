"""Ratings for each set of rules, derived from the results and never stored.

This follows the Glicko system, with each game as a rating period of its own.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from tictac_desktop.engine import Rules
from tictac_desktop.engine.players import FULL_STARS, MAX_LEVEL
from tictac_desktop.storage.history.statistics import Played, Who

NEWCOMER = 1000

_DOUBT = 300.0  # How far off a newcomer's rating may be: a standard deviation.
_SETTLED = 110.0  # With more doubt than this, a rating is provisional.
_DRIFT = 12.0  # Added to the doubt before each game, so that a rating follows a child who improves.
_SLOPE = math.log(10) / 400  # A lead of 400 is odds of ten to one.


class Anchor(Protocol):
    """A robot's measured strength."""

    @property
    def rating(self) -> int: ...

    @property
    def unbeatable(self) -> bool: ...


Anchors = Callable[[Rules, int, int], Anchor]  # From a level and its stars.


class Point(NamedTuple):
    """A player's rating once `games` rated games of a kind have been played, by anyone."""

    games: int
    rating: int
    provisional: bool = True  # Too few games have told anything.


class _Skill(NamedTuple):
    rating: float
    variance: float = _DOUBT**2
    lowest: float = 1  # Of their scores so far.
    highest: float = 0


class Ratings:
    """Give it the results in the order of play. The robots' `anchors` fix the scale."""

    def __init__(
        self, anchors: Anchors, games: Iterable[Played] = (), start: int = NEWCOMER
    ) -> None:
        self.curves: defaultdict[Rules, dict[Who, list[Point]]] = defaultdict(dict)
        self.dates: defaultdict[Rules, list[int]] = defaultdict(list)  # Of each rated game.
        self.last_played: dict[Who, Rules] = {}
        self._anchors, self._start = anchors, start
        self._skills: dict[tuple[Rules, Who], _Skill] = {}
        self._ceilings: dict[Rules, float] = {}
        for game in games:
            self.add(game)

    def of(self, who: Who) -> dict[Rules, int]:
        """The ratings of today, the most played kind first."""
        curves = {rules: each[who] for rules, each in self.curves.items() if who in each}
        kinds = sorted(curves, key=lambda rules: -len(curves[rules]))
        return {rules: curves[rules][-1].rating for rules in kinds}

    def latest(self, rules: Rules, who: Who) -> Point | None:
        return self.curves[rules].get(who, [None])[-1]

    def add(self, game: Played) -> None:
        rules, players, winners = game.rules, game.players, game.winners
        if any(who.nameless for who in players):  # A guest may be anyone, so tells nothing.
            return
        named = {who: mark for mark, who in enumerate(players) if who.player.name}
        if not (game.rated and named and all(who.player.is_measured for who in players)):
            return
        robots = [self._anchor(game, mark) for mark in range(len(players))]
        # Anyone can learn one way to draw with a perfect player, and nobody can do better.
        if any(robot and robot.unbeatable for robot in robots):
            return
        before = [
            _Skill(robot.rating, 0) if robot else self._skill(rules, who)
            for robot, who in zip(robots, players, strict=True)
        ]
        dates = self.dates[rules]
        dates.append(game.started)
        for who, mark in named.items():
            rivals = before[:mark] + before[mark + 1 :]
            if len(winners) > 1:  # Two shared the win, so what was decided is who lost.
                skill = _after(before[mark], rivals, mark not in winners, direction=-1)
            else:
                skill = _after(
                    before[mark], rivals, mark in winners if winners else 1 / len(players)
                )
            skill = skill._replace(rating=min(skill.rating, self._ceiling(rules)))
            self._skills[rules, who], self.last_played[who] = skill, rules
            first = Point(len(dates) - 1, round(before[mark].rating))
            curve = self.curves[rules].setdefault(who, [first])
            curve.append(Point(len(dates), round(skill.rating), skill.variance > _SETTLED**2))

    def _anchor(self, game: Played, mark: int) -> Anchor | None:
        player = game.players[mark].player
        if player.engine:
            return self._anchors(game.rules, MAX_LEVEL, FULL_STARS)
        return self._anchors(game.rules, player.level, game.stars[mark]) if player.level else None

    def _skill(self, rules: Rules, who: Who) -> _Skill:
        known = self._skills.get((rules, who))
        return known or _Skill(min(self._start, self._ceiling(rules) - _DOUBT))

    def _ceiling(self, rules: Rules) -> float:
        """Nobody plays better than perfectly."""
        if rules not in self._ceilings:
            top = self._anchors(rules, MAX_LEVEL, FULL_STARS)
            self._ceilings[rules] = top.rating if top.unbeatable else math.inf
        return self._ceilings[rules]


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
    rating = own.rating + variance * weight * (score - expected)
    # Nothing but wins, or nothing but losses, leaves open how far off the rating still is.
    success = score if direction > 0 else 1 - score
    lowest, highest = min(own.lowest, success), max(own.highest, success)
    one_sided = lowest == 1 or highest == 0
    return _Skill(rating, own.variance if one_sided else variance, lowest, highest)
