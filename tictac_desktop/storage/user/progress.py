"""Training as a JSON file: `progress.json` of old, and what waits for the history today."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.errors import NewerVersion, ignore
from tictac_desktop.storage.formats.common.decoding import read_json
from tictac_desktop.storage.training import (
    MAX_STARS,
    UNCLAIMED,
    Training,
    read_day,
    read_mistake,
    read_stars,
)
from tictac_desktop.storage.validators import JsonObject, T
from tictac_desktop.storage.versions import latest, migrate, version_of


def _add_players(content: JsonObject) -> JsonObject:
    """Version 1 did not say whose progress it was. It stays at the top level, unclaimed."""
    return {"players": {}} | content


MIGRATIONS = (_add_players,)


class Progress(NamedTuple):
    players: dict[str, Training]
    whole: bool  # False if anything had to be left out.


def dumps(players: Mapping[str, Training]) -> str:
    return json.dumps({"version": latest(MIGRATIONS), "players": to_json(players)})


def read(data: bytes) -> Progress:
    """A bad value costs only itself. Raises NewerVersion."""
    content, fault = read_json(data, ignore)
    reader = _Reader(whole=fault is None)
    try:
        content = migrate(content, version_of(content, MIGRATIONS), MIGRATIONS)
    except NewerVersion:
        raise
    except ValueError:
        reader.whole = False
    players = {
        learner.strip().lower(): reader.training(reader.members(each))
        for learner, each in reader.members(content.get("players", {})).items()
    }
    # Nobody counted wrong tries then, so each of those puzzles has every star.
    solved = dict.fromkeys(reader.items(content.get("puzzles", []), _puzzle), MAX_STARS)
    unclaimed = Training(reader.items(content.get("lessons", []), check.text), solved)
    players[UNCLAIMED] = players.get(UNCLAIMED, Training()).joined(unclaimed)
    return Progress({learner: each for learner, each in players.items() if each}, reader.whole)


def _puzzle(value: object) -> str:
    return check.identifier(check.text(value).strip())


class _Reader:
    def __init__(self, whole: bool) -> None:
        self.whole = whole

    def training(self, found: JsonObject) -> Training:
        stars = list(self.members(found.get("stars", {})).items())
        return Training(
            self.items(found.get("lessons", []), check.text),
            dict(self._good(stars, lambda pair: (_puzzle(pair[0]), read_stars(pair[1])))),
            self.items(found.get("mistakes", []), read_mistake),
            self.items(found.get("days", []), read_day),
        )

    def members(self, value: object) -> JsonObject:
        return next(iter(self._good([value], check.json_object)), {})

    def items(self, value: object, read: check.Validator[T]) -> tuple[T, ...]:
        self.whole &= isinstance(value, list)
        return self._good(value if isinstance(value, list) else [], read)

    def _good(self, values: list[Any], read: Callable[[Any], T]) -> tuple[T, ...]:
        good = []
        for value in values:
            try:
                good.append(read(value))
            except ValueError:
                self.whole = False
        return tuple(good)
