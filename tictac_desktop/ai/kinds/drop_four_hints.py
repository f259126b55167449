"""What is true of a good move in Drop four."""

from collections.abc import Iterator

from tictac_desktop.ai.core.reasons import Hint, Reason
from tictac_desktop.ai.kinds import drop_four_threats as threats
from tictac_desktop.ai.kinds.drop_four_reasons import DropReason
from tictac_desktop.ai.kinds.in_a_row import blocks, open_runs
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.kinds.drop_four import above, landings
from tictac_desktop.engine.threats import threats_made

_IN_SIGHT = 4  # Moves. That a longer win exists gives a player nothing to look for.


def hints(position: Position, move: Square, proved: Hint | None) -> Iterator[Hint]:
    """The most instructive first."""
    player, rival = position.to_move, 1 - position.to_move
    safe = threats.safe_moves(position, player)
    blocked = blocks(position, move)
    yield from blocked
    if blocked or move not in safe:
        return
    if squares := threats.trap(position, move, player):
        reason = DropReason.STACKS if threats.is_stack(squares) else Reason.DOUBLE_THREAT
        yield Hint(move, reason, squares=squares)
    if safe == [move]:
        yield Hint(move, DropReason.ONLY_SAFE_COLUMN, rival)
    if proved and proved.reason is Reason.FORCES_WIN and 0 < (proved.moves or 0) <= _IN_SIGHT:
        yield proved
    forcing = threats.ready(position, move, player)
    if threats.traps(position, rival) and not (
        forcing or threats.traps(position.play(move), rival)
    ):
        yield Hint(move, DropReason.STOPS_TRAP, rival)
    if squares := threats.lasting(position, move, player):
        yield Hint(move, DropReason.LASTING_THREAT, squares=squares)
    if forcing:
        yield Hint(move, Reason.THREATENS, squares=forcing)
    if squares := threats.later(position, move, player):
        yield Hint(move, DropReason.LATER_THREAT, squares=squares)
    if squares := threats.later(position, move, rival):
        yield Hint(move, DropReason.TAKES_THEIR_SQUARE, rival, squares)
    yield from _quiet(position, move)


def _quiet(position: Position, move: Square) -> Iterator[Hint]:
    """For a safe move that neither makes a threat nor stops one."""
    player, rival = position.to_move, 1 - position.to_move
    others = [at for at in landings(position) if at != move]
    if (squares := threats.next_up(position, player)) and above(move) not in squares:
        yield Hint(move, DropReason.KEEPS_THREAT, rival, squares)
    if squares := threats.next_up(position, rival):
        yield Hint(move, DropReason.SAFE_COLUMN, rival, squares)
    runs = open_runs(position, move, player)
    if runs and all(len(open_runs(position, at, player)) <= len(runs) for at in others):
        yield Hint(move, DropReason.MOST_ROOM)
    steps = tuple(above(at) for at in others if threats.step_up(position, at))
    full = not position.rules.on_board(above(move))
    if steps and (full or not threats_made(position.play(move), above(move), rival)):
        yield Hint(move, DropReason.GIVES_NO_STEP, rival, steps)
    own, theirs = (
        max(each, key=len, default=()) for each in (runs, open_runs(position, move, rival))
    )
    if len(theirs) > len(own):
        yield Hint(move, DropReason.CROWDS, rival, theirs)
    if own:
        yield Hint(move, DropReason.BUILDS, squares=own)
