"""Gives a finding its lines, says what was overlooked, and makes the steps that show it."""

from collections.abc import Sequence
from dataclasses import replace

from tictac_desktop.ai.coach.defences import Moves, end_of, well_defended, winner_of
from tictac_desktop.ai.coach.faults import OVERSIGHTS, SOONER
from tictac_desktop.ai.coach.lines import best_move, line_from
from tictac_desktop.ai.coach.proofs import QUICK_WIN, Outlook
from tictac_desktop.ai.coach.results import (
    MOST_GHOSTS,
    Deed,
    Fault,
    Finding,
    Idea,
    Lapse,
    Step,
    Value,
)
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import finishing_squares, rivals, winning_squares

_ROUND = 3  # Marks. Of a game of three, no more than that can be foretold.
_FOLLOWED = 5  # The longest win that a replay follows, unless there is a reason to go on.
_SPARE_SECONDS = 0.4


def explain_for_two(timeline: Timeline, spare: Budget, finding: Finding, budget: Budget) -> Finding:
    """`spare` is drawn on to finish a proved win that is cut short, and to defend against it."""
    position, reached = timeline.positions[finding.index : finding.index + 2]
    other, instead = timeline.alternatives.get(finding.index), position.play(finding.better)
    known = other.outlook if other and other.move == finding.better else None
    known = known if known and known.proof else _proved(position, finding) or known
    refutation = _line(reached, timeline.outlooks[finding.index + 1], budget.share(0.6), spare)
    rest = _line(instead, known, budget, spare)
    return _told(position, replace(finding, refutation=refutation), rest)


def _proved(position: Position, finding: Finding) -> Outlook | None:
    """The win that the better move is proved to keep, as a bound from which to search."""
    value = finding.before
    if value is None or not value.proved or value.side <= 0 or value.distance is None:
        return None
    return Outlook.proved(Proof(finding.player, position.placed + 2 * value.distance, exact=False))


def _line(position: Position, known: Outlook | None, budget: Budget, spare: Budget) -> Moves:
    line = line_from(position, budget, known)
    won = known is not None and known.proof is not None and known.proof.winner is not None
    if won and known and (known.end or 0) - position.placed <= 2 * _FOLLOWED:
        end = end_of(position, line)
        line += line_from(end, spare.slot(_SPARE_SECONDS), known)
    return well_defended(position, line, known, spare.slot(_SPARE_SECONDS))


def explain_for_three(positions: list[Position], finding: Finding, budget: Budget) -> Finding:
    position = positions[finding.index]
    if finding.proved and len(ai_of(position.rules).saving_moves(position)) > 1:
        finding = replace(finding, better=best_move(position, budget.share(0.4))[0])
    refutation = line_from(position.play(finding.played), budget, marks=_ROUND)
    return _told(position, replace(finding, refutation=refutation), ())


def _told(position: Position, finding: Finding, rest: Moves) -> Finding:
    finding = replace(finding, better_line=(finding.better, *rest))
    idea, shown = _overlooked(finding, position), finding.refutation
    # The steps must show the very mark that the reason speaks of, even if another is stronger.
    reached = position.play(finding.played)
    rivals_key = idea.key != finding.better or idea.player != finding.player
    if idea.key and rivals_key and shown[:1] != (idea.key,) and not reached.refusal(idea.key):
        shown = (idea.key,)
    finding = replace(finding, overlooked=idea)
    played = (finding.played, *shown)
    # Where barred lines show the harm, a long way to the win would only bury them.
    longest = QUICK_WIN if idea.lines else _FOLLOWED
    punished = _is_followed(finding, position, played, finding.after, -1, longest)
    rewarded = _is_followed(finding, position, finding.better_line, finding.before, 1, _FOLLOWED)
    return replace(
        finding,
        steps=_steps(position, played, whole=punished),
        better_steps=_steps(position, finding.better_line, whole=rewarded),
        punished=punished,
        rewarded=rewarded,
    )


def _is_followed(
    finding: Finding, position: Position, line: Moves, value: Value | None, side: int, longest: int
) -> bool:
    """Whether `line` ends in the win that `value` gives to that `side`, and is worth seeing whole.

    A long one is if every answer in it is a block, or if nothing else shows the fault.
    """
    winner = winner_of(position, line)
    if value is None or value.side != side or winner is None:
        return False
    if (winner == finding.player) != (side > 0):
        return False
    marks = [step for step in _steps(position, line, whole=True) if isinstance(step.move, Square)]
    answers = [step for step in marks[1:] if step.player != winner]
    forced = all(step.reason is Deed.BLOCKS for step in answers[:-1])
    short = sum(step.player == winner for step in marks) <= longest
    return short or forced or (finding.reason is Lapse.UNSEEN and finding.kind not in SOONER)


def _steps(position: Position, line: Sequence[Move], whole: bool = False) -> tuple[Step, ...]:
    """Unless `whole`, only the start of `line`, up to and including its third mark."""
    steps, last = [], position.placed + MOST_GHOSTS
    for move in line:
        if whole or position.placed < last:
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
        or _attack_let_in(finding, position)
        or Idea(Lapse.UNSEEN, player)
    )


def _attack_let_in(finding: Finding, position: Position) -> Idea | None:
    """The shape that best play makes after the move played, and not after the better one."""
    kind, rival = ai_of(position.rules), 1 - finding.player
    if position.rules.players != 2 or kind.estimates_mislead(position):
        return None
    if kind.attack(position.play(finding.better), finding.better_line[1:], rival):
        return None
    return kind.attack(position.play(finding.played), finding.refutation, rival)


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
