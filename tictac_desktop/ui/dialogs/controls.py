"""The card of Help that says how each thing is done with the mouse, and with which keys."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.buttons import raised
from tictac_desktop.ui.kit.chips import Flow
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_slab

_ARROWS = {"←": "arrow-left", "↑": "arrow-up", "↓": "arrow-down", "→": "arrow-right"}


@safe_overrides
class KeyCap(Label):
    def __init__(self, styling: Styling, key: str) -> None:
        super().__init__(key, Type.CAPTION)
        self._styling = styling
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setContentsMargins(px(10), px(5), px(10), px(5) + LIP)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._styling.theme
        with QPainter(self) as painter:
            slab = raised(theme)._replace(fill=theme.window, lip=theme.button_edge, corner=8)
            paint_slab(painter, QRectF(self.rect()), slab)
            if icon := _ARROWS.get(self.text()):  # The font has no arrows.
                paint_icon(painter, QRectF(self.contentsRect()), icon, theme.text)
                return
        super().paintEvent(event)


class Controls(Section):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling, translate("Controls", "Controls"), "keyboard")
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(16))
        grid.setVerticalSpacing(px(10))
        self.body.addLayout(grid)
        for column, text in enumerate((self.tr("Mouse or touch"), self.tr("Keyboard")), 1):
            grid.addWidget(Label(text, Type.CAPTION, quiet=True, wrap=True), 0, column)
        for row, (task, mouse, keys) in enumerate(self._rows(), 1):
            grid.addWidget(Label(task, Type.STRONG, wrap=True), row, 0)
            grid.addWidget(Label(mouse, wrap=True), row, 1)
            grid.addWidget(self._caps(keys), row, 2, Qt.AlignmentFlag.AlignVCenter)
        for column, share in enumerate((3, 3, 4)):
            grid.setColumnStretch(column, share)

    def _rows(self) -> list[tuple[str, str, list[tuple[str, ...]]]]:
        """What to do, how with the mouse, and each way with the keyboard."""
        enter = _named("Enter")
        return [
            (self.tr("Select a square"), self.tr("Click it"), [tuple(_ARROWS), ("C", "3")]),
            (
                self.tr("Place your mark"),
                self.tr("Click it, and again if need be"),
                [enter, _named("Space")],
            ),
            (
                self.tr("Choose a line"),
                self.tr("Click its letter or number"),
                [("C", *enter), ("3", *enter)],
            ),
            (self.tr("Cancel a selection"), self.tr("Click outside the board"), [_named("Esc")]),
            (self.tr("Take a move back"), self.tr("Undo"), [_named("Ctrl+Z")]),
            (
                self.tr("Look through the game"),
                self.tr("Click in the move list"),
                [_named("Ctrl+Left"), _named("Ctrl+Right")],
            ),
        ]

    def _caps(self, ways: list[tuple[str, ...]]) -> Flow:
        parts: list[Label] = []
        for keys in ways:
            if parts:
                parts.append(Label(self.tr("or"), Type.SMALL, quiet=True))
                parts[-1].setContentsMargins(px(3), 0, px(3), LIP)
            parts += (KeyCap(self.styling, key) for key in keys)
        flow = Flow(px(4))
        flow.show_only(parts)
        return flow


def _named(key: str) -> tuple[str]:
    """As this system and language write it."""
    return (QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText),)
