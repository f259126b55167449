"""Settings, game files and history. Scripts may rely on the names in `__all__`."""

import logging
from collections.abc import Iterator
from os import PathLike

from tictac_desktop.engine import Game
from tictac_desktop.storage.errors import RecordError

__all__ = ["RecordError", "load_game", "load_games"]


def load_games(path: str | PathLike[str]) -> list[Game | RecordError]:
    """Each game of a file in any format that we read, or in its place the error that it raised.

    Raises RecordError if the file as a whole cannot be read. Repairs are logged as warnings.
    """
    return list(_games(path))


def load_game(path: str | PathLike[str]) -> Game:
    """The first game in a file. Raises RecordError."""
    first = next(_games(path))
    if isinstance(first, RecordError):
        raise first
    return first


def _games(path: str | PathLike[str]) -> Iterator[Game | RecordError]:
    """The openings of a large library are read one at a time, as far as they are wanted."""
    # Every launch imports this package, and the readers would add a seventh to its time.
    from tictac_desktop.storage.formats.records import read_all, read_opening

    records = read_all(path)
    if len(records.faults) < len(records.items):
        _log(path, records.notices)
    for opening in records.openings:
        part = read_opening(opening)
        _log(path, part.notices)
        yield from part.items
    yield from records.items[len(records.openings) :]


def _log(path: str | PathLike[str], notices: list[str]) -> None:
    for notice in notices:
        logging.getLogger(__name__).warning("%s: %s", path, notice)
