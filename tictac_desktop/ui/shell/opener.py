"""Brings a game from a file, a paste or a drop to the board, asking what the record leaves open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.document import Document, stamp_of
from tictac_desktop.controller.saving.reading import Reading
from tictac_desktop.engine import Game, Rules
from tictac_desktop.storage.errors import NeedsRules, RecordError
from tictac_desktop.storage.formats.common.building import Opening, Records
from tictac_desktop.storage.formats.records import read_file, read_opening, read_text
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.dialogs.reading import read_with_progress
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.game_switcher import GameSwitcher
from tictac_desktop.ui.shell.record_questions import PickGameDialog, RulesDialog


class _Source(NamedTuple):
    read: Callable[..., Records]  # Takes the rules for a bare list of moves, and `progress`.
    path: Path | None = None
    stamp: str = ""


def local_file(data: QMimeData) -> Path | None:
    """The first file in something dropped or pasted."""
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class Opener(QObject):
    """The game on the board is untouched until a new one has been read and chosen."""

    def __init__(
        self,
        window: QWidget,
        match_activity: MatchActivity,
        document: Document,
        notices: Notices,
        switcher: GameSwitcher,
        styling: Styling,
    ) -> None:
        super().__init__(window)
        self._window, self._match_activity, self._document = window, match_activity, document
        self._notices, self._switcher, self._styling = notices, switcher, styling

    def open_file(self, path: Path) -> None:
        self._read(_Source(partial(read_file, path), path, stamp_of(path)), None)

    def take_drag(self, event: QDropEvent) -> bool:
        """Accept a file or text, always as a copy: after a move its source would delete it."""
        data = event.mimeData()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(bool(local_file(data)) or (data.hasText() and not data.hasUrls()))
        return event.isAccepted()

    def open_data(self, data: QMimeData) -> None:
        """Open the file in `data`, or else its text, trying the current rules on a bare list."""
        if path := local_file(data):
            self.open_file(path)
        elif data.text().strip():
            self._read(
                _Source(partial(read_text, data.text())), self._match_activity.model.game.rules
            )
        else:
            tell(
                self._window, self.tr("There is no text to paste. Copy a game or its moves first.")
            )

    def _read(self, source: _Source, rules: Rules | None, asked: bool = False) -> None:
        def read(progress: Callable[[float], None]) -> Records:
            return source.read(rules, progress=progress)

        read_with_progress(self._window, self._styling, read, partial(self._take, source, asked))

    def _take(self, source: _Source, asked: bool, reading: Reading) -> None:
        try:
            records = reading.records()
        except RecordError as error:
            if isinstance(error, NeedsRules) and not asked:
                asking = RulesDialog(self._window, self._styling, error)
                asking.chosen.connect(lambda chosen: self._read(source, chosen, asked=True))
                asking.open()
            else:
                self._refuse(error, source)
            return
        start = partial(self._start, source=source, native=records.native)
        if len(records.games) == 1 and not records.openings:
            start(records.games[0], notices=records.notices)
            return

        def take(row: int) -> None:
            if records.openings:
                self._read_opening(source, records.openings[row])
            else:
                start(records.games[row], notices=[])  # The dialog has shown them.

        picking = PickGameDialog(self._window, self._styling, records)
        picking.chosen.connect(take)
        picking.open()

    def _read_opening(self, source: _Source, opening: Opening) -> None:
        self._read(source._replace(read=lambda _, progress: read_opening(opening, progress)), None)

    def _refuse(self, error: RecordError, source: _Source) -> None:
        game = error.partial
        if game is None or not game.root.children:
            tell(self._window, self.tr("The game cannot be opened.\n\n{why}").format(why=error))
            return
        count = len(game.root.end().path())
        question = self.tr("{why}\n\nOpen the %n move(s) that could be read?", None, count)
        start = partial(self._start, game, source, [], native=False)
        ask(
            self._window,
            question.format(why=" ".join([str(error), *error.notices])),
            self.tr("Open"),
            start,
        )

    def _start(self, game: Game, source: _Source, notices: list[str], native: bool) -> None:
        """`native` says that the file holds this game whole, in our format, so Save may use it."""

        def started() -> None:
            self._notices.withdraw("opened")
            if notices:
                self._notices.post(" ".join(notices), topic="opened")
            if source.path is not None:
                self._document.attach(source.path, native, source.stamp)

        self._switcher.open(game, from_file=True, then=started)
