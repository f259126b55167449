"""Finds the moves that were the only one, and the one that won the game."""

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.results import Deed, Feat, Praise
from tictac_desktop.ai.coach.timeline import Timeline
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.causes import Cause
from tictac_desktop.engine.threats import why_ended, winning_squares

MOST_PRAISE = 4

_HOLDING = -0.6  # A defence that leaves a worse estimate than this has saved nothing.
_PROOF_SECONDS = 0.01


def only_block(index: int, position: Position, played: Move) -> Praise | None:
    """For the one move, of several, that stops a win on the next mark. For any rules."""
    if ai_of(position.rules).saving_moves(position) != [played] or len(position.legal_moves()) == 1:
        return None
    return Praise(index, Feat.ONLY_BLOCK, position.to_move, played)


def only_move(timeline: Timeline, index: int, budget: Budget) -> Praise | None:
    """For a move that wins, or holds, where every other is proved not to."""
    position, played = timeline.positions[index], timeline.moves[index]
    after, player = timeline.change(index)[1], position.to_move
    if after.score < _HOLDING or winning_squares(position):
        return None
    if praise := only_block(index, position, played):
        return praise
    if budget.expired():
        return None
    others = [move for move in ai_of(position.rules).likeliest_first(position) if move != played]
    wins = after.proved and after.score > 0
    for move in others:
        proof = proofs.prove(position.play(move), budget.slot(_PROOF_SECONDS))
        if proof is None or proof.winner == player or (proof.winner is None and not wins):
            return None
    kind = Feat.ONLY_WIN if wins else Feat.ONLY_DEFENCE
    return Praise(index, kind, player, played) if others else None


def winning_blow(positions: list[Position], tipped: int | None) -> Praise | None:
    """For the winner's fork, or for the threat with which the count `tipped` their way."""
    end = positions[-1]
    why, moves = why_ended(end), end.moves
    if why is None or end.outcome is None or (winner := end.outcome.winner) is None:
        return None
    if why.cause is Cause.FORK and why.index is not None:
        forked = positions[why.index].to_move == winner
        return Praise(why.index, Feat.WINNING_FORK, winner, moves[why.index]) if forked else None
    if tipped is None:
        return None
    step = ai_of(end.rules).step(positions[tipped], moves[tipped])
    earned = step.player == winner and step.reason in (Deed.FORKS, Deed.THREATENS)
    return Praise(tipped, Feat.TOOK_LEAD, winner, step.move) if earned else None


def most_deserved(praise: list[Praise]) -> list[Praise]:
    """At most MOST_PRAISE, in the order of play. A block is told only once for each player."""
    blocks = {each.player: each for each in reversed(praise) if each.kind is Feat.ONLY_BLOCK}
    finer = [each for each in praise if each.kind is not Feat.ONLY_BLOCK]
    once = {each.index: each for each in [*finer, *blocks.values()]}
    return sorted([*once.values()][:MOST_PRAISE], key=lambda each: each.index)
