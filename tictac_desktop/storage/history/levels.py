"""When to suggest a harder or an easier computer."""

from collections.abc import Iterable
from itertools import islice

from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.storage.history.rows import Entry

RUN = 3  # Wins or losses in a row.


def next_level(latest: Iterable[Entry], person_id: str, level: int) -> int | None:
    """The level for `person_id` to try instead of `level`, from their games, newest first."""
    steps = (_step(entry, person_id, level) for entry in latest if entry.finished)
    total = sum(islice((step for step in steps if step is not None), RUN))
    suggested = level + total // RUN
    return suggested if abs(total) == RUN and 1 <= suggested <= MAX_LEVEL else None


def _step(entry: Entry, person_id: str, level: int) -> int | None:
    """1 for a win without help, -1 for a loss; None unless they were alone against `level`."""
    others = [(mark, who) for mark, who in enumerate(entry.players) if who.player.level != level]
    if len(others) != 1:
        return None
    ((mark, who),) = others
    if who.person.id != person_id or not who.player.is_person:
        return None
    if mark in entry.winners:
        return 1 if entry.rated else 0
    return -1 if entry.winners else 0
