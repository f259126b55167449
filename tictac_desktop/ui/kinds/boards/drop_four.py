"""Drop four's board, which stands upright."""

from collections.abc import Sequence

from tictac_desktop.engine import Axis, Line, Move, Position
from tictac_desktop.engine.kinds.drop_four import landing
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.boards.base import KindBoard


class DropFourBoard(KindBoard):
    upright, one_click = True, True

    def descriptions(self, position: Position, names: Sequence[str]) -> dict[Move, str]:
        said: dict[Move, str] = {}
        for column in () if position.outcome else range(position.rules.columns):
            line, lands = Line(Axis.COLUMN, column), landing(position, column)
            if lands is None:
                text = translate("Boards", "This column is full.")
            else:
                text = translate("Boards", "A piece lands on {square}.").format(square=lands)
            said |= dict.fromkeys((line, *position.rules.squares(line)), text)
        return said
