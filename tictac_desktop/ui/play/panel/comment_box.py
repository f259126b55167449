"""The comment on the move on show, edited where it stands. Each change is kept at once."""

import re

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QTextOption
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from tictac_desktop.controller.activities.study import Study
from tictac_desktop.engine import Node
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px

_ENDLESS_WORD = re.compile(r"(?<!\S)\S{1000}")


@safe_overrides
class CommentBox(QPlainTextEdit):
    def __init__(self, study: Study) -> None:
        super().__init__(tabChangesFocus=True)
        self._study = study
        self._node: Node | None = None
        self._kept = ""
        self.setAccessibleName(self.tr("Comment"))
        self.setMinimumHeight(px(44))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.textChanged.connect(self._keep)

    def refresh(self) -> None:
        model = self._study.model
        node = model.game.cursor
        self.updateGeometry()  # It is one line until there is something in it.
        # The computer may move on while someone is writing.
        if self.hasFocus() and not model.browsing and self._node in node.path():
            return
        if node is not self._node or node.comment != self._kept:
            self._node, self._kept = node, node.comment
            self._fit_wrapping(node.comment)
            with QSignalBlocker(self):
                self.setPlainText(node.comment)
            on_move, on_game = self.tr("Comment on this move"), self.tr("Comment on the game")
            self.setPlaceholderText(on_move if node.move else on_game)

    def sizeHint(self) -> QSize:
        return QSize(px(128), px(80) if self._kept else px(44))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(44))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._fit_wrapping(self._kept + source.text())
        super().insertFromMimeData(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            event.ignore()  # The window takes the keyboard back to the board.
        else:
            super().keyPressEvent(event)

    def _fit_wrapping(self, text: str) -> None:
        """Qt looks for the end of a word afresh on each line, so a huge word would take ages."""
        modes = QTextOption.WrapMode
        endless = _ENDLESS_WORD.search(text)
        if endless and self.wordWrapMode() != modes.WrapAnywhere:
            self.setWordWrapMode(modes.WrapAnywhere)
        elif not endless and self.wordWrapMode() == modes.WrapAnywhere:
            with QSignalBlocker(self):
                self.clear()
            self.setWordWrapMode(modes.WrapAtWordBoundaryOrAnywhere)

    def _keep(self) -> None:
        if self._node is not None and (text := self.toPlainText()) != self._kept:
            before, self._kept = self._kept, text
            if not self._study.comment(self._node, text):
                self._kept = before
                self.undo()
