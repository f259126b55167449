"""Takes each edit of the players' game to every place that keeps it, in the order that is safe."""

from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.saving.autosave import Autosave
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.engine import Game, Result
from tictac_desktop.storage.formats import native


class GameSaver:
    def __init__(self, archive: Archive, autosave: Autosave, document: Document) -> None:
        self._archive, self._autosave, self._document = archive, autosave, document

    def keep(self, game: Game, result: Result | None) -> None:
        # A game that has left the board goes into the history before its autosave is overwritten.
        self._archive.follow(game, result)
        text = native.dumps(game)
        self._autosave.save(text)
        self._document.follow(game, text)

    def finish(self) -> None:
        """The last chance, for whatever a full disk refused earlier."""
        self._autosave.retry()
        self._archive.update()
        self._archive.waiting.write()

    def would_lose(self) -> bool:
        """Whether quitting now would lose a game, because no place can take it."""
        saved = self._autosave.retry()
        self._archive.update()
        return not ((saved or self._archive.put_away()) and self._archive.waiting.write())
