"""Ultimate in the window."""

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI
from tictac_desktop.ui.kinds.boards.ultimate import UltimateBoard


class UltimateUI(KindUI):
    board = UltimateBoard()

    def name(self, rules: Rules) -> str:
        return translate("Names", "Ultimate")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Nine boards in one")
        sample = "c1 h2 f4 g1 c3 h8 e5 f6 i7 i3 g7 a2 c5 h5 d6 c9 i9 h7 f3"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 4)}
