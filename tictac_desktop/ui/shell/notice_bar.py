"""Shows notices above the board, without stopping play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.controller.notices import Notices
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD

MOST_SHOWN = 3
_ICON = 24


@safe_overrides
class NoticeBar(QWidget):
    def __init__(self, notices: Notices, styling: Styling) -> None:
        super().__init__()
        self._notices, self._styling = notices, styling
        self.label = Label(wrap=True)
        self.label.setMinimumWidth(1)  # A long path must not widen the window.
        self.button = Button(styling, self.tr("Dismiss"), icon="x")
        row = QHBoxLayout(self)
        row.setContentsMargins(px(_ICON + 2 * GAP), px(6), px(GAP), px(6) + LIP)
        row.addWidget(self.label, 1)
        row.addWidget(self.button)
        self.button.clicked.connect(notices.dismiss)
        notices.changed.connect(self.refresh)

    def refresh(self) -> None:
        text = "\n".join(self._notices.texts[-MOST_SHOWN:])
        if text and text != self.label.text():
            announce(self, text)
        self.label.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._styling.theme
        with QPainter(self) as painter:
            box, wash = QRectF(self.rect()), theme.tint(GOLD, 0 if theme.high_contrast else 1)
            paint_slab(
                painter, box, Slab(wash, lip=theme.edge if theme.high_contrast else GOLD, corner=0)
            )
            icon = QRectF(px(GAP), 0, px(_ICON), box.height() - LIP)
            paint_icon(painter, icon, "info", theme.text)
