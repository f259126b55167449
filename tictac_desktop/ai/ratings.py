"""How strong the computer's levels are, on the scale of people's ratings."""

from tictac_desktop.engine import Rules

_CHOSEN = (600, 800, 1000, 1200, 1400, 1600)


def level_ratings(rules: Rules) -> tuple[int, ...]:
    """From level 1 up. They are chosen, not measured, and so are alike under all rules."""
    return _CHOSEN
