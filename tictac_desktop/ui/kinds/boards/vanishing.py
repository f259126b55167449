"""Vanishing's board, on which each player's oldest mark is about to go."""

from collections.abc import Sequence

from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.vanishing import next_to_go
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.boards.base import KindBoard, Scenery


class VanishingBoard(KindBoard):
    one_click = ages = True

    def scenery(self, position: Position) -> Scenery:
        """The rival's is pointed out too, since a row that needs it is no threat."""
        oldest = _oldest(position)
        fading = (square for square, mark in oldest.items() if mark == position.to_move)
        return Scenery(fading=tuple(fading), old=tuple(oldest))

    def descriptions(self, position: Position, names: Sequence[str]) -> dict[Move, str]:
        text = translate("Boards", "It vanishes with {player}'s next move.")
        told: dict[Move, str] = {}
        newest = translate("Boards", "It is {player}'s newest mark.")
        for number, square in enumerate(position.moves[-2:], max(0, position.placed - 2)):
            told[square] = newest.format(player=names[number % 2])
        return told | {
            at: text.format(player=names[mark]) for at, mark in _oldest(position).items()
        }

    def overview(self, position: Position, names: Sequence[str]) -> str:
        text, oldest = translate("Boards", "{player}'s {square} goes next."), _oldest(position)
        return " ".join(text.format(player=names[mark], square=at) for at, mark in oldest.items())

    def news(self, position: Position, names: Sequence[str]) -> str:
        before = position.previous
        gone = before and next_to_go(before, before.to_move)
        vanished = translate("Boards", "{square} has vanished.").format(square=gone) if gone else ""
        return f"{vanished} {self.overview(position, names)}".strip()


def _oldest(position: Position) -> dict[Square, int]:
    """The marks that go next, the mover's first."""
    marks = () if position.outcome else (position.to_move, 1 - position.to_move)
    return {square: mark for mark in marks if (square := next_to_go(position, mark))}
