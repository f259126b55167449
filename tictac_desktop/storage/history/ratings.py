"""Ratings for each set of rules, derived from the results and never stored."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from tictac_desktop.engine import Rules
from tictac_desktop.engine.players import FULL_STARS, MAX_LEVEL
from tictac_desktop.storage.history.estimates import Estimate
from tictac_desktop.storage.history.statistics import Played, Who

NEWCOMER = 1000

_BELOW_PERFECT = 400  # A newcomer starts at least so far below a player who cannot be beaten.
_SHORT_TRUST = 2  # In games. Such a ladder is short, so nobody is far from the start.
_SETTLED = 110.0  # With more doubt than this, a rating is provisional.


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


class Ratings:
    """Give it the results in the order of play. The robots' `anchors` fix the scale.

    Everyone begins at `start`, which counts for as much as `trust` games: by default one, or
    more in a game that has a perfect player.
    """

    def __init__(
        self,
        anchors: Anchors,
        games: Iterable[Played] = (),
        start: int = NEWCOMER,
        trust: float | None = None,
    ) -> None:
        self.curves: defaultdict[Rules, dict[Who, list[Point]]] = defaultdict(dict)
        self.dates: defaultdict[Rules, list[int]] = defaultdict(list)  # Of each rated game.
        self.last_played: dict[Who, Rules] = {}
        self._anchors, self._start, self._trust = anchors, start, trust
        self._skills: dict[tuple[Rules, Who], Estimate] = {}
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
            Estimate(robot.rating) if robot else self._skill(rules, who)
            for robot, who in zip(robots, players, strict=True)
        ]
        dates = self.dates[rules]
        dates.append(game.started)
        for who, mark in named.items():
            rivals = before[:mark] + before[mark + 1 :]
            if len(winners) > 1:  # Two shared the win, so what was decided is who lost.
                skill = before[mark].after(rivals, mark not in winners, direction=-1)
            else:
                skill = before[mark].after(rivals, mark in winners if winners else 1 / len(players))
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

    def _skill(self, rules: Rules, who: Who) -> Estimate:
        ceiling = self._ceiling(rules)
        start = min(self._start, ceiling - _BELOW_PERFECT)
        trust = self._trust or (_SHORT_TRUST if ceiling < math.inf else 1)
        return self._skills.get((rules, who)) or Estimate.newcomer(start, trust)

    def _ceiling(self, rules: Rules) -> float:
        """Nobody plays better than perfectly."""
        if rules not in self._ceilings:
            top = self._anchors(rules, MAX_LEVEL, FULL_STARS)
            self._ceilings[rules] = top.rating if top.unbeatable else math.inf
        return self._ceilings[rules]
