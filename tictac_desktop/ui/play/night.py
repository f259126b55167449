"""A page on the night ground."""

from PySide6.QtCore import QMargins, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import paint_night

_ROUNDING = QMargins(0, 0, 1, 1)  # So that a fractional pixel ratio leaves no bare edge.


@safe_overrides
class NightPage(QWidget):
    """Keeps its ground as a picture, since whatever moves on it has a part of it painted again."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._ground = Ground(self, styling, night=True)
        self._picture = QPixmap()
        self._painted_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, ratio = self._ground.theme, self.size(), self.devicePixelRatioF()
        if self._painted_for != (theme, size, ratio):
            self._painted_for = (theme, size, ratio)
            self._picture = QPixmap(size.grownBy(_ROUNDING) * ratio)
            self._picture.setDevicePixelRatio(ratio)
            box = QRectF(QPointF(), self._picture.deviceIndependentSize())
            with QPainter(self._picture) as painter:
                paint_night(painter, box, theme, QPointF(box.width() * 0.37, box.height() * 0.42))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
