"""How the window presents each kind of game, by the kind's id."""

from tictac_desktop.engine import Rules
from tictac_desktop.ui.kinds.base import KindUI
from tictac_desktop.ui.kinds.classic import ClassicUI
from tictac_desktop.ui.kinds.drop_four import DropFourUI
from tictac_desktop.ui.kinds.line_choice import LineChoiceUI
from tictac_desktop.ui.kinds.ultimate import UltimateUI
from tictac_desktop.ui.kinds.vanishing import VanishingUI

KINDS: dict[str, KindUI] = {
    "classic": ClassicUI(),
    "line-choice": LineChoiceUI(),
    "ultimate": UltimateUI(),
    "drop-four": DropFourUI(),
    "vanishing": VanishingUI(),
}


def ui_of(rules: Rules) -> KindUI:
    return KINDS[rules.kind]
