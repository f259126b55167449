"""Rules on a move tried in place of a fault. Any that is as good as the better one will do."""

import time
from dataclasses import dataclass, field
from enum import Enum, auto

from tictac_desktop.ai.coach import faults, proofs
from tictac_desktop.ai.coach.chances import Chances
from tictac_desktop.ai.coach.lines import best_move
from tictac_desktop.ai.coach.proofs import QUICK_WIN, Outlook, wins_within
from tictac_desktop.ai.coach.results import Fault, Finding, Value
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.symmetry import alike_moves
from tictac_desktop.engine.threats import finishing_squares, rivals, winning_squares

_SECONDS, _LOOKING_SECONDS, _PROVING_SECONDS = 4.0, 0.5, 1.5
# Two estimates are as good if they differ by half of the fault's own drop, kept within these.
_LEAST_SLACK, _MOST_SLACK = 0.05, 0.2


class Worth(Enum):
    """How a move compares with the better one. Only the first two are right."""

    BETTER_MOVE = auto()  # Itself, or a mirror image.
    AS_GOOD = auto()
    SAME_FAULT = auto()  # The move played, a mirror image, or one with the same plain lapse.
    NO_WIN_NOW = auto()  # Another move wins at once.
    LOSES = auto()  # The rival is proved to win, within `moves` if that is known.
    LOSES_SOONER = auto()  # The same, where the better move is proved to last longer.
    LETS_WIN_GO = auto()  # It is proved not to win, and the better move to win.
    NO_WIN_SEEN = auto()  # The better move is proved to win, and of this nothing is proved.
    WINS_LATER = auto()  # Where the fault was a slow win.
    LOOKS_WEAKER = auto()  # An estimate only.


@dataclass(frozen=True, slots=True)
class Answer:
    worth: Worth
    rival: int | None = None
    moves: int | None = None
    reply: Square | None = field(default=None, compare=False)  # One of those that start the win.

    @property
    def right(self) -> bool:
        return self.worth in (Worth.BETTER_MOVE, Worth.AS_GOOD)


def at_a_glance(finding: Finding, position: Position, move: Move) -> Answer | None:
    """None if it takes a search. `position` is the one in which the fault was made."""
    if len(alike_moves(position, [finding.better, move])) == 1:
        return Answer(Worth.BETTER_MOVE)
    if move == finding.played:
        return Answer(Worth.SAME_FAULT)
    if wins := winning_squares(position):
        return Answer(Worth.AS_GOOD if move in wins else Worth.NO_WIN_NOW)
    if faults.oversight(finding.index, position, move):
        after = position.play(move)
        threatening = (each for each in rivals(position) if finishing_squares(after, each))
        return Answer(Worth.LOSES, next(threatening, rivals(position)[0]), 1)
    if finding.kind in faults.OVERSIGHTS:  # Seeing the danger was the whole task.
        return Answer(Worth.AS_GOOD)
    if len(alike_moves(position, [finding.played, move])) == 1:
        return Answer(Worth.SAME_FAULT)
    return None


def judge_retry(
    finding: Finding, position: Position, move: Move, stop: Stop | None = None
) -> Answer:
    """By proof where there is one, and else by estimates that have had equal time."""
    if answer := at_a_glance(finding, position, move):
        return answer
    # In seconds of this thread's own work, so that a busy machine gives the same answer.
    budget, marked = Budget(_SECONDS, stop, time.thread_time), finding.before
    if marked is None or not marked.proved:
        marked = _value(position, finding.better, budget, sure=False)
    tried = _value(position, move, budget, sure=marked.proved)
    worth = _by_result(marked, tried) or _by_distance(
        finding, position, move, marked, tried, budget
    )
    worth = worth or _by_looks(finding, position, move, marked, tried)
    if worth in (Worth.LOSES, Worth.LOSES_SOONER):
        reply = _refutation(finding, position.play(move), budget.slot(_PROVING_SECONDS))
        return Answer(worth, 1 - finding.player, tried.distance, reply)
    return Answer(worth)


def _refutation(finding: Finding, after: Position, budget: Budget) -> Square | None:
    """The rival's next mark, if it is proved to win and does not give the better move away."""
    if after.outcome is not None or after.to_move == finding.player:
        return None
    reply, outlook = best_move(after, budget)
    wins = outlook and outlook.proof and outlook.proof.winner == after.to_move
    return reply if wins and isinstance(reply, Square) and reply != finding.better else None


def _value(position: Position, move: Move, budget: Budget, sure: bool) -> Value:
    """With `sure`, a proof is worth waiting for."""
    if position.rules.players != 2:
        return Chances([position]).worth(0, move, budget.slot(_LOOKING_SECONDS))
    after = position.play(move)
    outlook = proofs.look(after, budget.slot(_LOOKING_SECONDS))
    if sure and not outlook.proof and (proof := proofs.prove(after, budget.slot(_PROVING_SECONDS))):
        outlook = Outlook.proved(proof)
    return outlook.value(position, position.to_move)


def _by_result(marked: Value, tried: Value) -> Worth | None:
    """None unless the two are seen to end differently."""
    if tried.side > marked.side:
        return Worth.AS_GOOD
    if tried.side < 0 <= marked.side:
        return Worth.LOSES if tried.proved else Worth.LOOKS_WEAKER
    if marked.proved and marked.side > tried.side:
        return Worth.LETS_WIN_GO if tried.proved else Worth.NO_WIN_SEEN
    return None


def _by_distance(
    finding: Finding, position: Position, move: Move, marked: Value, tried: Value, budget: Budget
) -> Worth | None:
    """Time counts where it was the fault, and where a loss comes near enough for anyone to see."""
    player, after = finding.player, position.play(move)
    if tried.side > 0:
        if finding.kind is not Fault.SLOWER_WIN or marked.distance is None:
            return Worth.AS_GOOD
        left = marked.distance - isinstance(move, Square)
        slower = wins_within(after, player, left, budget) is False
        return Worth.WINS_LATER if slower else Worth.AS_GOOD
    if tried.side < 0 and tried.proved and (marks := tried.distance):
        timed = finding.kind in faults.SOONER or marks <= QUICK_WIN
        if timed and wins_within(position.play(finding.better), 1 - player, marks, budget) is False:
            return Worth.LOSES_SOONER
    return None


def _by_looks(
    finding: Finding, position: Position, move: Move, marked: Value, tried: Value
) -> Worth:
    kind = ai_of(position.rules)
    if finding.kind is Fault.SQUEEZED and tried.merit <= marked.merit:
        # The search could not tell the fault from the better move, so only the lapse does.
        lapse = kind.plain_lapse(position, move, finding.better)
        if lapse and lapse.reason is finding.reason:
            return Worth.SAME_FAULT
    if marked.proved and tried.proved:
        return Worth.AS_GOOD
    far = kind.far_moves(position)
    if move in far and finding.better not in far:  # It has had the least search, which flatters it.
        return Worth.LOOKS_WEAKER
    if position.rules.players == 2 and kind.estimates_mislead(position):
        return Worth.AS_GOOD
    slack = min(max(faults.drop(finding) / 2, _LEAST_SLACK), _MOST_SLACK)
    return Worth.AS_GOOD if tried.score >= marked.score - slack else Worth.LOOKS_WEAKER
