"""Line icons, by their names in the Lucide set."""

import zlib
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from struct import Struct

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_HEADER = Struct("<4s4xH8xI4xHH")  # What stands before each file's name in a zip.


def paint_icon(painter: QPainter, box: QRectF, name: str, colour: str, fill: str = "none") -> None:
    """Draw an icon in the middle of `box`."""
    side = round(min(box.width(), box.height()))
    pixmap = icon_pixmap(name, colour, side, painter.device().devicePixelRatioF(), fill)
    painter.drawPixmap(
        round(box.center().x() - side / 2), round(box.center().y() - side / 2), pixmap
    )


@lru_cache(maxsize=256)
def icon_pixmap(name: str, colour: str, side: int, ratio: float, fill: str = "none") -> QPixmap:
    source = icon_source(name).replace(b"currentColor", colour.encode())
    source = source.replace(b'fill="none"', f'fill="{fill}"'.encode())
    # A little heavier than drawn, to stand beside our bold letters.
    source = source.replace(b'stroke-width="2"', b'stroke-width="2.4"')
    return rendered(QSvgRenderer(source), side, ratio)


def rendered(art: QSvgRenderer, side: int, ratio: float, element: str = "") -> QPixmap:
    """A square picture of `art`, or of one element of it, on a screen of that pixel ratio."""
    pixels = max(1, round(side * ratio))
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        if element:
            art.render(painter, element, QRectF(pixmap.rect()))
        else:
            art.render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@cache
def icon_source(name: str) -> bytes:
    """Found by its own header, since `zipfile` would first list them all, which takes a frame."""
    archive, file = archive_path().read_bytes(), f"{name}.svg".encode()
    at = 0
    while (at := archive.find(file, at + 1)) >= 0:
        magic, deflated, size, name_size, extra = _HEADER.unpack_from(archive, at - _HEADER.size)
        if (magic, name_size) == (b"PK\3\4", len(file)):
            start = at + name_size + extra
            if deflated:
                return zlib.decompressobj(-zlib.MAX_WBITS).decompress(archive[start:])
            return archive[start : start + size]
    raise KeyError(name)


@cache
def archive_path() -> Path:
    # The package itself is for web templates, and importing it would load an XML parser.
    package = find_spec("lucide")
    assert package is not None
    assert package.origin is not None
    return Path(package.origin).with_name("lucide.zip")
