"""Games and stars that the history cannot take just now. They wait in files, so a kill is safe."""

from contextlib import suppress
from pathlib import Path

from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.leftovers import read_left
from tictac_desktop.engine import Game
from tictac_desktop.engine.match import new_id
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history.copies import keep_once
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.training import Training
from tictac_desktop.storage.user import progress
from tictac_desktop.storage.user.files import free_name, write_atomic
from tictac_desktop.storage.user.folders import Folders


class Waiting:
    """Starts with what earlier runs have left, an old `progress.json` included."""

    def __init__(self, folders: Folders, notices: Notices) -> None:
        self._folders, self._notices = folders, notices
        self._games: dict[str, tuple[Path, Game]] = {}
        self.earned: dict[str, Training] = {}  # By learner.
        self._earned_in: dict[Path, str] = {}  # Each file, and what to label it once it is kept.
        self._unwritten: dict[Path, str] = {}  # What the disk has refused too.
        with suppress(OSError):
            for path in sorted(folders.waiting.glob("*.tictac"), key=lambda p: p.stat().st_mtime):
                with suppress(OSError, NewerVersion):
                    self._read_game(path)
        for path in (folders.progress, *folders.waiting.glob("*.json")):
            with suppress(OSError, NewerVersion):
                self._read_earned(path)

    def __bool__(self) -> bool:
        return bool(self._games or self._earned_in)

    def add_game(self, game: Game) -> None:
        path = self._games[game.id][0] if game.id in self._games else self._new_file(".tictac")
        self._games[game.id] = path, game
        self._unwritten[path] = native.dumps(game)
        self.write()

    def add_earned(self, learner: str, training: Training) -> None:
        self._join({learner: training}, path := self._new_file(".json"), "")
        self._unwritten[path] = progress.dumps({learner: training})
        self.write()

    def drop_game(self, game_id: str) -> None:
        if game_id in self._games:
            self._retire(self._games.pop(game_id)[0])

    def write(self) -> bool:
        """Put on disk what is only in memory, and say whether all of it now is."""
        with suppress(OSError):
            for path, text in list(self._unwritten.items()):
                write_atomic(path, text.encode())
                del self._unwritten[path]
        return not self._unwritten

    def move_to(self, history: History) -> None:
        """Raises HistoryError, and then keeps what is left."""
        for game_id, (_, game) in list(self._games.items()):
            keep_once(history, game)
            self.drop_game(game_id)
        if self.earned:
            history.training.add(self.earned)
        for path, label in self._earned_in.items():
            self._retire(path, label)
        self.earned, self._earned_in = {}, {}

    def _read_game(self, path: Path) -> None:
        if game := read_left(path, self._folders.data, self._notices):
            self.drop_game(game.id)
            self._games[game.id] = path, game
        else:
            path.unlink()

    def _read_earned(self, path: Path) -> None:
        earned, whole = progress.read(path.read_bytes())
        label = "damaged" if not whole else "moved" if path == self._folders.progress else ""
        self._join(earned, path, label)
        if not whole:
            text = translate(
                "Leftovers",
                "{name} was damaged. All the lessons and stars that could be read are kept, and so "
                "is the file, as {file}.",
            )
            self._notices.post(text.format(name=path.name, file=self._aside(path, label)))

    def _join(self, earned: dict[str, Training], path: Path, label: str) -> None:
        self._earned_in[path] = label
        for learner, training in earned.items():
            self.earned[learner] = self.earned.get(learner, Training()).joined(training)

    def _new_file(self, suffix: str) -> Path:
        return self._folders.waiting / f"{new_id()}{suffix}"

    def _aside(self, path: Path, label: str) -> Path:
        return free_name(self._folders.data / path.name, label)

    def _retire(self, path: Path, label: str = "") -> None:
        self._unwritten.pop(path, None)
        with suppress(OSError):
            if label:
                path.rename(self._aside(path, label))
            else:
                path.unlink()
