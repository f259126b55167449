"""Ultimate's board: nine blocks, which are in play, won or drawn."""

from collections.abc import Iterable, Sequence

from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.ultimate import (
    DRAWN,
    ROWS_OF_THREE,
    in_play,
    owners,
    owners_in,
    small_board_of,
    squares_of,
    taking_squares,
)
from tictac_desktop.engine.threats import finishing_squares, winning_squares
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.boards.base import Block, KindBoard, Scenery

_BLOCKS = tuple(Block(small % 3, small // 3) for small in range(9))
_READING_ORDER = (6, 7, 8, 3, 4, 5, 0, 1, 2)


class UltimateBoard(KindBoard):
    block, one_click = 3, False

    def scenery(self, position: Position) -> Scenery:
        scenery, lit = super().scenery(position), _blocks(in_play(position))
        resting = tuple(block for block in _BLOCKS if block not in (*lit, *scenery.closed))
        return scenery if position.outcome else scenery._replace(in_play=lit, resting=resting)

    def scenery_of_marks(self, cells: bytes) -> Scenery:
        owned = owners_in(cells)
        won = {small: mark for small, mark in enumerate(owned) if mark not in (None, DRAWN)}
        rows = (row for row in ROWS_OF_THREE if row[0] in won)
        return Scenery(
            won=tuple((_BLOCKS[small], mark or 0) for small, mark in won.items()),
            drawn=_blocks(small for small, mark in enumerate(owned) if mark == DRAWN),
            runs=tuple(_blocks(row) for row in rows if len({owned[small] for small in row}) == 1),
        )

    def lesser_threats(self, position: Position, mark: int) -> dict[Square, str]:
        text = translate("Boards", "{player} would win this small board here.")
        return {} if position.outcome else dict.fromkeys(taking_squares(position, mark), text)

    def unsafe_squares(self, position: Position) -> list[Square]:
        if not finishing_squares(position, 1 - position.to_move):
            return []
        squares = (move for move in position.legal_moves() if isinstance(move, Square))
        return [square for square in squares if winning_squares(position.play(square))]

    def descriptions(self, position: Position, names: Sequence[str]) -> dict[Move, str]:
        said: dict[Move, str] = {}
        for small in range(9):
            said |= dict.fromkeys(squares_of(small), _state(position, small, names))
        for move in position.legal_moves():
            assert isinstance(move, Square)
            said[move] += " " + _sending(position, move, names[1 - position.to_move])
        return said

    def overview(self, position: Position, names: Sequence[str]) -> str:
        return " ".join(_state(position, small, names) for small in _READING_ORDER)

    def news(self, position: Position, names: Sequence[str]) -> str:
        last = position.last_move
        if isinstance(last, Square) and owners(position)[small_board_of(last)] is not None:
            return _state(position, small_board_of(last), names)
        return ""


def board_name(small: int) -> str:
    return (
        translate("Boards", "bottom left"),
        translate("Boards", "bottom middle"),
        translate("Boards", "bottom right"),
        translate("Boards", "middle left"),
        translate("Boards", "centre"),
        translate("Boards", "middle right"),
        translate("Boards", "top left"),
        translate("Boards", "top middle"),
        translate("Boards", "top right"),
    )[small]


def _blocks(smalls: Iterable[int]) -> tuple[Block, ...]:
    return tuple(_BLOCKS[small] for small in smalls)


def _state(position: Position, small: int, names: Sequence[str]) -> str:
    owner, name = owners(position)[small], board_name(small)
    if owner == DRAWN:
        return translate("Boards", "The {place} board is drawn.").format(place=name)
    if owner is not None:
        text = translate("Boards", "{player} has won the {place} board.")
        return text.format(player=names[owner], place=name)
    if position.outcome is None and small in in_play(position):
        return translate("Boards", "The {place} board is in play.").format(place=name)
    return translate("Boards", "The {place} board is not in play.").format(place=name)


def _sending(position: Position, square: Square, rival: str) -> str:
    after = position.play(square)
    if after.outcome is not None:
        return translate("Boards", "Ends the game.")
    if len(boards := in_play(after)) > 1:
        return translate("Boards", "Lets {player} play in any open board.").format(player=rival)
    text = translate("Boards", "Sends {player} to the {place} board.")
    return text.format(player=rival, place=board_name(boards[0]))
