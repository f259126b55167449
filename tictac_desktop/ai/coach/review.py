"""Looks back over a game: who stood better when, which moves were at fault, and which were fine."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

from tictac_desktop.ai.coach import faults, praise
from tictac_desktop.ai.coach.chances import Chances
from tictac_desktop.ai.coach.explaining import explain_for_three, explain_for_two
from tictac_desktop.ai.coach.proofs import FIRST_SECONDS
from tictac_desktop.ai.coach.results import Finding, Review, ReviewProgress
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.engine import Position

_SECONDS_A_MOVE = 0.8  # A short game does not use up the whole time.
_LEAST_TO_EXAMINE = 10 * FIRST_SECONDS
_LEAST_TO_EXPLAIN, _MOST_TO_EXPLAIN = 10 * FIRST_SECONDS, 0.6
_LAST_SHARES = 3  # Of an unfinished game, the last position must stand in for the result.
# The percentages of the work at which each pass ends.
_SWEPT, _EXAMINED, _JUDGED = 40, 84, 90

Step = float | Review


def review(
    position: Position, stop: Stop | None = None, *, seconds: float = 10.0
) -> Iterator[ReviewProgress | Review]:
    """Progress in per cent, and then the review of the moves that led to `position`.

    It takes about `seconds` at most, but never less than a few milliseconds a move. Once `stop`
    returns True it ends without a review.
    """
    cancelled = Budget(math.inf, stop)
    positions = list(accumulate(position.moves, Position.play, initial=position.start))
    budget = Budget(min(seconds, _SECONDS_A_MOVE * len(positions)), stop)
    steps = _for_two if position.rules.players == 2 else _for_three
    shown = None
    for step in steps(positions, budget, cancelled):
        if cancelled.expired():
            return
        if isinstance(step, Review):
            yield ReviewProgress(100, 100)
            yield step
        elif int(step) != shown:
            shown = int(step)
            yield ReviewProgress(shown, 100)


def _for_two(positions: list[Position], budget: Budget, cancelled: Budget) -> Iterator[Step]:
    """The percentage done after each small piece of work, and then the review."""
    yield 0
    timeline, indices = Timeline(positions), range(len(positions) - 1)
    yield from _sweep(timeline, _until(_SWEPT, 0, budget), cancelled)
    yield from _examine(timeline, _until(_EXAMINED, _SWEPT, budget), cancelled)

    judging = _until(_JUDGED, _EXAMINED, budget)
    found = [f for i in indices if (f := faults.fault_of_two(timeline, i, judging.share(0.3)))]
    findings = faults.most_telling(found, faults.decider_of_two(timeline, found))
    faultless = sorted(set(indices) - {finding.index for finding in found})
    earned = [each for i in faultless if (each := praise.only_move(timeline, i, judging))]
    yield from _explain(findings, partial(explain_for_two, timeline), budget, cancelled)
    standing = tuple(timeline.value(index, 0) for index in range(len(positions)))
    yield Review(standing, tuple(findings), tuple(praise.most_deserved(earned)))


def _for_three(positions: list[Position], budget: Budget, cancelled: Budget) -> Iterator[Step]:
    yield 0
    chances = Chances(positions)
    yield from _sweep(chances, _until(_SWEPT, 0, budget), cancelled)

    turns = [(i, positions[i], played) for i, played in enumerate(chances.moves)]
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
    yield from _explain(findings, partial(explain_for_three, positions), budget, cancelled)
    yield Review((), tuple(findings), tuple(praise.most_deserved(earned)))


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
    findings: list[Finding],
    explain: Callable[[Finding, Budget], Finding],
    budget: Budget,
    cancelled: Budget,
) -> Iterator[float]:
    """Replace each of `findings` with one that has its lines."""
    for done, finding in enumerate(findings):
        yield _JUDGED + (100 - _JUDGED) * done / len(findings)
        seconds = max(budget.remaining() / (len(findings) - done), _LEAST_TO_EXPLAIN)
        findings[done] = explain(finding, cancelled.slot(min(seconds, _MOST_TO_EXPLAIN)))


def _until(end: int, start: int, budget: Budget) -> Budget:
    """The share of what is left that the work from `start` to `end` per cent gets."""
    return budget.share((end - start) / (100 - start))
