"""Classic in the window: a card for each usual board."""

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.rules import FREESTYLE
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kinds.in_a_row import InARowUI

_CLUB = "15x15"
_SAMPLES = {
    "3x3": "b2 a3 c3 c1",
    "6x6": "c3 d4 d3 b3 c4 c2 b5 e2 e3",
    "11x11": "f6 g7 g5 e7 f7 f5 h4 e8 h6 d8 i3",
    _CLUB: "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8",
}


class ClassicUI(InARowUI):
    named_by_size = True

    def name(self, rules: Rules) -> str:
        return translate("Names", "Classic")

    def cards(self, usual: Rules) -> dict[str, Card]:
        lines = {
            "3x3": translate("GameCards", "Three in a row, the game everyone knows."),
            "6x6": translate("GameCards", "Four in a row, with room for traps."),
            "11x11": translate("GameCards", "Five in a row, for a real contest."),
            _CLUB: translate("GameCards", "Five in a row, on the clubs’ board."),
        }
        return {
            key: Card(PRESETS[key], key.replace("x", "×"), line, _SAMPLES[key], last=key == _CLUB)
            for key, line in lines.items()
        }

    def card_of(self, rules: Rules) -> str | None:
        """The number of players is no part of a card, and only the clubs' has variants."""
        keys = _SAMPLES if rules.variant == FREESTYLE else [_CLUB]
        board = Rules(rules.columns, rules.rows, rules.target)
        return next((key for key in keys if PRESETS[key] == board), None)

    def help(self) -> str:
        return translate(
            "HelpDialog",
            "Play on any empty square. You need three in a row on 3×3, four on 6×6 and five "
            "on 11×11.",
        )
