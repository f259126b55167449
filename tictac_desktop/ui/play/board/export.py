"""The board as a picture, for a file or the clipboard."""

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from tictac_desktop.ui.kit.surfaces import paint_night
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.play.board.parts import parts_of
from tictac_desktop.ui.tables.grid import grown

_MARGIN = 16
_SHARPNESS = 2  # Pixels of a bitmap to each unit of the layout.


def image(picture: Picture) -> QImage:
    size = _size(picture)
    result = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
    _paint(picture, result, _SHARPNESS)
    return result


def png(picture: Picture) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image(picture))
    return bytes(buffer.data().data())


def svg(picture: Picture) -> bytes:

    buffer, generator, size = QBuffer(), QSvgGenerator(), _size(picture)
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setResolution(96)
    generator.setTitle("TicTac")
    generator.setDescription(" ".join(map(str, picture.position.moves)))
    _paint(picture, generator, 1)
    return bytes(buffer.data().data())


def _size(picture: Picture) -> QSize:
    rules = picture.position.rules
    pitch = max(32, 480 // max(rules.columns, rules.rows))
    around = 80 + 2 * _MARGIN  # For the headers and the table's rim.
    height = round((rules.rows + picture.table.headroom) * pitch)
    return QSize(rules.columns * pitch + around, height + around)


def _paint(picture: Picture, device: QPaintDevice, scale: int) -> None:
    """Every part is painted afresh, so that an SVG file holds shapes and no pixels."""
    rules = picture.position.rules
    page = QRectF(QPointF(), QSizeF(_size(picture)))
    layout = Layout.fit(rules, grown(page, -_MARGIN).size(), picture.table, scale)
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint_night(painter, page, picture.ground, page.center())
        painter.translate(_MARGIN, _MARGIN)
        picture.table.paint_surface(painter, layout.grid)
        for part in sorted(parts_of(picture, layout), key=lambda part: part.layer):
            part.paint(painter, part.box, *part.arguments)
