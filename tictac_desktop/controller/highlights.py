"""What a summary takes from a review: its moments, and how many turns were best."""

from typing import NamedTuple

from tictac_desktop.ai.coach.results import Feat, Finding, Praise, Review, Value
from tictac_desktop.engine import Game, Result
from tictac_desktop.engine.threats import why_ended

_MOST_SLIPS = 3


class BestTurns(NamedTuple):
    best: int  # Those that are proved to be.
    played: int  # In positions that were not lost.
    exact: bool  # Whether all the others are proved not to be.


def moments_of(review: Review, game: Game, result: Result | None) -> list[Finding | Praise]:
    """What to tell the people who played. The summary shows the first, and the review opens on it.

    That is the move which the final board blames, or else a winner's finest, or else the slip
    that cost a loser most. The other slips follow from the last to the first.
    """
    marks, winners = range(game.rules.players), result.winners if result else ()
    people = [mark for mark in marks if game.player(mark).is_person]
    losers = [mark for mark in people or marks if mark not in winners]
    found = [each for each in (*review.moments, *review.findings) if each.player in losers]
    why = why_ended(game.position_at(game.played))
    fatal = [each for each in found if why and why.cause.avoidable and each.index == why.index][:1]
    telling = [each for each in review.moments if each.player in losers] or found
    a_round = game.rules.players * game.rules.moves_a_turn
    telling.sort(key=lambda each: (-_cost(review, each, a_round), -each.index))
    first = fatal or telling[:1]
    others = [each for each in telling if each.index != first[0].index]
    others.sort(key=lambda each: (not each.decisive, -each.index))  # That one is never left out.
    slips = [*first, *sorted(others[: _MOST_SLIPS - 1], key=lambda each: -each.index)]
    told = {each.index for each in slips}
    feats = [each for each in review.praise if each.player in people and each.index not in told]
    feats.sort(key=lambda each: each.kind in (Feat.ONLY_BLOCK, Feat.ONLY_DEFENCE))
    cheered = [each for each in feats if each.player in winners][:1]
    return [*cheered, *slips] if cheered and not fatal else [*slips, *(cheered or feats[:1])]


def _cost(review: Review, finding: Finding, a_round: int) -> float:
    """The chances that its player lost within a round, and never had again.

    Best play may turn on an early move that hardly matters between people.
    """
    chances = [shares[finding.player] for shares in review.chances[finding.index :]]
    return chances[0] - max(chances[a_round:] or chances[-1:])


def best_turns(review: Review, game: Game, mark: int) -> BestTurns | None:
    """Of the turns in positions that were not lost. None if there are none, or it is not proved."""
    standing = review.standing
    if not standing or not all(value.proved for value in standing):
        return None
    sign = -1 if mark else 1
    turns = [turn for turn in game.turns_of(mark) if standing[turn.start].score * sign >= 0]
    verdicts = [_kept(standing[turn.start], standing[turn.stop]) for turn in turns]
    return BestTurns(verdicts.count(True), len(turns), None not in verdicts) if turns else None


def _kept(before: Value, after: Value) -> bool | None:
    """Whether a turn kept the draw, or the quickest win. None if that is not known."""
    if before.score != after.score or before.score == 0:
        return before.score == after.score
    # A `distance` may be only an upper bound, which is enough to vouch for the turn.
    if before.moves is not None and after.distance is not None and after.distance < before.moves:
        return True
    return None if before.moves is None or after.moves is None else False
