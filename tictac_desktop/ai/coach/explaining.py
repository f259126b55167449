"""Gives a finding its lines, and says what was overlooked."""

from dataclasses import replace

from tictac_desktop.ai.coach.lines import best_move, line_from
from tictac_desktop.ai.coach.results import Fault, Finding, Idea, Motif
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Position
from tictac_desktop.engine.threats import finishing_squares, rivals, winning_squares

_ROUND = 3  # Marks. Of a game of three, no more than that can be foretold.


def explain_for_two(timeline: Timeline, finding: Finding, budget: Budget) -> Finding:
    position, reached = timeline.positions[finding.index : finding.index + 2]
    alternative = timeline.alternatives.get(finding.index)
    refutation = line_from(reached, budget.share(0.6), timeline.outlooks[finding.index + 1])
    rest = line_from(position.play(finding.better), budget, alternative and alternative.outlook)
    finding = replace(finding, refutation=refutation, better_line=(finding.better, *rest))
    return replace(finding, overlooked=_overlooked(finding, position))


def explain_for_three(positions: list[Position], finding: Finding, budget: Budget) -> Finding:
    position = positions[finding.index]
    if finding.proved and len(ai_of(position.rules).saving_moves(position)) > 1:
        finding = replace(finding, better=best_move(position, budget.share(0.4))[0])
    refutation = line_from(position.play(finding.played), budget, marks=_ROUND)
    finding = replace(finding, refutation=refutation, better_line=(finding.better,))
    return replace(finding, overlooked=_overlooked(finding, position))


def _overlooked(finding: Finding, position: Position) -> Idea:
    player, reached, kind = finding.player, position.play(finding.played), ai_of(position.rules)
    if finding.kind is Fault.MISSED_WIN:
        return Idea(Motif.FINISH, player, tuple(winning_squares(position)))
    if finding.kind is Fault.GAVE_WINNING_LINE:
        return Idea(Motif.FINISH, reached.to_move, tuple(winning_squares(reached)))
    if finding.kind is Fault.MISSED_BLOCK:
        rival = next(each for each in rivals(position) if finishing_squares(position, each))
        return Idea(kind.missed_block, rival, tuple(finishing_squares(position, rival)))
    if position.rules.players == 3:
        return Idea(Motif.GROUND, player)
    if finding.kind in (Fault.MISSED_FORCED_WIN, Fault.SLOWER_WIN):
        return kind.winning_idea(position, finding.better_line, player)
    if lapse := kind.plain_lapse(position, finding.played, finding.better):
        return lapse
    if finding.after and finding.after.side < 0:
        return kind.winning_idea(reached, finding.refutation, 1 - player)
    if finding.before and finding.before.side > 0:
        return kind.winning_idea(position, finding.better_line, player)
    return Idea(Motif.GROUND, player)
