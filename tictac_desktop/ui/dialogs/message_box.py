"""The dialog in which the coach says or asks something."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.kit.faces import COACH, Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_LONGEST_HEADLINE = 90


class Speech(QWidget):
    """The coach's face beside a text, whose question or first paragraph is the headline."""

    def __init__(self, styling: Styling, text: str, mood: Mood) -> None:
        super().__init__()
        face = Avatar(px(88))
        face.show_face(COACH, mood, styling.theme.accent)
        self._words = QVBoxLayout()
        self._words.setSpacing(px(6))
        self._words.addStretch()
        headline, *rest = re.split(r"\n\n|(?<=\?) ", text, maxsplit=1)
        if len(headline) > _LONGEST_HEADLINE:
            self._words.addWidget(Label(text, wrap=True))
        else:
            self._words.addWidget(Label(headline, Type.HEADING, wrap=True))
            for more in rest[0].split("\n\n") if rest else ():
                self._words.addWidget(Label(more, quiet=True, wrap=True))
        self._words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, px(4), 0, px(4))
        row.setSpacing(px(20))
        row.addWidget(face, 0, Qt.AlignmentFlag.AlignTop)
        row.addLayout(self._words, 1)

    def add(self, widget: QWidget) -> None:
        """Put `widget` under the text."""
        self._words.insertWidget(self._words.count() - 1, widget)


class MessageBox(Dialog):
    def __init__(self, parent: QWidget | None, text: str, mood: Mood) -> None:
        super().__init__(parent, Styling.applied, "TicTac", width=520)
        self.setAccessibleDescription(text)  # Which a screen reader speaks as the box opens.
        self.heading.hide()
        self.body.addWidget(Speech(self.styling, text, mood))

    def text(self) -> str:
        return self.accessibleDescription()

    def add_answer(self, text: str, act: Callable[[], object]) -> None:
        """`act` runs once the box has closed."""
        self.add_button(text, Role.AcceptRole).clicked.connect(lambda: act())

    def add_way_out(self, text: str) -> None:
        """The default button, which does what Esc does."""
        self.add_button(text, Role.RejectRole, default=True).setFocus()
