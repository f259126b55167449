"""What the computer knows of each kind of game, by the kind's id. Nothing here loads a search."""

from tictac_desktop.ai.kinds.base import KindAI
from tictac_desktop.ai.kinds.classic import ClassicAI
from tictac_desktop.ai.kinds.drop_four import DropFourAI
from tictac_desktop.ai.kinds.line_choice import LineChoiceAI
from tictac_desktop.ai.kinds.ultimate import UltimateAI
from tictac_desktop.ai.kinds.vanishing import VanishingAI
from tictac_desktop.engine import Rules

KINDS: dict[str, KindAI] = {
    "classic": ClassicAI(),
    "line-choice": LineChoiceAI(),
    "ultimate": UltimateAI(),
    "drop-four": DropFourAI(),
    "vanishing": VanishingAI(),
}


def ai_of(rules: Rules) -> KindAI:
    return KINDS[rules.kind]
