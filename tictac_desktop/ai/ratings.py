"""Each game's ladder of opponents, and their ratings. Nothing here loads a search.

`python -m tools.make_ladders` spaces the rungs, measures them and writes the tables: one for
each preset, and one of drawn boards for each kind.
"""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tictac_desktop.assets import read_table, resource
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.players import MAX_LEVEL

VERSION = 1
MAX_STARS = 3


class Rung(NamedTuple):
    """One strength of one robot."""

    level: int
    stars: int
    rating: int
    skill: float  # What the search is given.
    unbeatable: bool = False  # A draw is the best that anyone can get against it.


@lru_cache(maxsize=32)
def ladder(rules: Rules) -> tuple[Rung, ...]:
    """The opponents that can be told apart, weakest first. Every level has its three stars."""
    *lower, top = _rungs(_nearest_preset(rules))
    return (*lower, top._replace(unbeatable=_is_proved_draw(rules)))


def borrowed_from(rules: Rules) -> str | None:
    """The name of the preset whose ladder `rules` borrow, or None if they have their own."""
    name = _nearest_preset(rules)
    return None if PRESETS[name] == rules else name


def rung_of(rules: Rules, level: int, stars: int = MAX_STARS) -> Rung:
    """The rung that plays for `level` and `stars`: if they have none, the level's weakest.

    Raises ValueError if either is out of range.
    """
    for name, value, most in ("level", level, MAX_LEVEL), ("stars", stars, MAX_STARS):
        if type(value) is not int or not 1 <= value <= most:
            raise ValueError(f"{name} must be a whole number from 1 to {most}, not {value!r}")
    return next(rung for rung in ladder(rules) if (rung.level, rung.stars) >= (level, stars))


def even_rung(rules: Rules, rating: float) -> Rung:
    """The rung that should give the most even game to `rating`; of two, the easier."""
    return min(ladder(rules), key=lambda rung: abs(rung.rating - rating))


def level_ratings(rules: Rules) -> tuple[int, ...]:
    """Those of the levels at three stars, from level 1 up."""
    return tuple(rung.rating for rung in ladder(rules) if rung.stars == MAX_STARS)


def ladder_path(preset: str) -> Path:
    return resource("ai", "ladders", f"{preset}.json")


def draws_path(kind: str) -> Path:
    return resource("ai", "draws", f"{kind}.json")


def _nearest_preset(rules: Rules) -> str:
    def distance(name: str) -> tuple[bool, bool, int, float]:
        preset = PRESETS[name]
        return (
            preset.players != rules.players,
            preset.kind != rules.kind,
            abs(preset.target - rules.target),
            abs(math.log(preset.columns * preset.rows / (rules.columns * rules.rows))),
        )

    return next(name for name in sorted(PRESETS, key=distance) if _rungs(name))


def _is_proved_draw(rules: Rules) -> bool:
    # A board is listed once, with its longer side first.
    sides = sorted((rules.columns, rules.rows), reverse=True)
    return rules.players == 2 and [*sides, rules.target] in _draws(rules.kind)


@cache
def _rungs(preset: str) -> list[Rung]:
    """Empty until the preset has been measured."""
    path = ladder_path(preset)
    return [Rung(*rung) for rung in read_table(path, VERSION)["rungs"]] if path.exists() else []


@cache
def _draws(kind: str) -> list[list[int]]:
    path = draws_path(kind)
    return read_table(path, VERSION)["boards"] if path.exists() else []
