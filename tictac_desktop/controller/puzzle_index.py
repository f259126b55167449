"""Which puzzles ship, and which is today's. Unlike reading them, this plays out no position."""

import json
import random
from datetime import date
from functools import cache
from typing import Any

from tictac_desktop.assets import resource

_DAILY_LENGTHS = range(2, 5)  # Worth a thought, and within a family's reach.


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Each puzzle as it is stored, by its id."""
    stored = json.loads(resource("puzzles.json").read_text(encoding="utf-8"))["puzzles"]
    return {entry["id"]: entry for entry in stored}


def id_of_the_day(day: date) -> str:
    """The same for everyone, and none comes twice before all have come once."""
    fitting = [key for key, entry in entries().items() if entry["win_in"] in _DAILY_LENGTHS]
    random.Random(0).shuffle(fitting)
    return fitting[day.toordinal() % len(fitting)]
