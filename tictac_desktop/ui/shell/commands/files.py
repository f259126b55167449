"""The File menu: opening, saving, exporting, the clipboard, and the window's title."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from tictac_desktop.controller.activities.base import Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.storage.errors import RecordError
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.ui.dialogs.messages import tell
from tictac_desktop.ui.kit.actions import Actions, Command, add_entry
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.shell.file_saver import FileSaver, file_dialog

if TYPE_CHECKING:
    from tictac_desktop.ui.play.board.looks import Picture
    from tictac_desktop.ui.shell.opener import Opener

Key = QKeySequence.StandardKey


class FileCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        activities: ActivityManager,
        document: Document,
        opener: Callable[[], "Opener"],
        file_saver: FileSaver,
        picture: Callable[[], "Picture"],
    ) -> None:
        super().__init__(window)
        self._window, self._activities, self._document = window, activities, document
        self._opener, self._file_saver, self._picture = opener, file_saver, picture
        self.recent = QMenu(self.tr("Open &Recent"), window)
        self.recent.aboutToShow.connect(self._fill_recent)
        document.changed.connect(self._show_title)
        self._show_title()

    def commands(self) -> list[Command]:
        activities, file_saver = self._activities, self._file_saver

        def own() -> bool:
            return Allowed.EDIT in activities.activity.allowed

        def board() -> bool:
            return activities.activity is not activities.home

        game, picture = file_saver.export_game, self._export_picture
        return [
            Command("open", self.tr("&Open…"), self._open, (Key.Open,)),
            Command("save", self.tr("&Save"), file_saver.save, (Key.Save,), own),
            Command("save_as", self.tr("Save &As…"), file_saver.save_as, ("Ctrl+Shift+S",), own),
            Command("export_sgf", self.tr("Game as &SGF…"), partial(game, ".sgf"), (), own),
            Command("export_psq", self.tr("Game as PS&Q…"), partial(game, ".psq"), (), own),
            Command("export_png", self.tr("Board as &PNG…"), partial(picture, ".png"), (), board),
            Command("export_svg", self.tr("Board as S&VG…"), partial(picture, ".svg"), (), board),
            Command("copy", self.tr("&Copy Game as Text"), self._copy, (Key.Copy,), own),
            Command(
                "copy_picture",
                self.tr("Copy &Board as Picture"),
                self._copy_picture,
                ("Ctrl+Shift+C",),
                board,
            ),
            Command("paste", self.tr("&Paste Game"), self._paste, (Key.Paste,)),
        ]

    def fill(self, menu: QMenu, actions: Actions) -> None:
        actions.fill(menu, "open")
        menu.addMenu(self.recent)
        actions.fill(menu, "history | save save_as")
        actions.fill(
            menu.addMenu(self.tr("&Export")), "export_sgf export_psq | export_png export_svg"
        )
        actions.fill(menu, "| copy copy_picture paste | back_up restore")

    def _show_title(self) -> None:
        path = self._document.path
        # Qt takes [*] for the place of its modified mark, unless it is doubled.
        name = encodable(path.name).replace("[*]", "[*][*]") if path else ""
        self._window.setWindowModified(False)
        self._window.setWindowTitle(f"{name}[*] – TicTac" if name else "TicTac")
        self._window.setWindowModified(self._document.modified)

    def _open_file(self, path: Path) -> None:
        self._opener().open_file(path)

    def _fill_recent(self) -> None:
        menu, paths = self.recent, self._document.recent
        menu.clear()
        for path in paths:
            text = menu.fontMetrics().elidedText(str(path), Qt.TextElideMode.ElideMiddle, px(448))
            add_entry(menu, text, partial(self._open_file, path))
        menu.addSeparator()
        clear = menu.addAction(self.tr("&Clear List"))
        clear.setEnabled(bool(paths))
        clear.triggered.connect(self._document.clear_recent)

    def _open(self) -> None:
        from tictac_desktop.storage.formats.records import PATTERNS

        dialog = file_dialog(self._window, self.tr("Open a game"), self._document)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        games = self.tr("Games ({patterns})").format(patterns=" ".join(PATTERNS))
        dialog.setNameFilters([games, self.tr("All files (*)")])
        dialog.accepted.connect(lambda: self._open_file(Path(dialog.selectedFiles()[0])))
        dialog.open()

    def _export_picture(self, suffix: str) -> None:
        from tictac_desktop.ui.play.board import export

        draw = export.png if suffix == ".png" else export.svg
        self._file_saver.export_picture(suffix, draw(self._picture()))

    def _copy(self) -> None:
        from tictac_desktop.storage.formats.typed import move_text

        try:
            QApplication.clipboard().setText(move_text.dumps(self._activities.model.line_as_game()))
        except RecordError as error:
            tell(self._window, str(error))

    def _copy_picture(self) -> None:
        from tictac_desktop.ui.play.board import export

        QApplication.clipboard().setImage(export.image(self._picture()))

    def _paste(self) -> None:
        self._opener().open_data(QApplication.clipboard().mimeData() or QMimeData())
