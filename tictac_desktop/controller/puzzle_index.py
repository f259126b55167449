"""Which puzzles ship. Unlike reading them, this plays out no position."""

import json
from functools import cache
from typing import Any

from tictac_desktop.assets import resource


@cache
def _stored() -> Any:
    return json.loads(resource("puzzles.json").read_text(encoding="utf-8"))


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Each puzzle as it is stored, by its id."""
    return {entry["id"]: entry for entry in _stored()["puzzles"]}


def following(lesson: str) -> tuple[str, ...]:
    """The ids of the puzzles on the idea of `lesson`."""
    return tuple(_stored()["chapters"].get(lesson, ()))
