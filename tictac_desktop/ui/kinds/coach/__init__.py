"""What the coach says in each kind of game. A launch does not load it."""

from pkgutil import resolve_name

from tictac_desktop.engine import Rules
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kinds.coach.base import KindCoach


def coach_of(rules: Rules) -> KindCoach:
    coach: type[KindCoach] = resolve_name(f"{__name__}.{ui_of(rules).coach}")
    return coach()
