"""Which games are played to make a ladder, to refine one and to check one."""

import statistics
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tqdm import tqdm

from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.ratings import Rung
from tools.ladders.bouts import Bout, Bouts, Contestant
from tools.ladders.fitting import CHILD, CHILD_RATING, expected, fit, floor_of, space
from tools.match_players import STYLES
from tools.match_statistics import wilson_interval

SKILLS = [MASTER * step / 25 for step in range(26)]

_APART = (1, 2, 3, 6)  # Steps of skill between those who meet.
_STYLES_MEET = 10  # The lowest skills. Against the others they would score next to nothing.
_TRIAL, _ONE_SIDED = 18, 0.88  # A bout that begins so unevenly has little more to tell.
_RUNGS_APART = 3  # In a check, besides neighbours.
_STATED = 20  # The games that a stated step counts for, if those behind it are gone.


class Plan(NamedTuple):
    """A bout has `games` games, or as many as take `seconds` of processor time."""

    games: int
    seconds: float
    ceiling: float = MASTER  # The most skill for the rung below Master.


class _Pairing(NamedTuple):
    one: Contestant
    other: Contestant
    games: int
    seconds: float


def make(bouts: Bouts, plan: Plan) -> list[Rung]:
    """From games over the whole range of skill."""
    wanted = [_Pairing(style, at, *plan[:2]) for style in STYLES for at in SKILLS[:_STYLES_MEET]]
    wanted += [each for apart in _APART for each in _pairings(SKILLS, apart, plan.games, plan)]
    for one, other, games, seconds in _shown(wanted):
        trial = bouts.play(one, other, min(games, _TRIAL), seconds)
        if one == CHILD or trial.games < _TRIAL or trial.score < _ONE_SIDED:
            bouts.play(one, other, games, seconds)
    return _rungs(bouts, plan)


def refine(bouts: Bouts, rungs: Sequence[Rung], plan: Plan) -> list[Rung]:
    """From the games so far, and more between the neighbours among `rungs`."""
    skills = [rung.skill for rung in rungs]
    wanted = [_Pairing(CHILD, at, 2 * plan.games, plan.seconds) for at in (0.0, *skills[:2])]
    for pairing in _shown(wanted + _pairings(skills, 1, 2 * plan.games, plan)):
        bouts.play(*pairing)
    if any((bout.one, bout.other) == (SKILLS[1], SKILLS[0]) for bout in bouts.played()):
        return _rungs(bouts, plan)
    stated: list[tuple[Contestant, int]] = [(CHILD, CHILD_RATING)]
    stated += [(rung.skill, rung.rating) for rung in rungs]
    assumed = [
        Bout(one, other, _STATED, _STATED * expected(own - others, bouts.rules.players))
        for (one, own), (other, others) in pairwise(stated)
    ]
    return _rungs(bouts, plan, assumed)


def check(bouts: Bouts, rungs: Sequence[Rung], plan: Plan) -> str:
    """A table of each rung's score against those below, and the figures that sum it up."""
    by_skill = {rung.skill: rung for rung in rungs}
    steps = _pairings([*by_skill], 1, 2 * plan.games, plan)
    leaps = _pairings([*by_skill], _RUNGS_APART, plan.games, plan)
    lines, errors = [], []
    for pairing in _shown(steps + leaps):
        bout = bouts.play(*pairing)
        high, low = by_skill[float(bout.one)], by_skill[float(bout.other)]
        predicted = expected(high.rating - low.rating, bouts.rules.players)
        errors.append(abs(bout.score - predicted))
        lines.append(
            f"  {high.level}.{high.stars} ({high.rating}) against {low.level}.{low.stars}: "
            f"{_told(bout)}, predicted {predicted:.0%}"
        )
    child = bouts.play(CHILD, rungs[0].skill, 4 * plan.games, plan.seconds)
    return "\n".join(
        [
            *lines,
            f"  Mean error: {100 * statistics.fmean(errors):.1f} points, over {len(errors)} pairs",
            f"  The child against the lowest rung: {_told(child)}",
        ]
    )


def _told(bout: Bout) -> str:
    """The score, with its 95% interval."""
    low, high = wilson_interval(bout.points, bout.games)
    return f"{bout.score:.1%} of {bout.games} ({100 * low:.0f} to {100 * high:.0f})"


def _pairings(skills: Sequence[float], apart: int, games: int, plan: Plan) -> list[_Pairing]:
    """Where games are dear, the time goes to near pairs, whose results tell the most."""
    pairs = zip(skills, skills[apart:], strict=False)
    return [_Pairing(high, low, games, plan.seconds / apart**2) for low, high in pairs]


def _rungs(bouts: Bouts, plan: Plan, assumed: Sequence[Bout] = ()) -> list[Rung]:
    """`assumed` results steady the curve, but only real games place the lowest rung."""
    played = bouts.played()
    return space(fit([*played, *assumed], bouts.rules.players), floor_of(played), plan.ceiling)


def _shown(pairings: Sequence[_Pairing]) -> Iterable[_Pairing]:
    return tqdm(pairings, unit="bout", disable=None, leave=False)
