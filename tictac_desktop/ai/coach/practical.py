"""The chances of players who see only so far. A win that nobody finds is worth little."""

from tictac_desktop.ai.coach.results import Value
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Position

# By level: how likely a player is to find each further mark of a forced win.
_SIGHT = {1: 0.45, 2: 0.6, 3: 0.7, 4: 0.78, 5: 0.88, 6: 0.97}
_UNMEASURED = 11  # Stands for the length of a win that is not known.


def chances(position: Position, standing: Value, level: int) -> tuple[float, float]:
    """The shares of the game that X and O can expect, from what X's `standing` is."""
    score = standing.score
    if position.outcome is None:
        sight = _SIGHT[level]
        looks = ai_of(position.rules).impression(position)
        if looks is None:
            looks = score * sight
        seen = sight ** ((standing.distance or _UNMEASURED) - 1) if standing.side else 0.0
        score = seen * score + (1 - seen) * looks
    return (1 + score) / 2, (1 - score) / 2
