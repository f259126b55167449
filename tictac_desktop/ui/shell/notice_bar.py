"""Shows notices above the board, without stopping play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.controller.notices import Notices
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

MOST_SHOWN = 3
MARGIN = 10


@safe_overrides
class NoticeBar(QWidget):
    def __init__(self, notices: Notices, styling: Styling) -> None:
        super().__init__()
        self._notices, self._styling = notices, styling
        self.label = Label(wrap=True)
        self.label.setMinimumWidth(1)  # A long path must not widen the window.
        self.button = Button(styling, self.tr("Dismiss"))
        row = QHBoxLayout(self)
        row.setContentsMargins(px(13) + MARGIN, 6 + MARGIN, 6 + MARGIN, 6)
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
            box = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, 0)
            paint_box(painter, box, theme.tint(theme.accent), theme.accent)
