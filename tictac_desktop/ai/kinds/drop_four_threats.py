"""The threats of Drop four as its coach reads them. `drop_four_reasons` defines the words."""

from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.kinds.drop_four import above, landings
from tictac_desktop.engine.threats import finishing_squares, threats_made

Squares = tuple[Square, ...]


def urgent(position: Position, mark: int) -> Squares:
    """The threats of `mark` that are within reach."""
    threats = finishing_squares(position, mark)
    return tuple(at for at in landings(position) if at in threats)


def next_up(position: Position, mark: int) -> Squares:
    """The threats of `mark` that one more mark would bring within reach."""
    threats = finishing_squares(position, mark)
    return tuple(at for at in map(above, landings(position)) if at in threats)


def safe_moves(position: Position, mark: int) -> list[Square]:
    """Those after which the rival could not win at once, were `mark` to move."""
    blocks, barred = urgent(position, 1 - mark), next_up(position, 1 - mark)
    moves = () if len(blocks) > 1 else blocks or landings(position)
    return [at for at in moves if above(at) not in barred]


def ready(position: Position, square: Square, mark: int) -> Squares:
    """The threats that `mark` would have within reach after a move on `square`."""
    threats = {*finishing_squares(position, mark), *threats_made(position, square, mark)}
    reach = (above(at) if at == square else at for at in landings(position))
    return tuple(sorted(threats.intersection(reach)))


def trap(position: Position, square: Square, mark: int) -> Squares:
    """The threats, too many to block, that `mark` would have after a move on `square`.

    They are all within reach, or else one is and the other is right above it.
    """
    now = ready(position, square, mark)
    if not now or square not in safe_moves(position, mark):
        return ()
    if len(now) > 1:
        return now
    threats = (*finishing_squares(position, mark), *threats_made(position, square, mark))
    return (now[0], above(now[0])) if above(now[0]) in threats else ()


def is_stack(squares: Squares) -> bool:
    return len(squares) == 2 and above(squares[0]) == squares[1]


def traps(position: Position, mark: int) -> list[Square]:
    """The moves with which `mark` would make a `trap`."""
    return [at for at in landings(position) if trap(position, at, mark)]


def later(position: Position, square: Square, mark: int) -> Squares:
    """The threats that a move on `square` would make out of reach, none just above the rival's."""
    idle = {*ready(position, square, mark), *map(above, finishing_squares(position, 1 - mark))}
    return tuple(at for at in threats_made(position, square, mark) if at not in idle)


def lasting(position: Position, square: Square, mark: int) -> Squares:
    return tuple(at for at in later(position, square, mark) if at.row % 2 == mark)


def step_up(position: Position, move: Square) -> Squares:
    """The threats that the rival would make out of reach, with a mark on top of `move`."""
    after, step = position.play(move), above(move)
    return () if after.refusal(step) else later(after, step, after.to_move)
