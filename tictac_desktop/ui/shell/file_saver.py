"""Writes the game, or a picture of it, to a file that the player names."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.engine import Node
from tictac_desktop.storage.errors import HistoryError, RecordError, system_cause
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.user.files import write_atomic
from tictac_desktop.ui.dialogs.messages import ask, tell

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

Then = Callable[[], object]


def file_dialog(window: QWidget, title: str, document: Document) -> "QFileDialog":
    """In the folder that was used last."""

    from tictac_desktop.ui.dialogs.pickers import pick_file

    known = [path for path in (document.path, *document.recent) if path]
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (*(str(path.parent) for path in known), documents)
    return pick_file(window, title, next(filter(os.path.isdir, folders), str(Path.home())))


class FileSaver(QObject):
    """The command decides the format, never the name."""

    def __init__(self, window: QWidget, activities: ActivityManager, document: Document) -> None:
        super().__init__(window)
        self._window, self._activities, self._document = window, activities, document

    def settle(self, then: Then) -> None:
        """Offer to save the edits to a file, and go on unless the player cancels."""
        path = self._document.path
        if path is None or not self._document.modified:
            then()
            return
        question = self.tr("Save the changes to {file}?").format(file=encodable(path.name))
        save = self.tr("Save") if self._document.save_path else self.tr("Save As…")
        discard = self.tr("Don’t save"), then
        ask(self._window, question, save, partial(self.save, then), discard)

    def save(self, then: Then | None = None) -> None:
        path = self._document.save_path
        if path is None:
            self.save_as(then)
            return
        write = partial(self._write, self._document.save, then, path)
        if self._document.changed_on_disk:
            question = self.tr(
                "Another program has changed {file}. Replace its changes with yours?"
            )
            question = question.format(file=encodable(path.name))
            keep_both = self.tr("Save As…"), partial(self.save_as, then)
            ask(self._window, question, self.tr("Replace"), write, keep_both)
        else:
            write()

    def save_as(self, then: Then | None = None) -> None:
        self.ask_name(self.tr("Save the game"), ".tictac", self._document.save, then)

    def export_game(self, suffix: str) -> None:
        try:
            self._document.contents(suffix)  # Say so before asking for a name.
        except RecordError as error:
            text = self.tr("{why}\n\nA TicTac file (Save As) can hold any game.")
            tell(self._window, text.format(why=error))
        else:
            write = partial(self._document.export, suffix=suffix, remarks=self._remarks())
            self.ask_name(self.tr("Export"), suffix, write)

    def export_picture(self, suffix: str, data: bytes) -> None:
        self.ask_name(self.tr("Export"), suffix, partial(write_atomic, data=data))

    def ask_name(
        self,
        title: str,
        suffix: str,
        write: Callable[[Path], None],
        then: Then | None = None,
        stem: str = "",
    ) -> None:
        """Have `write` write the file that the player names. `stem` is by default the game's."""
        dialog = file_dialog(self._window, title, self._document)
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(
            f"{'TicTac' if 'tictac' in suffix else suffix[1:].upper()} (*{suffix})"
        )
        dialog.setDefaultSuffix(suffix)
        path, started = (
            self._document.path,
            self._activities.match_activity.model.game.started.astimezone(),
        )
        stem = stem or (path.stem if path else f"tictac-{started:%Y-%m-%d-%H%M}")
        dialog.selectFile(stem + suffix)
        go = partial(self._write, write, then)
        dialog.accepted.connect(lambda: self._complete(Path(dialog.selectedFiles()[0]), suffix, go))
        dialog.open()

    def _complete(self, path: Path, suffix: str, write: Callable[[Path], None]) -> None:
        """Qt adds the suffix only to a name with no dot, and has then asked about another file."""
        if path.suffix.lower() == suffix:
            write(path)
        elif os.path.lexists(path := path.with_name(path.name + suffix)):
            question = self.tr("There is already a {file}. Replace it?")
            question = question.format(file=encodable(path.name))
            ask(self._window, question, self.tr("Replace"), partial(write, path))
        else:
            write(path)

    def _remarks(self) -> dict[Node, str]:
        """Those of the game's review, if one has been made."""
        game = self._activities.match_activity.model.game
        if (review := self._activities.recap.reviewer.review_of(game)) is None:
            return {}
        from tictac_desktop.ui.play.remarks import comments

        return comments(review, game)

    def _write(self, write: Callable[[Path], None], then: Then | None, path: Path) -> None:
        try:
            write(path)
        except (OSError, RecordError) as error:
            cause = error.cause if isinstance(error, RecordError) else system_cause(error)
            text = self.tr("{file} was not written: {cause}.")
            tell(self._window, text.format(file=encodable(path.name), cause=cause))
        except HistoryError as error:
            tell(self._window, str(error))
        else:
            if then is not None:
                then()
