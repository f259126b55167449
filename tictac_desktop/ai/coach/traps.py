"""What to play in a lost position: the move that the rival is likeliest to answer wrongly."""

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.proofs import Outlook
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import winning_squares

_TRIES = 10  # Of the likeliest moves, and of the likeliest replies to each.
_PROOF_SECONDS = 0.02


def best_trap(position: Position, first: Move, lost: Outlook, budget: Budget) -> Move | None:
    """Of `first` and the moves that hold out as long, the one with most replies proved wrong.

    None if no reply is proved to let the win go. A shorter defence is never offered, or the hint
    would be a move that the analysis ranks low.
    """
    player, kind = position.to_move, ai_of(position.rules)
    value = lost.value(position, player)
    lasts = value.moves or min(value.within or proofs.QUICK_WIN, proofs.QUICK_WIN + 1)
    best, most = None, 0.0
    moves = list(dict.fromkeys([first, *kind.likeliest_first(position)[:_TRIES]]))
    for done, move in enumerate(moves):
        after, share = position.play(move), budget.share(2 / (len(moves) - done + 1))
        if move == first or proofs.wins_within(after, 1 - player, lasts - 1, share) is False:
            slips = _slips(after, player, share)
            if slips > most:
                best, most = move, slips
    return best


def _slips(position: Position, player: int, budget: Budget) -> float:
    """The share of the rival's next moves that are proved not to win."""
    if position.outcome is not None or budget.expired() or winning_squares(position):
        return 0.0
    kind = ai_of(position.rules)
    # Nobody counts on a rival who fails to block.
    moves = kind.saving_moves(position) or kind.likeliest_first(position)[:_TRIES]
    if position.to_move == player:
        return max(_slips(position.play(move), player, budget) for move in moves)
    proved = (proofs.prove(position.play(move), budget.slot(_PROOF_SECONDS)) for move in moves)
    return sum(proof is not None and proof.winner != 1 - player for proof in proved) / len(moves)
