"""The puzzles as stepping stones, each with its stars."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from tictac_desktop.storage.training import MAX_STARS
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

Index = QModelIndex | QPersistentModelIndex


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MAX_STARS - stars)


@safe_overrides
class _StonePainter(QStyledItemDelegate):
    def __init__(self, view: "PuzzlePath") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box, row = self._view, QRectF(option.rect), index.row()
        theme, stars, centre = view.styling.theme, view.stars[row], Qt.AlignmentFlag.AlignHCenter
        stone = QRectF(0, 0, px(34), px(34))
        stone.moveCenter(QPointF(box.center().x(), box.top() + px(20)))
        left = box.left() if row else stone.left()
        right = box.right() if row < len(view.stars) - 1 else stone.right()
        painter.setPen(round_pen(theme.good if stars else theme.edge, 3))
        painter.drawLine(QPointF(left, stone.center().y()), QPointF(right, stone.center().y()))
        if row == view.open:
            fill, edge, ink = theme.accent, theme.accent, theme.card
        elif stars:
            fill, edge, ink = theme.tint(theme.good), theme.good, theme.text
        else:
            fill, edge, ink = theme.card, theme.outline, theme.text
        focused = view.hasFocus() and row == view.currentRow()
        paint_box(
            painter, stone, fill, theme.text if focused else edge, 3 if focused else 1.5, True
        )
        write(painter, stone, str(row + 1), ink, font_of(Type.STRONG), centre)
        below = QRectF(box.left(), stone.bottom(), box.width(), px(14))
        write(
            painter,
            below,
            star_row(stars),
            theme.good if stars else theme.outline,
            font_of(Type.SMALL),
            centre,
        )


@safe_overrides
class PuzzlePath(QListWidget):
    picked = Signal(int)

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.styling = styling
        self.stars: list[int] = []
        self.open = -1
        self.setAccessibleName(self.tr("Puzzles"))
        self.setItemDelegate(_StonePainter(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumHeight(px(53))
        self.setGridSize(QSize(px(48), px(53)))

    def show_stars(self, stars: Sequence[int], open: int) -> None:
        if list(stars) != self.stars:
            self.clear()
            self.stars, self.open = list(stars), -1
            for number, count in enumerate(stars, 1):
                self.addItem(
                    self.tr("Puzzle {number}, %n star(s)", None, count).format(number=number)
                )
        if open != self.open:
            self.open = open
            self.setCurrentRow(open)
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.viewport().width() - 1
        self.setGridSize(QSize(width // max(1, width // px(45)), px(53)))
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.picked.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.picked.emit(self.currentRow())
        elif event.text().isalnum():
            event.ignore()  # Typing names a move on the board.
        else:
            super().keyPressEvent(event)
