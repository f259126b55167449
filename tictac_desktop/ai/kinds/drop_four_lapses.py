"""What is wrong with a move in Drop four, and not with a better one."""

from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import Idea, Lapse
from tictac_desktop.ai.kinds import drop_four_threats as threats
from tictac_desktop.ai.kinds.drop_four_reasons import DropLapse
from tictac_desktop.ai.kinds.in_a_row import blows, open_runs
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.drop_four import DropCause, above
from tictac_desktop.engine.threats import finishing_squares, threats_made, why_ended


def attack(position: Position, line: Sequence[Move], winner: int) -> Idea | None:
    """How `winner`, who is to move, wins in `line`, if that can be seen from here."""
    struck = list(blows(position, line, winner))
    if position.to_move != winner or not struck:
        return None
    key, (last, end) = struck[0][0], struck[-1]
    if threats.trap(position, key, winner):
        return _trap(position, key)
    if end.outcome is None or end.outcome.winner != winner or len(struck) == 1:
        return None
    if all(threats.urgent(after, winner) for _, after in struck[:-1]):
        return Idea(Lapse.RUN_OF_THREATS, winner, tuple(at for at, _ in struck), key=key)
    why = why_ended(end)
    if (
        why
        and why.cause is DropCause.NO_SAFE_COLUMN
        and last in finishing_squares(position, winner)
    ):
        return Idea(DropLapse.SQUEEZE, winner, (last,))
    return None


def plain(position: Position, played: Square, better: Square) -> Iterator[Idea]:
    """The most telling first."""
    player, rival = position.to_move, 1 - position.to_move
    after, instead = position.play(played), position.play(better)
    if not _both_safe(position, played, better) or threats.trap(position, played, player):
        return
    if threats.trap(position, better, player):
        yield _trap(position, better)
    if (keys := threats.traps(after, rival)) and not threats.traps(instead, rival):
        yield _trap(after, keys[0])
    own = threats.next_up(position, player)
    if above(played) in own and above(better) not in own:
        yield Idea(DropLapse.SPOILED, player, (above(played),), key=above(played))


def slight(position: Position, played: Square, better: Square) -> Iterator[Idea]:
    """The most telling first."""
    player, rival = position.to_move, 1 - position.to_move
    after, instead, step = position.play(played), position.play(better), above(played)
    if not _both_safe(position, played, better):
        return
    replies, others = threats.safe_moves(after, rival), threats.safe_moves(instead, rival)
    squares = threats.lasting(position, better, player)
    if squares and not threats.lasting(position, played, player):
        yield Idea(DropLapse.LASTING_THREAT, player, squares, key=better)
    spared = {at for reply in others for at in threats.lasting(instead, reply, rival)}
    for reply in replies:
        if squares := tuple(at for at in threats.lasting(after, reply, rival) if at not in spared):
            yield Idea(DropLapse.LASTING_THREAT, rival, squares, key=reply)
    if step in replies and (squares := threats.step_up(position, played)):
        yield Idea(DropLapse.GAVE_STEP, rival, squares, key=step)
    made = threats_made(position, played, player)
    if len(made) == 1 and [*made] == replies and not threats.ready(position, better, player):
        yield Idea(DropLapse.HASTY_THREAT, player, made, key=made[0])
    if not made and (squares := threats.later(position, better, player)):
        yield Idea(DropLapse.THREAT, player, squares, key=better)
    if better in replies and (squares := threats.later(after, better, rival)):
        yield Idea(DropLapse.THREAT, rival, squares, key=better)
    if step in replies:
        counts = _lift(after, played), _lift(instead, better)
        if counts[0] > max(2 * counts[1], len(open_runs(position, played, player))):
            yield Idea(DropLapse.LIFTED, rival, (step,), counts=counts, key=step)


def _trap(position: Position, key: Square) -> Idea:
    squares = threats.trap(position, key, position.to_move)
    reason = DropLapse.STACK if threats.is_stack(squares) else Lapse.FORK
    return Idea(reason, position.to_move, squares, key=key)


def _both_safe(position: Position, played: Square, better: Square) -> bool:
    """And neither passes over a win."""
    safe = threats.safe_moves(position, position.to_move)
    return {played, better} <= {*safe} and not threats.urgent(position, position.to_move)


def _lift(after: Position, move: Square) -> int:
    """In how many runs the rival's mark on top of `move` would be."""
    return len(open_runs(after, above(move), after.to_move))
