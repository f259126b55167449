"""Vanishing in the window."""

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI
from tictac_desktop.ui.kinds.boards.vanishing import VanishingBoard


class VanishingUI(KindUI):
    board = VanishingBoard()

    def name(self, rules: Rules) -> str:
        return translate("Names", "Vanishing")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Your oldest mark fades away")
        sample = "b2 a3 c3 a1 a2 c2"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 6)}
