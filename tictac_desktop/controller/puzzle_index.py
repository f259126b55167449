"""Which puzzles ship. Unlike reading them, this plays out no position."""

import json
from functools import cache
from typing import Any

from tictac_desktop.assets import resource


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Each puzzle as it is stored, by its id."""
    stored = json.loads(resource("puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    return {entry["id"]: entry for entry in stored}
