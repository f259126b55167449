"""Looks back over a game: who stood better when, which moves were at fault, and which were fine."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

from tictac_desktop.ai.coach import faults, practical, praise
from tictac_desktop.ai.coach.chances import Chances
from tictac_desktop.ai.coach.explaining import explain_for_three, explain_for_two
from tictac_desktop.ai.coach.moments import Moments, tipping_point
from tictac_desktop.ai.coach.proofs import FIRST_SECONDS
from tictac_desktop.ai.coach.results import (
    USUAL_LEVEL,
    Finding,
    Lapse,
    Praise,
    Review,
    ReviewProgress,
)
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.engine import Position

_SECONDS_A_MOVE = 0.8  # A short game does not use up the whole time.
_LEAST_TO_EXAMINE = 10 * FIRST_SECONDS
_LEAST_TO_EXPLAIN, _MOST_TO_EXPLAIN = 10 * FIRST_SECONDS, 0.6
_LAST_SHARES = 3  # Of an unfinished game, the last position must stand in for the result.
# The percentages of the work at which each pass ends.
_SWEPT, _EXAMINED, _JUDGED, _EXPLAINED = 34, 70, 75, 84
_LEAST_FOR_MOMENTS = 0.3  # Seconds.

Stage = float | Review
Explain = Callable[[Finding, Budget], Finding]


def review(
    position: Position,
    opening: int = 0,
    level: int = USUAL_LEVEL,
    *,
    stop: Stop | None = None,
    seconds: float = 10.0,
) -> Iterator[ReviewProgress | Review]:
    """Progress in per cent, and then the review of the moves that led to `position`.

    The first `opening` moves are not judged, and the chances are those of players of `level`.
    It takes about `seconds` at most, but never less than a few milliseconds a move. Once `stop`
    returns True it ends without a review.
    """
    cancelled = Budget(math.inf, stop)
    positions = list(accumulate(position.moves, Position.play, initial=position.start))
    budget = Budget(min(seconds, _SECONDS_A_MOVE * len(positions)), stop)
    judged = range(opening, len(positions) - 1)
    if position.rules.players == 2:
        steps = _for_two(positions, judged, level, budget, cancelled)
    else:
        steps = _for_three(positions, judged, budget, cancelled)
    shown = None
    for step in steps:
        if cancelled.expired():
            return
        if isinstance(step, Review):
            yield ReviewProgress(100, 100)
            yield step
        elif int(step) != shown:
            shown = int(step)
            yield ReviewProgress(shown, 100)


def _for_two(
    positions: list[Position], indices: range, level: int, budget: Budget, cancelled: Budget
) -> Iterator[Stage]:
    """The percentage done after each small piece of work, and then the review."""
    yield 0
    timeline = Timeline(positions)
    yield from _sweep(timeline, _until(_SWEPT, 0, budget), cancelled)
    yield from _examine(timeline, _until(_EXAMINED, _SWEPT, budget), cancelled)

    judging = _until(_JUDGED, _EXAMINED, budget)
    found = [f for i in indices if (f := faults.fault_of_two(timeline, i, judging.share(0.3)))]
    findings = faults.most_telling(found, faults.decider_of_two(timeline, found))
    faultless = sorted(set(indices) - {finding.index for finding in found})
    earned = [each for i in faultless if (each := praise.only_move(timeline, i, judging))]
    standing = tuple(timeline.value(index, 0) for index in range(len(positions)))
    # A game that was given up, or is unfinished, is lost by whoever it slid away from.
    losers = _losers(positions[-1]) or [positions[i].to_move for i in faults.slide(timeline)[:1]]
    tipped = tipping_point(positions, losers[0]) if losers else None
    if (blow := praise.winning_blow(positions, tipped)) and blow.index in faultless:
        earned.insert(0, blow)

    explain = partial(explain_for_two, timeline, budget)
    yield from _explain(findings, explain, _until(_EXPLAINED, _JUDGED, budget), cancelled)
    explain = partial(explain_for_two, timeline, cancelled)  # A moment is worth running late for.
    moments = _moments(timeline, findings, indices, explain, losers, budget, cancelled)
    chances = tuple(map(partial(practical.chances, level=level), positions, standing))
    deserved = tuple(praise.most_deserved(_unblamed(earned, moments)))
    yield Review(standing, tuple(findings), deserved, moments, chances, tipped)


def _for_three(
    positions: list[Position], indices: range, budget: Budget, cancelled: Budget
) -> Iterator[Stage]:
    yield 0
    chances = Chances(positions)
    yield from _sweep(chances, _until(_SWEPT, 0, budget), cancelled)

    turns = [(i, positions[i], played) for i, played in enumerate(chances.moves) if i in indices]
    by_index = {turn[0]: faults.oversight(*turn) for turn in turns}
    suspects = [i for i, finding in by_index.items() if not finding and chances.is_suspect(i)]
    examining = _until(_EXAMINED, _SWEPT, budget)
    for done, index in enumerate(suspects):
        seconds = min(examining.remaining() / (len(suspects) - done), _SECONDS_A_MOVE)
        if seconds >= _LEAST_TO_EXAMINE:
            by_index[index] = chances.doubt(index, cancelled.slot(seconds))
        yield _SWEPT + (_EXAMINED - _SWEPT) * (done + 1) / len(suspects)

    found = [finding for finding in by_index.values() if finding]
    findings = faults.most_telling(found, chances.decider(found))
    earned = [each for turn in turns if (each := praise.only_block(*turn))]
    if (blow := praise.winning_blow(positions, None)) and blow.index in indices:
        earned.insert(0, blow)

    explain, losers = partial(explain_for_three, positions), _losers(positions[-1])
    yield from _explain(findings, explain, _until(_EXPLAINED, _JUDGED, budget), cancelled)
    moments = _moments(chances, findings, indices, explain, losers, budget, cancelled)
    deserved = tuple(praise.most_deserved(_unblamed(earned, moments)))
    yield Review((), tuple(findings), deserved, moments, tuple(map(tuple, chances.shares)))


def _losers(end: Position) -> list[int]:
    winner = end.outcome.winner if end.outcome else None
    return [] if winner is None else [mark for mark in range(end.rules.players) if mark != winner]


def _unblamed(earned: list[Praise], moments: tuple[Finding, ...]) -> list[Praise]:
    return [each for each in earned if all(each.index != moment.index for moment in moments)]


def _moments(
    game: Timeline | Chances,
    findings: list[Finding],
    judged: range,
    explain: Explain,
    losers: list[int],
    budget: Budget,
    cancelled: Budget,
) -> tuple[Finding, ...]:
    """Where nobody lost, everyone's game is explained."""

    def briefly(finding: Finding, left: Budget) -> Finding:
        seconds = min(max(left.remaining() / 4, _LEAST_TO_EXPLAIN), _MOST_TO_EXPLAIN)
        return explain(finding, cancelled.slot(seconds))

    players = losers or range(game.positions[0].rules.players)
    left = cancelled.slot(max(budget.remaining(), _LEAST_FOR_MOMENTS))
    return tuple(Moments(game, findings, judged, briefly).choose(players, left))


def _sweep(timeline: Timeline | Chances, budget: Budget, cancelled: Budget) -> Iterator[float]:
    """Look at every position, from the end: what is proved there helps with the one before."""
    count = len(timeline.positions)
    for index in reversed(range(count)):
        shares = _LAST_SHARES if index == count - 1 else 1
        seconds = max(budget.remaining() * shares / (index + shares), FIRST_SECONDS)
        timeline.look(index, cancelled.slot(seconds))
        yield _SWEPT * (count - index) / count


def _examine(timeline: Timeline, budget: Budget, cancelled: Budget) -> Iterator[float]:
    """Share the time among the suspect moves, and keep some for those that they implicate."""
    count = len(timeline.moves)
    timeline.settle()
    suspects = [timeline.is_suspect(index) for index in range(count)]
    for index in reversed(range(count)):
        if timeline.is_suspect(index) and not budget.expired():
            seconds = budget.remaining() / (sum(suspects[:index]) + 2)
            timeline.examine(index, cancelled.slot(max(seconds, _LEAST_TO_EXAMINE)))
        else:
            timeline.learn_from_next(index)
        yield _SWEPT + (_EXAMINED - _SWEPT) * (count - index) / count
    timeline.settle()
    # A game can slip away by steps that are each too small to be suspect.
    steepest = max(faults.slide(timeline), key=timeline.drop, default=None)
    if steepest is not None and timeline.drop(steepest) and steepest not in timeline.alternatives:
        timeline.examine(steepest, cancelled.slot(max(budget.remaining() / 2, _LEAST_TO_EXAMINE)))
        timeline.settle()


def _explain(
    findings: list[Finding], explain: Explain, budget: Budget, cancelled: Budget
) -> Iterator[float]:
    """Replace each of `findings` with one that has its lines, and drop the mere doubts."""
    for done, finding in enumerate(findings):
        yield _JUDGED + (_EXPLAINED - _JUDGED) * done / len(findings)
        seconds = max(budget.remaining() / (len(findings) - done), _LEAST_TO_EXPLAIN)
        findings[done] = explain(finding, cancelled.slot(min(seconds, _MOST_TO_EXPLAIN)))
    findings[:] = [f for f in findings if f.proved or f.decisive or f.reason is not Lapse.UNSEEN]


def _until(end: int, start: int, budget: Budget) -> Budget:
    """The share of what is left that the work from `start` to `end` per cent gets."""
    return budget.share((end - start) / (100 - start))
