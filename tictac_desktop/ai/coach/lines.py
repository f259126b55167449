"""The best move, and the line of best play that follows it."""

import random
from dataclasses import replace

from tictac_desktop.ai.coach import proofs
from tictac_desktop.ai.coach.proofs import Outlook
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.engine.threats import winning_squares

ESTIMATED_MARKS = 6  # Further on than this, a line that leads to no result is a mere guess.


def best_line(position: Position, budget: Budget) -> tuple[Move, ...]:
    """`line_from`, with the most time for the first move: after a proof, the rest is quick."""
    if position.outcome is not None:
        return ()
    share = 0.8 if ai_of(position.rules).within_reach(position) else 0.5
    move, outlook = best_move(position, budget.share(share))
    return move, *line_from(position.play(move), budget, outlook, ESTIMATED_MARKS - 1)


def line_from(
    position: Position, budget: Budget, known: Outlook | None = None, marks: int = ESTIMATED_MARKS
) -> tuple[Move, ...]:
    """Best play to the end where a result is proved or foreseen, and otherwise for `marks` marks.

    The line is cut short if the budget runs out.
    """
    line: list[Move] = []
    horizon, decided = position.placed + marks, False
    furthest = position.placed + len(position.cells)  # A draw need not end, where marks vanish.
    while position.outcome is None and not budget.expired():
        end = horizon
        # An end that only comes into sight further on may follow from the line's own slips.
        if known is not None and (known.proof or known.end) and (decided or len(line) < 2):
            decided = True
            end = max(known.end, position.placed + 1) if known.end else furthest
        if position.placed >= end:
            break
        # Along an exact proof the first moves are the hard ones, and the rest take no time.
        share = 0.8 if known and known.exact else min(0.5, 1.5 / (end - position.placed + 1))
        move, known = best_move(position, budget.share(share), known)
        line.append(move)
        position = position.play(move)
    return tuple(line)


def best_move(
    position: Position, budget: Budget, known: Outlook | None = None
) -> tuple[Move, Outlook | None]:
    """A move in an unfinished game, and the outlook after it; None for three players."""
    if position.rules.players != 2:
        move = (
            ai_of(position.rules)
            .search(position.rules)
            .choose(position, MASTER, budget, random.Random(0))
        )
        return _safe(position, move), None
    outlook = proofs.look(position, budget.share(0.75), known)
    if wins := winning_squares(position):
        return wins[0], Outlook.proved(Proof(position.to_move, position.placed + 1, exact=True))
    if outlook.proof is None:
        assert outlook.move is not None
        return _safe(position, outlook.move), outlook.elsewhere()
    if kept := _keep(position, outlook.proof, budget):
        return kept
    guess = proofs.estimate(position, budget)
    assert guess.move is not None
    doomed = outlook.proof.winner == 1 - position.to_move
    return _safe(position, guess.move), (outlook if doomed else guess).elsewhere()


def _keep(position: Position, proof: Proof, budget: Budget) -> tuple[Move, Outlook] | None:
    """A move that keeps all of `proof`, or failing that its win, however late."""
    aims = [proof]
    if proof.winner == position.to_move:
        aims.append(replace(proof, marks=_most_placed(position), exact=False))
    for aim in aims:
        if move := ai_of(position.rules).for_two().proved_move(position, aim, budget.share(0.85)):
            return move, Outlook.proved(aim)
    return None


def _most_placed(position: Position) -> int:
    return kind_of(position.rules).most_placed(position.rules)


def _safe(position: Position, move: Move) -> Move:
    """However hurried a search was, its move does not lose at once if another would not."""
    saving = ai_of(position.rules).saving_moves(position)
    return saving[0] if saving and move not in saving else move
