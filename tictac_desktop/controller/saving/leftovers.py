"""Reads the game files that an earlier run has left for the history.

Version 1.0 gave each running copy a numbered autosave, and a lock file.
"""

import re
from contextlib import suppress
from pathlib import Path

from tictac_desktop.controller.notices import Notices
from tictac_desktop.engine import Game
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError, NewerVersion, RecordError
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history.copies import keep_beside
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.user.files import free_name, write_atomic

_NAME = re.compile(r"autosave-(\d+|spare)\.tictac")


def sweep(in_use: Path, history: History, notices: Notices) -> None:
    """Move every autosave but the one `in_use`. One that cannot move now stays for next time."""
    moved = 0
    for path in sorted(in_use.parent.glob("autosave*")):
        with suppress(OSError, HistoryError, NewerVersion):
            if path.suffix == ".lock":
                path.unlink()
            elif path != in_use and _NAME.fullmatch(path.name):
                game = read_left(path, in_use.parent, notices)
                if game is not None and game.begun:
                    if not native.has_ids(path.read_text("utf-8", errors="replace")):
                        history.people.link(game)
                    keep_beside(history, game)  # It may be older than the history's copy.
                    moved += 1
                path.unlink()
    if moved:
        notices.post(
            translate("Leftovers", "%n game(s) from another window moved to History.", None, moved)
        )


def read_left(path: Path, folder: Path, notices: Notices) -> Game | None:
    """As much as can be read. A damaged file is copied to `folder`, and a notice says so.

    Raises OSError or NewerVersion.
    """
    data, repairs = path.read_bytes(), list[str]()
    game: Game | None
    try:
        game = native.read(data, repairs.append)
    except NewerVersion:
        raise
    except RecordError as error:
        game, repairs = error.partial, [str(error)]
    if repairs:
        write_atomic(copy := free_name(folder / path.name, "damaged"), data)
        text = translate("Leftovers", "{name} was damaged, and is kept as {file}.")
        notices.post(text.format(name=path.name, file=copy))
    return game
