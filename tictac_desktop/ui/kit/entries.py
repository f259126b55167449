"""A list whose entries have a heading, a figure beside it, and a text that wraps beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

Index = QModelIndex | QPersistentModelIndex
_PAD = 7


class Item(NamedTuple):
    heading: str
    text: str
    figure: str = ""
    colour: str = ""  # Of the heading, if not the usual.


@safe_overrides
class _ItemPainter(QStyledItemDelegate):
    def __init__(self, view: "EntryList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view, metrics = self._view, QFontMetrics(font_of(Type.TEXT))
        if not view.wraps:
            return QSize(px(64), view.row_height)
        room = QRect(0, 0, view.viewport().width() - 2 * _PAD, 0)
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, view.entries[index.row()].text)
        return QSize(px(64), px(16) + text.height() + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, item, box = self._view, self._view.entries[index.row()], QRectF(option.rect)
        theme, fill, bold = view.styling.theme, view.styling.theme.card, font_of(Type.STRONG)
        if index.row() == view.chosen:
            fill = theme.tint(theme.accent, 0.6)
            paint_box(painter, box, fill, theme.text if view.hasFocus() else theme.accent, 2)
        elif index.row() == view.hovered_row:
            paint_box(painter, box, fill := theme.window, theme.edge)
        line = QRectF(box.left() + _PAD, box.top() + 4, box.width() - 2 * _PAD, px(16))
        figure = write(painter, line, item.figure, theme.text, bold, Qt.AlignmentFlag.AlignRight)
        ink = readable(item.colour or theme.text, fill)
        write(painter, line.adjusted(0, 0, -figure - 4, 0), item.heading, ink, bold)
        below, quiet = box.adjusted(_PAD, 5 + px(16), -_PAD, -4), readable(theme.quiet, fill)
        if view.wraps:
            painter.setFont(font_of(Type.TEXT))
            painter.setPen(QColor(quiet))
            painter.drawText(below, Qt.TextFlag.TextWordWrap, item.text)
        else:
            write(painter, below, item.text, quiet, font_of(Type.TEXT))


@safe_overrides
class EntryList(QListWidget):
    """Its owner says which row is `chosen`. A row of -1 is none."""

    picked = Signal(int)
    hovered = Signal(int)

    def __init__(self, styling: Styling, name: str, wraps: bool = True) -> None:
        super().__init__()
        self.styling, self.wraps = styling, wraps
        self.row_height = px(32) + 8  # Unless it `wraps`.
        self.entries: list[Item] = []
        self.chosen = self.hovered_row = -1
        self.setAccessibleName(name)
        self.setItemDelegate(_ItemPainter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)  # Which has it measure the rows again when its width changes.
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(40))
        self.setMouseTracking(True)

    def show_items(self, items: Sequence[Item], chosen: int) -> None:
        if (list(items), chosen) == (self.entries, self.chosen):
            return
        if len(items) != self.count():
            self.clear()
            self.entries = list(items)
            self.addItems([""] * len(items))
        self.entries, self.chosen = list(items), chosen
        for row, item in enumerate(items):  # For screen readers.
            self.item(row).setText(", ".join(filter(None, (item.heading, item.figure, item.text))))
        self.doItemsLayout()
        self.setCurrentRow(chosen)
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(px(160), min(self.maximumHeight(), px(160)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self.indexAt(event.position().toPoint()).row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass  # Its first half has picked the row.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.indexAt(event.position().toPoint()).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.entries:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self.picked.emit(max(0, min(self.chosen + step, len(self.entries) - 1)))
        else:
            event.ignore()

    def _hover(self, row: int) -> None:
        if row != self.hovered_row:
            self.hovered_row = row
            self.viewport().update()
            self.hovered.emit(row)
