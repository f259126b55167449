"""A player's files as version 1.0 left them, and what must still be there after an upgrade."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tictac_desktop.engine import Game
from tictac_desktop.storage.formats import native
from tools.bootstrap.shell import ROOT, Failure

FILES = ROOT / "tests/data/versions/released-1"
_KEPT_SETTINGS = ("theme", "colours", "sound", "volume")


def autosaved(folder: Path) -> Game:
    """Not through `load_game`, which needs libraries that the smoke test's own Python lacks."""
    return native.loads((folder / "autosave.tictac").read_text("utf-8"))


def restore(data: Path, config: Path) -> None:
    """Replace all that is in the player's two folders, which may be one and the same."""
    owner = data.stat()
    for folder in (data, config):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    for file in FILES.iterdir():
        shutil.copyfile(file, (config if file.name == "settings.json" else data) / file.name)
    # In the chroot, the player is not the user who runs this.
    for path in (data, config.parent, config, *data.iterdir(), *config.iterdir()):
        shutil.chown(path, owner.st_uid, owner.st_gid)


def check_kept(data: Path, config: Path) -> None:
    """Raise `Failure` unless the game, its score, the history and the rest have all survived."""
    before, after = autosaved(FILES), autosaved(data)
    second_window = _json(FILES / "autosave-2.tictac")["moves"]
    history = _games(data)
    old, new = (_json(folder / "settings.json") for folder in (FILES, config))
    puzzles = _json(FILES / "progress.json")["puzzles"]
    kept = {
        "the game in progress": after.id == before.id,
        "its score": after.match.scores == before.match.scores,
        "the history": history.items() >= _games(FILES).items(),
        "the second window's game": second_window in history.values(),
        "the settings": all(new[name] == old[name] for name in _KEPT_SETTINGS),
        "the solved puzzles": _solved(data) == puzzles,
    }
    if lost := [name for name, there in kept.items() if not there]:
        raise Failure(f"The upgrade lost {', '.join(lost)}.")


def _json(path: Path) -> dict[str, object]:
    return dict(json.loads(path.read_text("utf-8")))


def _solved(folder: Path) -> list[str]:
    with closing(sqlite3.connect(folder / "history.sqlite")) as history:
        return [puzzle for (puzzle,) in history.execute("SELECT id FROM stars ORDER BY rowid")]


def _games(folder: Path) -> dict[str, str]:
    """The moves of each game in the history, by its id."""
    # Immutable, so that reading leaves no journal beside the released file.
    address = (folder / "history.sqlite").as_uri() + ("?immutable=1" if folder == FILES else "")
    with closing(sqlite3.connect(address, uri=True)) as history:
        records = history.execute("SELECT id, tictac FROM games JOIN records USING (id)")
        return {game: json.loads(record)["moves"] for game, record in records}
