"""What a move in Ultimate does that a child can see: in its own board, and where it sends."""

from functools import lru_cache
from typing import NamedTuple

from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.ultimate import (
    in_play,
    open_rows,
    owners,
    small_board_of,
    taking_squares,
)
from tictac_desktop.engine.threats import winning_squares


class Effect(NamedTuple):
    """`gifts`, `needed`, `exposed` and `fatal` are squares that the rival can play next."""

    square: Square
    takes: bool  # It wins its small board.
    saves: bool  # The rival would have won the small board on this square.
    boards: tuple[int, ...]  # In which the rival may play next.
    gifts: tuple[Square, ...]  # They win a board that can be one of the rival's three in a row.
    needed: tuple[Square, ...]  # The gifts that make two of such a row, or all three.
    exposed: tuple[Square, ...]  # The mover would win a small board on them.
    fatal: tuple[Square, ...]  # They win the game.

    @property
    def frees(self) -> bool:
        return len(self.boards) > 1


@lru_cache(maxsize=256)
def effect_of(position: Position, move: Move) -> Effect:
    assert isinstance(move, Square)
    mover, rival, after = position.to_move, 1 - position.to_move, position.play(move)
    boards, owned = () if after.outcome else in_play(after), owners(after)
    offered = taking_squares(after, rival, boards)
    rows = open_rows(after, rival) if offered else []
    begun = [row for row in rows if any(owned[small] == rival for small in row)]
    gifts, needed = (
        tuple(at for at in offered if any(small_board_of(at) in row for row in among))
        for among in (rows, begun)
    )
    return Effect(
        move,
        takes=owned[small_board_of(move)] == mover,
        saves=move in taking_squares(position, rival, [small_board_of(move)]),
        boards=boards,
        gifts=gifts,
        needed=needed,
        exposed=tuple(taking_squares(after, mover, boards)),
        fatal=tuple(winning_squares(after)),
    )


def makes_a_pair(position: Position, move: Move) -> tuple[Square, ...]:
    """The squares on which `move` gets ready to win its small board, if none was ready before."""
    assert isinstance(move, Square)
    mover, small = position.to_move, [small_board_of(move)]
    if taking_squares(position, mover, small):
        return ()
    return tuple(taking_squares(position.play(move), mover, small))


def counts_for(position: Position, square: Square, mark: int) -> bool:
    """Whether the small board of `square` can still be one of `mark`'s three in a row."""
    return any(small_board_of(square) in row for row in open_rows(position, mark))


def corners(position: Position, move: Move) -> bool:
    """Whether the mover can win the game after every answer to `move`."""
    after = position.play(move)
    answers = after.legal_moves()
    return bool(answers) and all(winning_squares(after.play(answer)) for answer in answers)
