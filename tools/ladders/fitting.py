"""From the results of bouts to ratings, and from ratings to evenly spaced rungs."""

import math
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.ratings import MAX_STARS, Rung
from tictac_desktop.engine.players import MAX_LEVEL
from tools.ladders.bouts import Bout, Contestant, line_ups

CHILD = "child"
CHILD_RATING = 800  # In every game, which anchors the scale.
CHILD_SCORE = 0.82  # Against the lowest rung. That leaves room for error above three quarters.
LEAST_GAP = 65  # Between rungs, which is a score of 59%. Any nearer cannot be told apart.

_KNOTS = [MASTER * step / 50 for step in range(51)]  # Between these skills the curve is straight.
_BEND = 12  # Points by which the rise from one knot to the next may be expected to change.
_LEAP = 100  # And by which Master, who searches in another way, may be off the end of the curve.
_SPREAD = 20_000  # So wide a prior only keeps a contestant who never scores finite.


def expected(lead: float, players: int) -> float:
    """The score in a bout. A seat's chance of winning is tenfold for each 400 points."""
    odds = math.pow(10, lead / 400)
    shares = [sum(own) * odds / (sum(own) * odds + own.count(False)) for own in line_ups(players)]
    return sum(shares) / len(shares)


def fit(bouts: Sequence[Bout], players: int) -> dict[Contestant, float]:
    """The likeliest Bradley-Terry ratings of the other styles, and of skills along a smooth curve.

    The fewer games Master has played, the nearer he stays to where the curve leads.
    """
    everyone = {each for bout in bouts for each in (bout.one, bout.other)}
    most = max(each for each in everyone if not isinstance(each, str) and each < MASTER)
    knots = [*_KNOTS[: min(bisect_left(_KNOTS, most) + 1, len(_KNOTS) - 1)], MASTER]
    names: list[Contestant] = [*knots, *sorted(each for each in everyone if isinstance(each, str))]
    unit = np.eye(len(names))

    def weights(who: Contestant) -> NDArray[np.float64]:
        if isinstance(who, str):
            return np.array(unit[names.index(who)])
        return np.array([np.interp(who, knots, own[: len(knots)]) for own in unit])

    pairs = np.array([weights(bout.one) - weights(bout.other) for bout in bouts])
    games, scores = np.array([(bout.games, bout.score) for bout in bouts]).T
    rises = np.diff(unit[: len(knots)], axis=0)
    leap = rises[-1] - rises[-2] * (MASTER - knots[-2]) / _KNOTS[1]
    bends = np.vstack([np.diff(rises[:-1], axis=0) / _BEND, leap / _LEAP])
    prior = bends.T @ bends + unit / _SPREAD**2
    ratings, score = np.zeros(len(names)), np.vectorize(expected)
    for _ in range(50):  # Fisher scoring.
        leads = pairs @ ratings
        chance = score(leads, players).clip(1e-9, 1 - 1e-9)
        slope = score(leads + 0.5, players) - score(leads - 0.5, players)
        weight = games * slope / (chance * (1 - chance))
        gradient = pairs.T @ (weight * (scores - chance)) - prior @ ratings
        ratings += np.linalg.solve((pairs.T * weight * slope) @ pairs + prior, gradient)
    ratings += CHILD_RATING - ratings[names.index(CHILD)]
    return dict(zip(names, ratings.tolist(), strict=True))


def space(ratings: dict[Contestant, float], floor: float, ceiling: float = MASTER) -> list[Rung]:
    """Rungs at equal gaps from the skill `floor` up to Master, as many as can be told apart.

    The last gap is wider if the rung below Master would have more skill than `ceiling`.
    """
    skills = sorted(each for each in ratings if not isinstance(each, str))
    # More skill is never weaker, so a dip is chance.
    curve = np.maximum.accumulate([ratings[skill] for skill in skills])
    low, high = float(np.interp(floor, skills, curve)), float(curve[-1])
    count = min(max(1 + int((high - low) / LEAST_GAP), MAX_LEVEL), MAX_LEVEL * MAX_STARS)
    # Each level has its three stars, and the lower levels are the first to get fewer too.
    levels = range(1, MAX_LEVEL + 1)
    places = [(level, stars) for stars in range(MAX_STARS, 0, -1) for level in levels][:count]
    below = min(high - (high - low) / (count - 1), float(np.interp(ceiling, skills, curve)))
    wanted = [*np.linspace(low, below, count - 1).tolist(), high]
    found = [floor, *np.interp(wanted[1:-1], curve, skills).tolist(), MASTER]
    return [
        Rung(level, stars, round(rating), round(skill, 3))
        for (level, stars), rating, skill in zip(sorted(places), wanted, found, strict=True)
    ]


def floor_of(bouts: Sequence[Bout]) -> float:
    """The skill at which the child's score falls from its best to CHILD_SCORE."""
    met = sorted((float(bout.other), bout.score) for bout in bouts if bout.one == CHILD)
    best = max(met, key=lambda meeting: meeting[1])
    skills, scores = zip(*met[met.index(best) :], strict=True)
    return float(np.interp(-CHILD_SCORE, np.maximum.accumulate(np.negative(scores)), skills))
