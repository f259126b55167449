"""How far something has come."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab


@safe_overrides
class ProgressBar(QProgressBar):
    """A pill that fills, and turns green once it is full."""

    def __init__(self, styling: Styling, name: str) -> None:
        super().__init__(textVisible=False)
        self._styling = styling
        self.setAccessibleName(name)

    def show_progress(self, done: int, total: int) -> None:
        self.setUpdatesEnabled(False)  # Or Qt paints the window there and then, half laid out.
        self.setRange(0, max(1, total))
        self.setValue(done)
        self.setUpdatesEnabled(True)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(12))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(24), px(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme_at(self), QRectF(self.rect())
        track = Slab(mix(theme.card, theme.edge, 0.75), corner=box.height())
        if theme.high_contrast:
            track = track._replace(fill=theme.card, edge=theme.edge, weight=1)
        with QPainter(self) as painter:
            paint_slab(painter, box, track)
            if self.value() > 0:
                box.setWidth(max(box.height(), box.width() * self.value() / self.maximum()))
                fill = theme.good if self.value() == self.maximum() else theme.accent
                paint_slab(painter, box, Slab(fill, corner=box.height()))
