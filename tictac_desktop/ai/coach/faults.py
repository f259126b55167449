"""Which moves of a game were faults, and which of those are worth telling."""

from dataclasses import replace

from tictac_desktop.ai.coach.proofs import QUICK_WIN, wins_within
from tictac_desktop.ai.coach.results import Fault, Finding, Value
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import winning_squares

MOST_FINDINGS = 10
OVERSIGHTS = Fault.MISSED_WIN, Fault.MISSED_BLOCK, Fault.GAVE_WINNING_LINE

SOONER = Fault.FASTER_LOSS, Fault.SHORTER_DEFENCE, Fault.ALLOWED_WIN
_FEW_FINDINGS = 4  # Slight faults are told only to make up this many.
_SLIGHT = 0.25  # On the scale of `gravity`.
_DOUBTFUL_DROP = 0.4  # On the scale of estimates, from -1 to 1. Less may be the search's own noise.
_WINNING = 0.6  # An estimate from which a game counts as good as won.
_HOPELESS = 0.9  # And one from which it counts as decided, though no end is in sight.
_VISIBLE_WIN = 5  # The longest win that a player can be expected to see.
_MUCH_SOONER = 3  # Marks of the winner. A lost game that ends less early is hardly worse.
_LONG = 11  # Stands for the distance of a win that is not in sight.


def oversight(index: int, position: Position, played: Move) -> Finding | None:
    """A fault that shows within one round of marks, for any rules."""
    remedies: list[Square] | list[Move]
    if remedies := winning_squares(position):
        kind = Fault.MISSED_WIN
    else:
        remedies = ai_of(position.rules).saving_moves(position)
        kind = Fault.GAVE_WINNING_LINE if position.choosing else Fault.MISSED_BLOCK
    if not remedies or played in remedies:
        return None
    return Finding(index, kind, position.to_move, played, remedies[0], proved=True)


def fault_of_two(timeline: Timeline, index: int, budget: Budget) -> Finding | None:
    """What was wrong with move `index`, however slightly."""
    position, played = timeline.positions[index], timeline.moves[index]
    before, after = timeline.comparison(index)
    alternative = timeline.alternatives.get(index)
    if finding := oversight(index, position, played):
        better = alternative.move if alternative else finding.better
        return replace(finding, better=better, before=before, after=after)
    if alternative is None or after.merit >= before.merit:
        return None
    finding = Finding(
        index, Fault.DOUBTFUL, position.to_move, played, alternative.move, before, after
    )
    if before.proved and after.proved and before.score != after.score:
        visible = before.score > 0 and (before.distance or _LONG) <= _VISIBLE_WIN
        kind = Fault.LOSING_MOVE if after.score < 0 and not visible else Fault.MISSED_FORCED_WIN
        return replace(finding, kind=kind, proved=True)
    if before.side > 0 and (slower := _slower_win(finding, position, budget)):
        return slower
    if before.side == after.side:
        if before.side < 0:
            return _faster_loss(finding, position, budget)
        if before.side > 0:
            return None
    if ai_of(position.rules).estimates_mislead(position):
        return None
    if before.score <= -_HOPELESS and after.side < 0:
        return _faster_loss(finding, position, budget)
    return replace(finding, kind=Fault.LOSING_MOVE) if after.proved and after.side < 0 else finding


def _slower_win(finding: Finding, position: Position, budget: Budget) -> Finding | None:
    """`finding` as a proved win that the move is proved to put off, or to let go."""
    before, after = finding.before, finding.after
    assert before
    assert after
    if not before.proved or before.distance is None:
        return None
    if after.moves is None:
        left = before.distance - isinstance(finding.played, Square)
        reached = position.play(finding.played)
        if left > _VISIBLE_WIN or wins_within(reached, finding.player, left, budget) is not False:
            return None
    kind = Fault.SLOWER_WIN if after.side > 0 else Fault.MISSED_FORCED_WIN
    return replace(finding, kind=kind, proved=True)


def _faster_loss(finding: Finding, position: Position, budget: Budget) -> Finding | None:
    """`finding` as a lost game that the better move is proved, or foreseen, to prolong."""
    before, after = finding.before, finding.after
    assert before
    assert after
    if after.distance is None:
        return None

    def lasts(marks: int) -> bool | None:
        if before.moves is not None:
            return before.moves > marks
        lost = wins_within(position.play(finding.better), 1 - finding.player, marks, budget)
        return None if lost is None else not lost

    much_longer = lasts(after.distance + _MUCH_SOONER - 1)
    if much_longer:
        return replace(finding, kind=Fault.FASTER_LOSS, proved=after.proved)
    if after.proved and lasts(after.distance):
        kind = Fault.ALLOWED_WIN if after.distance <= QUICK_WIN else Fault.SHORTER_DEFENCE
        return replace(finding, kind=kind, proved=True)
    # A search that saw no end after the better move would have seen one well short of _LONG.
    foreseen = (before.distance or _LONG) - after.distance >= _MUCH_SOONER
    if much_longer is None and foreseen and ai_of(position.rules).foresees_distances:
        return replace(finding, kind=Fault.FASTER_LOSS)
    return None


def slide(timeline: Timeline) -> list[int]:
    """The loser's moves since the game was last open, if it is won or as good as won."""
    last = timeline.value(-1, 0)
    if abs(last.score) < _HOPELESS:
        return []
    winner, indices = int(last.score < 0), range(len(timeline.moves))
    # The proof may start well after the winner got the upper hand for good.
    level = max((i for i in indices if timeline.value(i, winner).score < _WINNING), default=0)
    return [i for i in indices[level:] if timeline.positions[i].to_move != winner]


def decider_of_two(timeline: Timeline, findings: list[Finding]) -> Finding | None:
    """The fault after which the result was never again in doubt, if the game has one in sight."""
    outcome = timeline.positions[-1].outcome
    if outcome is not None and outcome.winner is None:
        values = enumerate(timeline.value(index, 0) for index in range(len(timeline.positions)))
        turns = [index for index, value in values if not value.proved or value.score]
        return next((f for f in findings if [f.index] == turns[-1:] and f.proved), None)
    losing = slide(timeline)
    decider = max((f for f in findings if f.index in losing), key=drop, default=None)
    if decider is None or drop(decider) <= 0 or (decider.before and decider.before.side < 0):
        return None
    if decider.kind in SOONER:  # The game only looked lost before it.
        return replace(decider, kind=Fault.DOUBTFUL, proved=False)
    return decider


def most_telling(findings: list[Finding], decider: Finding | None) -> list[Finding]:
    """At most MOST_FINDINGS, in the order of play, with `decider` among them and marked."""
    chosen = [] if decider is None else [replace(decider, decisive=True)]
    told = {_lesson(finding) for finding in chosen}
    for finding in sorted(filter(_stands_out, findings), key=gravity, reverse=True):
        room = _FEW_FINDINGS if gravity(finding) < _SLIGHT else MOST_FINDINGS
        if len(chosen) < room and _lesson(finding) not in told:
            told.add(_lesson(finding))
            chosen.append(finding)
    return sorted(chosen, key=lambda finding: finding.index)


def _stands_out(finding: Finding) -> bool:
    """Whether it is sure enough to be told, without having decided the game."""
    if finding.proved or finding.kind is Fault.FASTER_LOSS:
        return True
    assert finding.after
    soon_lost = finding.after.side < 0 and (finding.after.distance or _LONG) <= _VISIBLE_WIN
    return soon_lost or drop(finding) >= _DOUBTFUL_DROP


def _lesson(finding: Finding) -> object:
    """The same for a player who overlooks the same square turn after turn."""
    if finding.kind in (Fault.MISSED_WIN, Fault.MISSED_BLOCK):
        return finding.kind, finding.player, finding.better
    return finding.index


def drop(finding: Finding) -> float:
    return finding.before.score - finding.after.score if finding.before and finding.after else 0.0


def gravity(finding: Finding) -> float:
    """The drop in score, plus up to a half for the share of a win's distance that changed."""
    if finding.kind in OVERSIGHTS:
        return 2.0 + drop(finding)
    shorter, longer = sorted(map(_distance, (finding.before, finding.after)))
    return drop(finding) + (1 - shorter / longer) / 2


def _distance(value: Value | None) -> int:
    return (value and value.distance) or _LONG
