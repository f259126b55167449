"""Gives a finding its lines, says what was overlooked, and makes the steps that show it."""

from collections.abc import Sequence
from dataclasses import replace

from tictac_desktop.ai.coach.faults import OVERSIGHTS
from tictac_desktop.ai.coach.lines import best_move, line_from
from tictac_desktop.ai.coach.proofs import QUICK_WIN
from tictac_desktop.ai.coach.results import Fault, Finding, Idea, Lapse, Step
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import finishing_squares, rivals, winning_squares

MOST_GHOSTS = 3

_ROUND = 3  # Marks. Of a game of three, no more than that can be foretold.


def explain_for_two(timeline: Timeline, finding: Finding, budget: Budget) -> Finding:
    position, reached = timeline.positions[finding.index : finding.index + 2]
    other = timeline.alternatives.get(finding.index)
    known = other.outlook if other and other.move == finding.better else None
    refutation = line_from(reached, budget.share(0.6), timeline.outlooks[finding.index + 1])
    rest = line_from(position.play(finding.better), budget, known)
    return _told(position, replace(finding, refutation=refutation), rest)


def explain_for_three(positions: list[Position], finding: Finding, budget: Budget) -> Finding:
    position = positions[finding.index]
    if finding.proved and len(ai_of(position.rules).saving_moves(position)) > 1:
        finding = replace(finding, better=best_move(position, budget.share(0.4))[0])
    refutation = line_from(position.play(finding.played), budget, marks=_ROUND)
    return _told(position, replace(finding, refutation=refutation), ())


def _told(position: Position, finding: Finding, rest: tuple[Move, ...]) -> Finding:
    finding = replace(finding, better_line=(finding.better, *rest))
    idea, shown = _overlooked(finding, position), finding.refutation
    # The steps must show the very mark that the reason speaks of, even if another is stronger.
    reached = position.play(finding.played)
    rivals_key = idea.key != finding.better or idea.player != finding.player
    if idea.key and rivals_key and shown[:1] != (idea.key,) and not reached.refusal(idea.key):
        shown = (idea.key,)
    return replace(
        finding,
        overlooked=idea,
        steps=_steps(position, (finding.played, *shown)),
        better_steps=_steps(position, finding.better_line),
    )


def _steps(position: Position, line: Sequence[Move]) -> tuple[Step, ...]:
    """The start of `line`, up to and including its third mark."""
    steps, last = [], position.placed + MOST_GHOSTS
    for move in line:
        if position.placed < last:
            steps.append(ai_of(position.rules).step(position, move))
            position = position.play(move)
    return tuple(steps)


def _overlooked(finding: Finding, position: Position) -> Idea:
    """The plainest thing that is true of the move played, and not of the better one."""
    player, reached, kind = finding.player, position.play(finding.played), ai_of(position.rules)
    if finding.kind is Fault.MISSED_WIN:
        return Idea(Lapse.MISSED_WIN, player, tuple(winning_squares(position)))
    if finding.kind in OVERSIGHTS and (lapse := kind.oversight(position, finding.played)):
        return lapse
    had_win = finding.before is not None and finding.before.side > 0
    if had_win and (shape := kind.attack(position, finding.better_line, player)):
        return shape
    if lapse := kind.plain_lapse(position, finding.played, finding.better):
        return lapse
    if finding.kind is Fault.MISSED_BLOCK:
        for rival in rivals(position):
            if squares := finishing_squares(position, rival):
                return Idea(Lapse.MISSED_BLOCK, rival, tuple(squares))
    lost = finding.after is not None and finding.after.side < 0
    if lost and (shape := kind.attack(reached, finding.refutation, 1 - player)):
        return shape
    return (
        _quick_win(finding, position)
        or kind.slight_lapse(position, finding.played, finding.better)
        or Idea(Lapse.UNSEEN, player)
    )


def _quick_win(finding: Finding, position: Position) -> Idea | None:
    """The player's that was missed, or else the rival's that was allowed."""
    for value, side, winner, line in (
        (finding.before, 1, finding.player, finding.better_line),
        (finding.after, -1, 1 - finding.player, (finding.played, *finding.refutation)),
    ):
        if value and value.proved and value.side == side and 0 < (value.distance or 0) <= QUICK_WIN:
            steps = _steps(position, line)
            own = (s.move for s in steps if s.player == winner and isinstance(s.move, Square))
            return Idea(Lapse.QUICK_WIN, winner, tuple(own)[:1])
    return None
