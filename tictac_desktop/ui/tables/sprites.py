"""Paints a thing once, and keeps the most recently used."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

_MOST_PIXELS = 1 << 20  # 4 MiB.
_kept: dict[object, QPixmap] = {}  # The stalest first.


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
    """As `painted`. `key`, or else its `repr`, must tell apart all that `paint` depends on."""
    name: object = (key, size.width(), size.height(), ratio)
    try:
        hash(name)
    except TypeError:  # Qt's boxes and colours have none.
        name = repr(name)
    if (pixmap := _kept.pop(name, None)) is not None:
        _kept[name] = pixmap
        return pixmap
    pixmap = _kept[name] = painted(size, ratio, paint)
    pixels = sum(each.width() * each.height() for each in _kept.values())
    while pixels > _MOST_PIXELS:
        stale = _kept.pop(next(iter(_kept)))
        pixels -= stale.width() * stale.height()
    return pixmap
