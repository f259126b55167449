"""What a summary takes from a review: one moment, and how many turns were best."""

from typing import NamedTuple

from tictac_desktop.ai.coach.results import Feat, Finding, Praise, Review, Value
from tictac_desktop.engine import Game, Result


class BestTurns(NamedTuple):
    best: int  # Those that are proved to be.
    played: int
    exact: bool  # Whether all the others are proved not to be.


def moment_of(review: Review, game: Game, result: Result) -> Finding | Praise | None:
    """A winning person's finest move, or else the loser's most telling slip."""
    cheered = [mark for mark in result.winners if game.player(mark).is_person]
    feats = [each for each in review.praise if each.player in cheered]
    slips = [
        each for each in (*review.moments, *review.findings) if each.player not in result.winners
    ]
    feats.sort(key=lambda each: each.kind in (Feat.ONLY_BLOCK, Feat.ONLY_DEFENCE))
    slips.sort(key=lambda each: (each not in review.moments, not each.decisive, -each.index))
    both: list[Finding | Praise] = [*feats, *slips]
    return next(iter(both), None)


def best_turns(review: Review, game: Game, mark: int) -> BestTurns | None:
    """None unless the value of every position is proved."""
    standing = review.standing
    if not standing or not all(value.proved for value in standing):
        return None
    sign = -1 if mark else 1
    verdicts = [_kept(standing[t.start], standing[t.stop], sign) for t in game.turns_of(mark)]
    return BestTurns(verdicts.count(True), len(verdicts), None not in verdicts)


def _kept(before: Value, after: Value, sign: int) -> bool | None:
    """Whether a turn kept the result, and won soonest or lost latest. None if that is not known."""
    if before.score != after.score or before.score == 0:
        return before.score == after.score
    # A `distance` may be only an upper bound, so it can vouch for one side of the comparison.
    if before.score * sign > 0:
        exact, bound, spent = before.moves, after.distance, 1
    else:
        exact, bound, spent = after.moves, before.distance, 0
    if exact is not None and bound is not None and bound + spent <= exact:
        return True
    return None if before.moves is None or after.moves is None else False
