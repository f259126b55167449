"""Every setting, defined once: its name, its default, and how a stored value is checked."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import MAX_GOAL, MAX_PLAYERS, Rotation
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.storage.codecs import read_clock, read_rules
from tictac_desktop.storage.user.values import stored
from tictac_desktop.storage.validators import (
    JsonObject,
    dict_of,
    flag,
    list_of,
    number,
    one_of,
    or_none,
    text,
)
from tictac_desktop.storage.versions import Migration

THEMES = ("system", "light", "dark", "contrast", "light contrast")
LANGUAGES = ("system", "en", "de", "es", "fr")
MOST_THOUGHT = 120  # Seconds a move.
ENGINE = "engine "  # Before a name, in `table`.
ANIMAL = "guest "  # Before a guest's face, in `table`.
MY_LEVEL = "my level"  # In `table`: the robot that suits the people.
ROBOT = "robot "  # In `table`, before the level and the stars of one below its full strength.
TEXT_SIZES = (100, 125, 150)  # Percent.


class Placing(StrEnum):
    """What a click on a square does."""

    AUTOMATIC = "automatic"  # As suits the game.
    ONE_CLICK = "one-click"
    CONFIRM = "confirm"  # It selects, and Place confirms.


def _colour(value: object) -> str:
    if not re.fullmatch("(#[0-9a-fA-F]{6})?", text(value)):
        raise ValueError(value)
    return text(value).lower()


def _place(value: object) -> str | int:
    return value if isinstance(value, str) else number(1, MAX_LEVEL)(value)


def _rotation(value: object) -> Rotation:
    return Rotation(text(value))


def _placing(value: object) -> Placing:
    return Placing(text(value))


def _seat_names(old: JsonObject) -> JsonObject:
    """Version 1 had a name and a level for each of three seats, and no saved people."""
    new = {key: value for key, value in old.items() if key != "levels"}
    names = list_of(text, 3)(old.get("names", ["", "", ""]))
    levels = list_of(or_none(number(1, MAX_LEVEL)), 3)(old.get("levels", [None] * 3))
    players = read_rules(old["rules"]).players if "rules" in old else 2
    places = [level or name for name, level in zip(names, levels, strict=True)][:players]
    new["names"] = [name for name in names if name.strip()]
    new["table"] = [place for place in places if str(place).strip()]
    return new


def _three_placings(old: JsonObject) -> JsonObject:
    """Version 2 had a switch. It was on by default, so only off was surely someone's choice."""
    new = dict(old)
    confirm = new.pop("confirm_moves", True)
    try:
        new["placing"] = (Placing.AUTOMATIC if flag(confirm) else Placing.ONE_CLICK).value
    except ValueError:
        new["placing"] = None  # Reported as any damaged value is, while the others are kept.
    return new


def _no_lesson_flag(old: JsonObject) -> JsonObject:
    """Version 3 noted that one game had been tried. The history tells that of every game."""
    return {key: value for key, value in old.items() if key != "lessons_offered"}


class _Programs(dict[str, str]):
    """Version 1.1 saved engines' names back in lower case, while games kept the capitals."""

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(name, super().get(name.lower(), default))


@dataclass(frozen=True)
class Settings:
    MIGRATIONS: ClassVar[tuple[Migration, ...]] = (_seat_names, _three_placings, _no_lesson_flag)

    theme: str = stored("system", one_of(THEMES))
    board_look: str = stored("toy", text)  # A table of the window's, which knows their names.
    language: str = stored("system", one_of(LANGUAGES))
    text_size: int = stored(TEXT_SIZES[0], number(TEXT_SIZES[0], TEXT_SIZES[-1]))
    # For the first, second and third guest. Empty means the theme's own.
    colours: tuple[str, ...] = stored(("", "", ""), list_of(_colour, 3))
    placing: Placing = stored(Placing.AUTOMATIC, _placing)  # noqa: RUF009
    animations: bool = stored(True, flag)
    move_numbers: bool = stored(False, flag)
    sound: bool = stored(True, flag)
    volume: int = stored(50, number(0, 100))
    show_threats: bool = stored(False, flag)
    # Newcomers who turned off the threats of their first games, by their keys in the history.
    no_threats_for: tuple[str, ...] = stored((), list_of(text))
    master_seconds: int = stored(2, number(1, MOST_THOUGHT))  # For outside engines too.
    # Each engine's program, by its name. This is the only place that names a program to run.
    engines: dict[str, str] = stored({}, dict_of(text))  # noqa: RUF009
    moves_shown: bool = stored(False, flag)

    # The last choice at Home. Each place at the table is a saved person's id, a robot or an engine,
    # or a guest. More guests fill any seats that are left.
    table: tuple[str | int, ...] = stored((), list_of(_place))
    starter: int = stored(0, number(0, MAX_PLAYERS - 1))
    rules: Rules = stored(PRESETS["3x3"], read_rules)  # noqa: RUF009
    goal: int | None = stored(None, or_none(number(1, MAX_GOAL)))
    rotation: Rotation = stored(Rotation.WINNER_STAYS, _rotation)  # noqa: RUF009
    even_start: bool = stored(False, flag)
    swap2: bool = stored(False, flag)
    clock: TimeControl | None = stored(None, or_none(read_clock))  # noqa: RUF009
    # From version 1, until they are made saved people. Meanwhile `table` has them for ids.
    names: tuple[str, ...] = stored((), list_of(text))

    geometry: str = stored("", text)
    recent_files: tuple[str, ...] = stored((), list_of(text))
    learner: str | None = stored(None, or_none(text))  # A saved person's id; empty for a guest.
    ladder_game: str = stored("", text)  # The name of a preset.

    def __post_init__(self) -> None:
        """An engine whose name has lost its capitals gets them back from `table`."""
        seated = (str(each) for each in self.table if str(each).startswith(ENGINE))
        names = {each.removeprefix(ENGINE) for each in seated} - self.engines.keys()
        spelt = {name.lower(): name for name in names}
        programs = _Programs((spelt.get(name, name), path) for name, path in self.engines.items())
        object.__setattr__(self, "engines", programs)


@dataclass(frozen=True)
class OpenFile:
    """The file that the game on the board belongs to, if `path` is not empty."""

    path: str = stored("", text)
    game: str = stored("", text)  # The id of that game.
    native: bool = stored(False, flag)
    digest: str = stored("", text)  # Of the game, when it was read or saved.
    stamp: str = stored("", text)  # Of the file, at that time.
