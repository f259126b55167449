"""The searches as the coach uses them. Review, analysis, hints and puzzles all ask through here."""

from dataclasses import dataclass, replace

from tictac_desktop.ai.coach.results import FORESEEN, Value
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.threats import winning_squares

FIRST_SECONDS = 0.004  # About the least in which a search says something useful.
QUICK_WIN = 3  # The most marks of a win that anyone can be expected to see.

SUREST = 0.98  # An estimate that sees no end stays below one that does.


@dataclass(frozen=True, slots=True)
class Outlook:
    """What is known of a two-player position, in terms that hold along its best line.

    `score` is X's. `end` is how many marks have been placed when the game is won, by `proof` or
    else as the playing search foresees it. `move` is that search's choice, if it was asked.
    """

    score: float
    end: int | None = None
    proof: Proof | None = None
    move: Move | None = None

    @classmethod
    def proved(cls, proof: Proof) -> "Outlook":
        if proof.winner is None:
            return cls(0.0, None, proof)
        return cls(-1.0 if proof.winner else 1.0, proof.marks, proof)

    @property
    def exact(self) -> bool:
        """Whether nothing is left to find out."""
        return self.proof is not None and self.proof.exact

    def elsewhere(self) -> "Outlook":
        """For a neighbouring position that has the same result, though it may come sooner."""
        if self.proof is None or self.proof.winner is None:
            return replace(self, move=None)
        return Outlook.proved(replace(self.proof, exact=False))

    def value(self, position: Position, player: int) -> Value:
        """What it is worth to `player`, with the distance counted from `position`."""
        score = -self.score if player and self.score else self.score
        moves = None if self.end is None else (self.end - position.placed + 1) // 2
        if self.exact:
            return Value(True, score, moves)
        return Value(self.proof is not None, score, within=moves)


def look(position: Position, budget: Budget, known: Outlook | None = None) -> Outlook:
    """A proof, or else an estimate. Whatever is `known` to be proved is kept or bettered."""
    if known is not None and known.proof is not None:
        proof = known.proof if known.exact else prove(position, budget)
        return Outlook.proved(proof) if proof and proof.marks <= known.proof.marks else known
    share = 0.6 if ai_of(position.rules).within_reach(position) else 0.1
    if proof := prove(position, budget.share(share)):
        return look(position, budget, Outlook.proved(proof))
    outlook = estimate(position, budget)
    if abs(outlook.score) == FORESEEN and (proof := prove(position, budget.share(0.3))):
        return Outlook.proved(proof)
    return outlook


def prove(position: Position, budget: Budget) -> Proof | None:
    """The end of a game, and a win in one, are seen even with no time at all."""
    if position.outcome is not None:
        return Proof(position.outcome.winner, position.placed, exact=True)
    if winning_squares(position):
        return Proof(position.to_move, position.placed + 1, exact=True)
    return ai_of(position.rules).for_two().prove(position, budget)


def estimate(position: Position, budget: Budget) -> Outlook:
    """The playing search's opinion of an unfinished game."""
    move, score, end = ai_of(position.rules).for_two().assess(position, budget)
    most = FORESEEN if end is not None or abs(score) == 1 else SUREST
    score = max(-most, min(most, score))
    return Outlook(-score if position.to_move else score, end, None, move)


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    """Whether `player` can force a win with at most `moves` more marks; None if time ran out."""
    if position.outcome is not None:
        return position.outcome.winner == player
    if moves < 1:  # Then only the rival's own move can lose the game.
        ends = (position.play(move).outcome for move in position.legal_moves())
        return position.to_move != player and all(end and end.winner == player for end in ends)
    return ai_of(position.rules).for_two().wins_within(position, player, moves, budget)
