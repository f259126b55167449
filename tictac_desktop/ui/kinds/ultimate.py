"""Ultimate in the window."""

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI


class UltimateUI(KindUI):
    def name(self, rules: Rules) -> str:
        return translate("Names", "Ultimate")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Nine boards in one")
        sample = "e5 e4 e2 d5 b5 f5 h5 e6 e8 d4 b2"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 4)}
