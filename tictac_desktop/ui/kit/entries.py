"""A list whose entries have a heading, a figure beside it, and a line of text beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from tictac_desktop.ui.kit.colours import mix, readable
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.stars import paint_mistake, paint_star
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme

Index = QModelIndex | QPersistentModelIndex
_PAD, _LINE, _FACE, _BETWEEN = 10, 21, 40, 4
STAR, MISTAKE = "star", "mistake"


class Item(NamedTuple):
    heading: str
    text: str
    figure: str = ""
    colour: str = ""  # Of the heading, if not the usual.
    face: str = ""
    mood: Mood = Mood.CALM
    icon: str = ""  # Shown in place of the `figure`, which screen readers still get.


@safe_overrides
class _ItemPainter(QStyledItemDelegate):
    def __init__(self, view: "EntryList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(64), self._view.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, item = self._view, self._view.entries[index.row()]
        box, theme = QRectF(option.rect).adjusted(0, 0, 0, -_BETWEEN), view.styling.theme_at(view)
        slab = self._slab(index.row(), theme)
        paint_slab(painter, box, slab)
        top = box.top() + px(3)
        if item.face:
            face = QRectF(box.left() + px(8), top, px(_FACE), px(_FACE))
            paint_face(painter, face, item.face, item.mood, item.colour)
        line = QRectF(box.left(), top, box.width(), px(_LINE))
        line.adjust(self._indent(item), 0, -px(_PAD), 0)
        figure = self._paint_figure(painter, line, item, theme)
        ink, quiet = (
            readable(each, slab.fill) for each in (item.colour or theme.text, theme.quiet)
        )
        write(painter, line.adjusted(0, 0, -figure - 4, 0), item.heading, ink, font_of(Type.STRONG))
        below = QRectF(line.bottomLeft(), QPointF(line.right(), box.bottom() - 3))
        write(painter, below, item.text, quiet, font_of(Type.SMALL))

    def _slab(self, row: int, theme: Theme) -> Slab:
        view = self._view
        if row == view.chosen:
            return Slab(
                theme.tint(theme.accent, 0.6), theme.text if view.hasFocus() else theme.accent
            )
        fill = mix(theme.card, theme.window, 0.8)
        return Slab(fill, theme.edge if row == view.hovered_row else "")

    def _indent(self, item: Item) -> int:
        return px(_FACE + 16 if item.face else _PAD)

    def _paint_figure(self, painter: QPainter, line: QRectF, item: Item, theme: Theme) -> float:
        """At the end of `line`. Returns its width."""
        if not item.icon:
            right = Qt.AlignmentFlag.AlignRight
            return write(painter, line, item.figure, theme.text, font_of(Type.STRONG), right)
        box = line.adjusted(line.width() - line.height(), 0, 0, 0)
        (paint_star if item.icon == STAR else paint_mistake)(painter, box, theme)
        return box.width()


@safe_overrides
class EntryList(QListWidget):
    """Its owner says which row is `chosen`. A row of -1 is none."""

    picked = Signal(int)
    hovered = Signal(int)

    def __init__(self, styling: Styling, name: str) -> None:
        super().__init__()
        self.styling = styling
        self.row_height = px(44) + _BETWEEN
        self.entries: list[Item] = []
        self.chosen = self.hovered_row = -1
        self.setAccessibleName(name)
        self.setItemDelegate(_ItemPainter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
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
        """Only whole rows are on show."""
        super().resizeEvent(event)
        spare = self.height() % self.row_height if self.height() > self.row_height else 0
        if spare != self.viewportMargins().bottom():
            self.setViewportMargins(0, 0, 0, spare)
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
