"""A page on the night ground."""

from PySide6.QtCore import QMargins, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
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
        self._picture = QImage()
        self._painted_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, ratio = self._ground.theme, self.size(), self.devicePixelRatioF()
        if self._painted_for != (theme, size, ratio):
            self._painted_for = (theme, size, ratio)
            picture = QImage(size.grownBy(_ROUNDING) * ratio, QImage.Format.Format_RGB32)
            picture.setDevicePixelRatio(ratio)
            box = QRectF(QPointF(), picture.deviceIndependentSize())
            with QPainter(picture) as painter:
                paint_night(painter, box, theme, QPointF(box.width() * 0.37, box.height() * 0.42))
            # The glow has under 256 colours, so a quarter of the memory holds it exactly.
            exact = Qt.ImageConversionFlag.AvoidDither
            self._picture = picture.convertToFormat(QImage.Format.Format_Indexed8, exact)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._picture)
