"""The scene's items. They are Qt's own kinds, so that repainting a board runs no Python."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainterPath, QPen
from PySide6.QtWidgets import (
    QApplication,
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsRectItem,
    QGraphicsSimpleTextItem,
)

from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.marks import mark_path, mark_pen
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Look

_ROOM_FOR_A_CORNER = 60  # Pixels.


def pixel_font(size: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(max(6, round(size)))
    font.setBold(bold)
    return font


class Tile(QGraphicsPathItem):
    """A rounded box that redraws only when its look changes."""

    def __init__(self) -> None:
        super().__init__()
        self.look: Look | None = None
        self.box = QRectF()
        self._pixel = 1.0

    def place(self, box: QRectF, layout: Layout) -> None:
        self.box, self._pixel, self.look = box, layout.pixel, None

    def show_look(self, look: Look) -> None:
        self.look = look
        side = min(self.box.width(), self.box.height())
        wanted = min(look.weight, max(1, side / 10))
        width = max(1, int(wanted / self._pixel + 0.5)) * self._pixel
        inset, radius = (
            width / 2,
            min(max(self.box.width(), self.box.height()) * 0.12, side / 4, 14),
        )
        path = QPainterPath()
        path.addRoundedRect(self.box.adjusted(inset, inset, -inset, -inset), radius, radius)
        self.setPath(path)
        self.setPen(QPen(QColor(look.edge), width) if look.edge else QPen(Qt.PenStyle.NoPen))
        self.setBrush(QBrush(QColor(look.fill)) if look.fill else QBrush())


class HeaderTile(Tile):
    def __init__(self, label: str) -> None:
        super().__init__()
        self._label = QGraphicsSimpleTextItem(label, self)

    def show_look(self, look: Look) -> None:
        super().show_look(look)
        side = min(self.box.width(), self.box.height())
        font = pixel_font(min(side * 0.72, 9 + side * 0.2), bold=bool(look.fill))
        self._label.setFont(font)
        self._label.setBrush(QColor(look.ink))
        self._label.setPos(self.box.center() - self._label.boundingRect().center())


class SquareTile(Tile):
    def __init__(self) -> None:
        super().__init__()
        # Made when first needed: most squares of a large board stay empty.
        self._mark: QGraphicsPathItem | None = None
        self._number: _Number | None = None

    def show_look(self, look: Look) -> None:
        super().show_look(look)
        self.draw_mark(1.0)
        if look.number is not None:
            self._number = self._number or _Number(self)
            self._number.show_look(look, self.box)
        if self._number is not None:
            self._number.setVisible(look.number is not None)

    def draw_mark(self, drawn: float) -> None:
        if self.look is not None and self.look.mark is not None:
            self._mark = self._mark or QGraphicsPathItem(self)
            box, pen = self.box, mark_pen(self.look.ink, self.box.width())
            if self.look.number is not None and box.width() < _ROOM_FOR_A_CORNER:
                grown = box.width() * 0.2  # Thin, and wide enough to frame its number.
                box, pen = (
                    box.adjusted(-grown, -grown, grown, grown),
                    mark_pen(self.look.ink, grown * 3),
                )
            self._mark.setPen(pen)
            self._mark.setPath(mark_path(self.look.mark, box, drawn))
        elif self._mark is not None:
            self._mark.setPath(QPainterPath())


class _Number(QGraphicsRectItem):
    """A move number in a tile's corner, or a small one's middle, on a patch over the mark."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(1)
        self._text = QGraphicsSimpleTextItem(self)

    def show_look(self, look: Look, box: QRectF) -> None:
        text, small = str(look.number), box.width() < _ROOM_FOR_A_CORNER
        size = box.width() * (0.36 if len(text) > 2 else 0.42) if small else 5 + box.width() * 0.11
        font = pixel_font(min(max(size, 9), 20), bold=True)
        metrics = QFontMetricsF(font)
        corner = box.topLeft() + QPointF(1, 1) * max(1.5, box.width() * 0.06)
        if small:
            corner = (
                box.center() - QPointF(metrics.horizontalAdvance(text), metrics.capHeight()) / 2
            )
        self.setRect(
            corner.x(), corner.y(), metrics.horizontalAdvance(text), metrics.capHeight() + 1
        )
        self.setBrush(QColor(look.fill))
        self._text.setText(text)
        self._text.setFont(font)
        self._text.setBrush(QColor(readable(look.ink, look.fill)))
        self._text.setPos(corner - QPointF(0, metrics.ascent() - metrics.capHeight()))
