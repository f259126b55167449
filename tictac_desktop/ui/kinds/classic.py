"""Classic in the window: a card for each usual target."""

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.causes import Why
from tictac_desktop.engine.kinds.classic import ClassicCause
from tictac_desktop.engine.rules import FREESTYLE
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kinds.in_a_row import InARowUI

_FIVE, _CLUB = "11x11", "15x15"
_SAMPLES = {
    "3x3": "b2 a3 c3 c1",
    "6x6": "c3 d4 d3 b3 c4 c2 b5 e2 e3",
    _FIVE: "f6 g7 g5 e7 f7 f5 h4 e8 h6 d8 i3",
}


class ClassicUI(InARowUI):
    coach, icon = "classic:ClassicCoach", "hash"
    named_by_size = True

    def name(self, rules: Rules) -> str:
        return translate("Names", "Classic")

    def cards(self, usual: Rules) -> dict[str, Card]:
        five = translate("GameCards", "Five in a row")
        words = {
            "3x3": ("3×3", translate("GameCards", "The one everyone knows"), 0),
            "6x6": ("6×6", translate("GameCards", "Four in a row, with traps"), 2),
            _FIVE: (five, translate("GameCards", "11×11, or 15×15 as clubs play"), 3),
        }
        return {
            key: Card(PRESETS[key], title, line, _SAMPLES[key], place)
            for key, (title, line, place) in words.items()
        }

    def card_of(self, rules: Rules) -> str | None:
        """The number of players is no part of a card, and only the clubs' board has variants."""
        board = Rules(rules.columns, rules.rows, rules.target)
        if board == PRESETS[_CLUB]:
            return _FIVE
        keys = _SAMPLES if rules.variant == FREESTYLE else []
        return next((key for key in keys if PRESETS[key] == board), None)

    def boards(self, rules: Rules) -> list[Rules]:
        return [PRESETS[_FIVE], PRESETS[_CLUB]] if self.card_of(rules) == _FIVE else []

    def topic(self, rules: Rules) -> str:
        return "five-in-a-row" if rules.target == PRESETS[_FIVE].target else rules.kind

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is ClassicCause.FORBIDDEN_BLOCK and why.squares:
            return (
                translate("Reasons", "{player} was not allowed to block"),
                translate(
                    "Reasons", "The rules kept {player} off {square}, so {winner} won there."
                ),
            )
        return super().reason(why)
