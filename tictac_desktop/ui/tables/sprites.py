"""Paints a thing once, and keeps the most recently used."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

_MOST_PIXELS = 1 << 20  # 4 MiB.
_kept: dict[str, QPixmap] = {}  # The stalest first.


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
    name = repr((key, size.width(), size.height(), ratio))
    if name in _kept:
        _kept[name] = _kept.pop(name)
        return _kept[name]
    pixmap = _kept[name] = painted(size, ratio, paint)
    pixels = sum(each.width() * each.height() for each in _kept.values())
    while pixels > _MOST_PIXELS:
        stale = _kept.pop(next(iter(_kept)))
        pixels -= stale.width() * stale.height()
    return pixmap
