"""A list of rounded rows, which asks for a row only when it is on screen or is read out."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tictac_desktop.ui.kit.buttons import picked
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import give_viewport
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, face_of, paint_slab

Index = QModelIndex | QPersistentModelIndex
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_BETWEEN, _PADDING = 8, 12


@safe_overrides
class _Rows(QAbstractListModel):
    def __init__(self, text: Callable[[int], str], parent: QObject) -> None:
        super().__init__(parent)
        self._text, self._count = text, 0

    def reset(self, count: int) -> None:
        self.beginResetModel()
        self._count = count
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        return self._text(index.row()) if role == _DISPLAY and index.isValid() else None


@safe_overrides
class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row, states = self._view, index.row(), QStyle.StateFlag
        theme, slab = view.styling.theme, view.slab(row)
        box = QRectF(option.rect).adjusted(view.indent(row), 0, 0, -px(_BETWEEN))
        if view.verticalScrollBar().isVisible():
            box.adjust(0, 0, -px(4), 0)
        if option.state & states.State_Selected:
            slab = picked(theme)._replace(corner=slab.corner, lip=slab.lip and theme.accent)
        elif option.state & states.State_MouseOver and slab.lip:
            slab = slab._replace(fill=mix(slab.fill, theme.text, 0.04))
        face = face_of(box, slab)
        painter.save()
        paint_slab(painter, box, slab)
        by_keyboard = view.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if option.state & states.State_HasFocus and by_keyboard:
            ring = Slab("", theme.text, corner=slab.corner - 4)
            paint_slab(painter, face.adjusted(4, 4, -4, -4), ring)
        view.paint_row(painter, face.adjusted(px(_PADDING), 0, -px(_PADDING), 0), row)
        painter.restore()


@safe_overrides
class RowList(QTableView):
    """A subclass gives each row its `text` for screen readers, and paints it.

    It is a table of one column, because a list view would ask every row for its height.
    """

    def __init__(self, styling: Styling, name: str, row_height: int) -> None:
        super().__init__()
        self.styling, self.row_height = styling, px(row_height + _BETWEEN)
        self.rows = _Rows(self.text, self)
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        give_viewport(self)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def text(self, row: int) -> str:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        raise NotImplementedError

    def slab(self, row: int) -> Slab:
        theme = self.styling.theme
        return Slab(theme.card, theme.edge, theme.lip, CARD_CORNER)

    def indent(self, row: int) -> int:
        return 0

    def sizeHint(self) -> QSize:
        return QSize(px(320), self.row_height * min(max(self.rows.rowCount(), 1), 5))

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        # Home and End go to the first and last row, as in a list, not along the row.
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

    def show_rows(self, count: int) -> None:
        self.rows.reset(count)
        self.updateGeometry()

    def select_row(self, row: int) -> None:
        # Qt's selectRow acts on Ctrl and Shift, which a shortcut may have left held down.
        flag = QItemSelectionModel.SelectionFlag
        index = self.rows.index(row, 0)
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def selected_rows(self) -> list[int]:
        # From the ranges, because listing the indexes of 10,000 selected rows is slow.
        selection = self.selectionModel().selection()
        ranges = map(selection.at, range(selection.size()))
        return sorted({row for part in ranges for row in range(part.top(), part.bottom() + 1)})

    def write_pair(
        self,
        painter: QPainter,
        box: QRectF,
        lines: tuple[str, str],
        kind: Type,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        """A line of the type `kind` over a quiet one, in the middle of `box`."""
        theme, (first, second) = self.styling.theme, lines
        upper, lower = px(kind.value[0] + 6), px(21) if second else 0
        line = QRectF(box.left(), box.center().y() - (upper + lower) / 2, box.width(), upper)
        write(painter, line, first, theme.text, font_of(kind), align)
        line = QRectF(line.left(), line.bottom(), line.width(), lower)
        write(painter, line, second, theme.quiet, font_of(Type.TEXT), align)


def cut_left(box: QRectF, width: float, gap: float = 0) -> QRectF:
    """Take a column off the left of `box`, which keeps the rest."""
    column = QRectF(box.left(), box.top(), width, box.height())
    box.setLeft(column.right() + gap)
    return column


def cut_right(box: QRectF, width: float, gap: float = 0) -> QRectF:
    column = QRectF(box.right() - width, box.top(), width, box.height())
    box.setRight(column.left() - gap)
    return column
