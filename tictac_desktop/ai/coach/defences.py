"""Lines for a replay, in which the loser defends as a person would.

To a search, all defences that last equally long are alike, and so it may pick one far from the
fight. A learner who sees that believes that the win hangs on a blunder.
"""

from itertools import chain

from tictac_desktop.ai.coach.lines import line_from
from tictac_desktop.ai.coach.proofs import Outlook, wins_within
from tictac_desktop.ai.coach.results import Deed
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Square

Moves = tuple[Move, ...]

_TRIES = 8  # Of the likeliest moves. Those that the winner is about to use come first.
_ASKING_SECONDS = 0.03


def end_of(position: Position, line: Moves) -> Position:
    for move in line:
        position = position.play(move)
    return position


def winner_of(position: Position, line: Moves) -> int | None:
    """None unless `line` goes on to a win."""
    outcome = end_of(position, line).outcome
    return outcome.winner if outcome else None


def well_defended(position: Position, line: Moves, known: Outlook | None, budget: Budget) -> Moves:
    """`line`, with each idle move of the loser's replaced by one that fights as long.

    If it wins nothing, or time runs out, it stops short of any move that is as good as a pass.
    """
    kind, winner = ai_of(position.rules), winner_of(position, line)
    done: Moves = ()
    while line:
        if position.to_move != winner and _is_idle(position, line[0]):
            if winner is not None:
                line = _defended(position, line, known, budget)
            unchecked = winner is None or budget.expired()
            if unchecked and line[0] in kind.far_moves(position):
                break
        done, position, line = (*done, line[0]), position.play(line[0]), line[1:]
    return done


def _is_idle(position: Position, move: Move) -> bool:
    """Whether it is a mark that neither blocks nor threatens."""
    return isinstance(move, Square) and (
        ai_of(position.rules).step(position, move).reason is Deed.PLACES
    )


def _defended(position: Position, line: Moves, known: Outlook | None, budget: Budget) -> Moves:
    """With the most natural first move that holds out as long, or where it may, longer."""
    winner, exact = 1 - position.to_move, known is not None and known.exact
    plan = _marks_of(winner, position, line)
    likely = ai_of(position.rules).likeliest_first(position)[:_TRIES]
    natural = dict.fromkeys([*(move for move in plan if move in likely), *likely, *plan])
    tries = [move for move in natural if not position.refusal(move)]

    def beaten(move: Move, marks: int) -> bool | None:
        return wins_within(position.play(move), winner, marks, budget.slot(_ASKING_SECONDS))

    # Short of an exact proof the winner may dawdle, which flatters the defence.
    sooner = (marks for marks in range(1, len(plan)) if not exact and beaten(line[0], marks))
    lasts = next(sooner, len(plan))
    longer = (move for move in tries if not exact and beaten(move, lasts) is False)
    unrefuted = (False,) if exact else (False, None)
    as_long = (move for move in tries if move == line[0] or beaten(move, lasts - 1) in unrefuted)
    for move in chain(longer, as_long):
        if move == line[0]:
            break
        rest = line_from(after := position.play(move), budget.share(0.5), known)
        if winner_of(after, rest) == winner:
            return move, *rest
    return line


def _marks_of(player: int, position: Position, line: Moves) -> list[Move]:
    marks: list[Move] = []
    for move in line:
        if position.to_move == player and isinstance(move, Square):
            marks.append(move)
        position = position.play(move)
    return marks
