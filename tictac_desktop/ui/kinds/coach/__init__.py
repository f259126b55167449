"""What the coach says in each kind of game, by the kind's id. A launch does not load it."""

from tictac_desktop.engine import Rules
from tictac_desktop.ui.kinds.coach.base import KindCoach
from tictac_desktop.ui.kinds.coach.classic import ClassicCoach
from tictac_desktop.ui.kinds.coach.drop_four import DropFourCoach
from tictac_desktop.ui.kinds.coach.line_choice import LineChoiceCoach
from tictac_desktop.ui.kinds.coach.ultimate import UltimateCoach
from tictac_desktop.ui.kinds.coach.vanishing import VanishingCoach

KINDS: dict[str, KindCoach] = {
    "classic": ClassicCoach(),
    "line-choice": LineChoiceCoach(),
    "ultimate": UltimateCoach(),
    "drop-four": DropFourCoach(),
    "vanishing": VanishingCoach(),
}


def coach_of(rules: Rules) -> KindCoach:
    """A kind with no reasons of its own needs no row."""
    return KINDS.get(rules.kind) or KindCoach()
