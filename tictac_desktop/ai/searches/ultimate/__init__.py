"""The computer in Ultimate.

`search` plays, by the evaluation in `judge`, and `prover` is exact. Both try `moves` on a `board`.
The weakest rungs only `glance`.
"""

import contextlib
import math
import random
from functools import cache

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.core.proofs import Estimate, Proof
from tictac_desktop.ai.core.skill import MASTER, progress
from tictac_desktop.ai.searches.ultimate.board import SQUARES, Board
from tictac_desktop.ai.searches.ultimate.deepening import best_move
from tictac_desktop.ai.searches.ultimate.glance import glance
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.prover import Prover
from tictac_desktop.ai.searches.ultimate.scores import MOST_JUDGED, WIN
from tictac_desktop.ai.searches.ultimate.search import Search
from tictac_desktop.ai.searches.ultimate.table import Table
from tictac_desktop.ai.searches.ultimate.weights import Weights
from tictac_desktop.engine import Move, Position

ALERT = 0.32  # From this skill it always thinks of where it sends the other player.
PROVABLE = 36  # With no more squares left to play on, Master looks for a proof first.
QUICK = 7  # Marks ahead, within which a win is looked for before any longer one.
_MOVES: dict[Move, int] = {square: move for move, square in enumerate(SQUARES)}


def choose(position: Position, skill: float, budget: Budget, rng: random.Random) -> Move:
    """A move at `skill`."""
    moves = [_MOVES[square] for square in position.legal_moves()]
    rng.shuffle(moves)
    if len(moves) == 1:
        return SQUARES[moves[0]]
    if skill < MASTER:
        return SQUARES[_lesser_move(Board(position), moves, skill, budget, rng)]
    if proved := _proved_ending(position, budget):
        return proved.move
    return SQUARES[_search(position, moves, budget)[0]]


def assess(position: Position, budget: Budget) -> Estimate:
    """The search's opinion of an unfinished game, or its result if that is soon proved."""
    if proved := _proved_ending(position, budget):
        return proved
    move, score = _search(position, [_MOVES[square] for square in position.legal_moves()], budget)
    if abs(score) > MOST_JUDGED:
        return Estimate(SQUARES[move], math.copysign(1, score), position.placed + WIN - abs(score))
    return Estimate(SQUARES[move], 0.95 * math.tanh(score / 1000))


def prove(position: Position, budget: Budget) -> Proof | None:
    """What can be proved of an unfinished game within `budget`."""
    prover, mover, proof = _prover(position, budget), position.to_move, None
    room = prover.board.room
    # With more room than that a proof to the end is hopeless, and the time goes on deepening.
    depths = [*range(1, QUICK + 1), room] if room <= PROVABLE else range(1, room + 1)
    questions = ((player, ahead) for ahead in depths for player in (mover, 1 - mover))
    with contextlib.suppress(Spent):
        winner, ahead = next((each for each in questions if prover.wins(*each)), (None, 0))
        if winner is None:
            return Proof(None, len(SQUARES), exact=True)
        ahead -= (ahead + (winner == mover)) % 2  # The last mark is the winner's.
        proof = Proof(winner, position.placed + ahead, exact=False)
        while prover.wins(winner, ahead - 2):
            ahead -= 2
            proof = Proof(winner, position.placed + ahead, exact=False)
        return Proof(winner, position.placed + ahead, exact=True)
    return proof


def proved_move(position: Position, proof: Proof, budget: Budget) -> Move | None:
    """A move that gets what `proof` promises the player to move, if one is found in time."""
    prover, mover = _prover(position, budget), position.to_move
    ahead = proof.marks - position.placed
    if (win := prover.board.winning_move()) >= 0:
        return SQUARES[win]

    def keeps(square: Move) -> bool:
        if proof.winner == mover:
            return prover.wins_after(_MOVES[square], mover, ahead)
        sooner = ahead if proof.winner is None else ahead - 1
        return proof.exact and not prover.wins_after(_MOVES[square], 1 - mover, sooner)

    with contextlib.suppress(Spent):
        return next(filter(keeps, _best_looking_first(position)), None)
    return None


def wins_within(position: Position, player: int, moves: int, budget: Budget) -> bool | None:
    """Whether `player` can force a win with at most `moves` more marks; None if time ran out."""
    ahead = min(2 * moves - (player == position.to_move), len(SQUARES))
    with contextlib.suppress(Spent):
        return _prover(position, budget).wins(player, ahead)
    return None


def _proved_ending(position: Position, budget: Budget) -> Estimate | None:
    """The best move of an ending that is soon solved."""
    proof = prove(position, budget.share(0.3)) if Board(position).room <= PROVABLE else None
    if proof is None or (move := proved_move(position, proof, budget.share(0.3))) is None:
        return None
    if proof.winner is None:
        return Estimate(move, 0.0)
    return Estimate(move, 1.0 if proof.winner == position.to_move else -1.0, proof.marks)


def _lesser_move(
    board: Board, moves: list[int], skill: float, budget: Budget, rng: random.Random
) -> int:
    care = progress(skill, 0, ALERT)
    if board.winning_move() < 0 and rng.random() >= care**2:
        return glance(board, moves, care, rng)
    thought = progress(skill, ALERT, MASTER)
    # Up to what Master does in its two seconds, and always enough to look once at each move.
    steps = round(20 * 2e6 ** (thought**1.4)) + 8 * len(moves)
    whim = 200 * 0.01**thought  # How much better or worse than it is a move may look.
    likings = {move: round(rng.gauss(0, whim)) for move in moves}
    # A table of its own, or the move would depend on what was searched before.
    table = Table(min(steps.bit_length() - 4, 20))
    return best_move(Search(board, _judge(), table, Meter(budget, steps)), likings)[0]


def _best_looking_first(position: Position) -> list[Move]:
    search = Search(Board(position), _judge(), _estimates(), Meter(Budget(math.inf)))
    return sorted(position.legal_moves(), key=lambda m: -search.score_move(_MOVES[m], -WIN, WIN, 1))


def _search(position: Position, moves: list[int], budget: Budget) -> tuple[int, int]:
    search = Search(Board(position), _judge(), _estimates(), Meter(budget))
    return best_move(search, dict.fromkeys(moves, 0))


def _prover(position: Position, budget: Budget) -> Prover:
    return Prover(Board(position), _judge(), _proofs(), Meter(budget))


@cache
def _judge() -> Judge:
    return Judge(Weights())


@cache
def _proofs() -> Table:
    return Table(21)  # 32 MiB.


@cache
def _estimates() -> Table:
    return Table(20)
