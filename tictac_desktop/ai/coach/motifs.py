"""Names the idea in a line, or behind a mistake, so that it can be put into words."""

from collections.abc import Sequence

from tictac_desktop.ai.coach.results import Idea, Motif
from tictac_desktop.ai.coach.tactics import distance
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import finishing_squares, gaps, threats_made

_FAR = 3  # A mark this far from every other has left the fight.


def winning_idea(position: Position, line: Sequence[Move], winner: int) -> Idea:
    """How `winner` wins in `line`, with the square of the first blow. It need not reach the end."""
    blows: list[Square] = []
    forcing, forked = True, False
    for move in line:
        attacking, position = position.to_move == winner, position.play(move)
        if attacking and isinstance(move, Square):
            blows.append(move)
            finishes = finishing_squares(position, winner)
            forcing &= position.outcome is not None or bool(finishes)
            forked |= len(finishes) > 1
    won = position.outcome is not None and position.outcome.winner == winner
    if won and len(blows) == 1:
        motif = Motif.FINISH
    elif position.rules.line_choice:
        motif = Motif.NO_SAFE_LINE
    elif won and forcing:
        # In renju one four is enough, if its block is forbidden.
        motif = Motif.FORK if len(blows) == 2 and forked else Motif.FOURS
    else:
        motif = Motif.THREATS
    return Idea(motif, winner, tuple(blows[:1]))


def plain_lapse(position: Position, played: Move, better: Move) -> Idea | None:
    """What is seen to be wrong with a placement of two-player Classic, with no line to follow."""
    if position.rules.line_choice or not isinstance(played, Square):
        return None
    rival, after = 1 - position.to_move, position.play(played)
    if forks(position, rival):
        if left := forks(after, rival):
            return (
                None
                if finishing_squares(after, position.to_move)
                else Idea(Motif.FORK, rival, left)
            )
        if not forks(position.play(better), rival):
            return Idea(Motif.WRONG_BLOCK, rival, forks(position, rival))
    marked = [square for square in position.rules.squares() if position.mark_at(square) is not None]
    if marked and all(distance(played, square) >= _FAR for square in marked):
        return Idea(Motif.FAR_AWAY, position.to_move, (played,))
    return None


def forks(position: Position, player: int) -> tuple[Square, ...]:
    """The squares on which `player` would make two finishing squares at once."""
    near = gaps(position, player, 2)
    return tuple(square for square in near if len(threats_made(position, square, player)) > 1)
