"""What a summary takes from a review: its moments, and how many turns were best."""

from typing import NamedTuple

from tictac_desktop.ai.coach.results import Feat, Finding, Praise, Review, Value
from tictac_desktop.engine import Game, Result
from tictac_desktop.engine.threats import why_ended

_MOST_SLIPS = 3


class BestTurns(NamedTuple):
    best: int  # Those that are proved to be.
    played: int
    exact: bool  # Whether all the others are proved not to be.


def moments_of(review: Review, game: Game, result: Result | None) -> list[Finding | Praise]:
    """What to tell the people who played. The summary shows the first, and the review opens on it.

    That is the move which the final board blames, or else a winner's finest, or else a loser's
    most telling slip. The other slips follow from the last to the first.
    """
    marks, winners = range(game.rules.players), result.winners if result else ()
    people = [mark for mark in marks if game.player(mark).is_person]
    losers = [mark for mark in people or marks if mark not in winners]
    found = [each for each in (*review.moments, *review.findings) if each.player in losers]
    why = why_ended(game.position_at(game.played))
    fatal = [each for each in found if why and why.cause.avoidable and each.index == why.index][:1]
    telling = [each for each in review.moments if each.player in losers] or found
    telling.sort(key=lambda each: (not each.decisive, -each.index))
    first = fatal or telling[:1]
    others = [each for each in telling if each.index != first[0].index][: _MOST_SLIPS - 1]
    slips = [*first, *sorted(others, key=lambda each: -each.index)]
    told = {each.index for each in slips}
    feats = [each for each in review.praise if each.player in people and each.index not in told]
    feats.sort(key=lambda each: each.kind in (Feat.ONLY_BLOCK, Feat.ONLY_DEFENCE))
    cheered = [each for each in feats if each.player in winners][:1]
    return [*cheered, *slips] if cheered and not fatal else [*slips, *(cheered or feats[:1])]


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
