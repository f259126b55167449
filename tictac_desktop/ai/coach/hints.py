"""A good move, and the most instructive thing that is true of it."""

from collections.abc import Iterator

from tictac_desktop.ai import LEVELS, Solution, Stop, choose_move
from tictac_desktop.ai.budget import Budget
from tictac_desktop.ai.coach import proofs, tactics
from tictac_desktop.ai.coach.results import Hint, Reason
from tictac_desktop.engine import Line, Move, Position, Square


def hint(position: Position, seconds: float = 1.5, stop: Stop | None = None) -> Hint:
    """The top level's move, or one proved better. Raises ValueError for a finished game."""
    if position.outcome is not None:
        raise ValueError("the game is over, so there is no move to hint at")
    if wins := tactics.winning_squares(position):
        return Hint(wins[0], Reason.WINS_NOW)
    legal = position.legal_moves()
    if len(legal) == 1:
        return Hint(legal[0], Reason.ONLY_MOVE)

    budget = Budget(seconds, stop)
    saving = tactics.saving_moves(position)
    proved = None
    if len(saving) == 1:
        move = saving[0]
    else:
        thinking = budget.share(0.65 if position.rules.players == 2 else 1.0)
        move = choose_move(position, LEVELS[-1], thinking.remaining(), stop=stop)
        if saving and move not in saving:
            move = saving[0]
        if position.rules.players == 2:
            move, proved = _check(position, move, budget)

    if isinstance(move, Line):
        return next(_line_reasons(position, move, proved))
    return next(_placement_reasons(position, move, proved))


def _check(position: Position, move: Move, budget: Budget) -> tuple[Move, Hint | None]:
    """`move` or a better one, and what the solver can say for it."""
    solution = proofs.prove(position, budget.share(0.6))
    if solution is None:
        after = proofs.prove(position.play(move), budget)
        won = after is not None and after.winner == position.to_move
        return move, _win(position, move, after) if after and won else None
    best = proofs.best_move(position, solution, move, budget)
    if best is None:
        return move, None
    if solution.winner is None:
        return best[0], Hint(best[0], Reason.HOLDS_DRAW)
    if solution.winner == position.to_move:
        return best[0], _win(position, *best)
    if proofs.is_exact(solution) and best[1] == solution:
        return best[0], Hint(best[0], Reason.HOLDS_OUT)
    return move, None


def _win(position: Position, move: Move, after: Solution) -> Hint:
    return Hint(move, Reason.FORCES_WIN, moves=proofs.distance(position, after))


def _placement_reasons(position: Position, move: Square, proved: Hint | None) -> Iterator[Hint]:
    """What is true of a placement, the most instructive first."""
    rivals = tactics.rivals(position)
    blocks = [Hint(move, Reason.BLOCKS, p) for p in rivals if position.runs_through(move, p)]
    made = tactics.threats_made(position, move, position.to_move)
    threat = Hint(move, Reason.DOUBLE_THREAT if len(made) > 1 else Reason.THREATENS, squares=made)
    # In Line choice a threat is not urgent, since its victim chooses where the next mark goes.
    classic = not position.rules.line_choice
    if classic:
        yield from blocks
        if len(made) > 1:
            yield threat
    if tactics.leaves_no_safe_line(position, move):
        yield Hint(move, Reason.LEAVES_NO_SAFE_LINE, rivals[0])
    if proved and proved.reason is Reason.FORCES_WIN:
        yield proved
    yield from blocks
    if proved and proved.reason is Reason.HOLDS_OUT:
        yield proved
    for rival in rivals:
        if classic and len(tactics.threats_made(position, move, rival)) > 1:
            yield Hint(move, Reason.STOPS_DOUBLE_THREAT, rival)
    if made:
        yield threat
    yield proved or Hint(move, Reason.BEST_GUESS)


def _line_reasons(position: Position, move: Line, proved: Hint | None) -> Iterator[Hint]:
    """What is true of a line choice, the most instructive first."""
    safe, following = tactics.safe_lines(position), position.to_place
    if not safe:
        yield Hint(move, Reason.NO_SAFE_LINE, following)
    if safe == [move]:
        yield Hint(move, Reason.ONLY_SAFE_LINE, following)
    if tactics.leaves_no_safe_line(position, move):
        yield Hint(move, Reason.LEAVES_NO_SAFE_LINE, following)
    if proved and proved.reason is Reason.FORCES_WIN:
        yield proved
    if move in safe and len(safe) < len(position.legal_moves()):
        yield Hint(move, Reason.SAFE_LINE, following)
    yield proved or Hint(move, Reason.BEST_GUESS)
