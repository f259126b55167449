"""Drop four in the window."""

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI
from tictac_desktop.ui.kinds.boards.drop_four import DropFourBoard


class DropFourUI(KindUI):
    board = DropFourBoard()

    def name(self, rules: Rules) -> str:
        return translate("Names", "Drop four")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Drop them in from the top")
        sample = "c1 d1 d2 e1 c2 b1 c3 d3 e2 c4"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 5)}
