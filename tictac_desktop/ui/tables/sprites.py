"""Paints a thing once, and keeps it in Qt's pixmap cache, which is bounded."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache


def painted(size: QSizeF, ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """What `paint` paints in `size`, for a screen of the pixel `ratio`."""
    pixmap = QPixmap(max(1, ceil(size.width() * ratio)), max(1, ceil(size.height() * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


def sprite(key: object, size: QSizeF, ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """As `painted`. The `repr` of `key` must tell apart all that `paint` depends on."""
    name, pixmap = repr((key, size.width(), size.height(), ratio)), QPixmap()
    if not QPixmapCache.find(name, pixmap):
        pixmap = painted(size, ratio, paint)
        QPixmapCache.insert(name, pixmap)
    return pixmap
