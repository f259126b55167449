"""Play below Master's. The weakest forget that marks vanish, and the rest see only so far."""

import random
from itertools import combinations

from tictac_desktop.ai.core.skill import MASTER, progress, whole
from tictac_desktop.ai.searches.vanishing import table
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.kinds.vanishing import SQUARES, arrangement, completing, marks_of
from tictac_desktop.engine.threats import winning_squares

_WATCHFUL = 0.3  # From this skill on it always looks at the rival's marks.
_MINDFUL = 0.5  # And from this one it always knows which marks go next.
_FURTHEST = 14  # Marks that it sees ahead, just below Master.
# How much likelier it is to put two marks in an open row than not to: at first, and once watchful.
_IDLE, _KEEN = 0.3, 3


def choose(position: Position, skill: float, rng: random.Random) -> Square:
    """It never misses a win at once."""
    if wins := winning_squares(position):
        return wins[0]
    mover, free = position.to_place, position.empty_squares()
    own, theirs = marks_of(position, mover), marks_of(position, 1 - mover)
    watches = rng.random() < progress(skill, 0, _WATCHFUL)
    if watches and rng.random() < progress(skill, 0, _MINDFUL):
        ahead = whole(2 * (_FURTHEST / 2) ** progress(skill, _WATCHFUL, MASTER), rng)
        moves, own = _best_in_sight(position, ahead), own[-1:]
    else:
        moves = _gaps(own, free) or (_gaps(theirs, free) if watches else []) or free
    keen = _IDLE * (_KEEN / _IDLE) ** progress(skill, 0, _WATCHFUL)
    keenness = [keen if any(completing(at, move) in free for at in own) else 1 for move in moves]
    return rng.choices(moves, keenness)[0]


def _gaps(marks: tuple[Square, ...], free: list[Square]) -> list[Square]:
    """Where `marks` would make a run if they all stayed."""
    return [at for at in free if any(completing(*pair) == at for pair in combinations(marks, 2))]


def _best_in_sight(position: Position, ahead: int) -> list[Square]:
    merits = {}
    for after in table.following(arrangement(position)):
        distance = table.distance(after)
        margin = 0 if distance is None else max(0, ahead - distance)
        merits[SQUARES[after[-1]]] = -margin if distance and distance % 2 else margin
    return [move for move, merit in merits.items() if merit == max(merits.values())]
