"""A read-only table whose cells are a picture and a few lines of plain, coloured text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Words(NamedTuple):
    text: str
    colour: str = ""  # Empty is the theme's colour for text.
    bold: bool = False
    scale: float = 1.0


class Cell(NamedTuple):
    lines: Sequence[Sequence[Words]] = ()
    picture: QImage | None = None
    heading: bool = False  # Of the group of rows below it.
    grouped: bool = False

    @property
    def text(self) -> str:
        return "\n".join(" ".join(words.text for words in line) for line in self.lines if line)


CellAt = Callable[[int, int], Cell]


@safe_overrides
class Rows(QAbstractTableModel):
    """Asks for `cell(row, column)` only when it is on screen, or a screen reader wants it."""

    def __init__(self, headings: list[str], cell: CellAt) -> None:
        super().__init__()
        self.cell = cell
        self._headings, self._count = headings, 0

    def reset(self, count: int) -> None:
        self.beginResetModel()
        self._count = count
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        shown = role == _DISPLAY and index.isValid()
        return self.cell(index.row(), index.column()).text if shown else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        heading = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if heading else None


@safe_overrides
class _CellPainter(QStyledItemDelegate):
    """A selected row gets a wash and two rules, since a solid fill would hide players' colours."""

    def __init__(self, rows: Rows, styling: Styling) -> None:
        super().__init__(rows)
        self._rows, self._styling = rows, styling

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, theme = self._rows.cell(index.row(), index.column()), self._styling.theme
        box = QRect(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(theme.tint(theme.accent, 0.7)))
            for top in (box.top(), box.bottom() - 1):
                painter.fillRect(box.left(), top, box.width(), 2, QColor(theme.accent))
        elif cell.heading:
            painter.fillRect(box, QColor(theme.tint(theme.quiet, 0.7)))
        if cell.grouped:
            painter.fillRect(box.left() + px(6), box.top(), 3, box.height(), QColor(theme.edge))
            box.setLeft(box.left() + px(11))
        box.adjust(px(5), 0, -px(3), 0)
        if cell.picture is not None:
            size = cell.picture.deviceIndependentSize().toSize()
            corner = QPoint(box.left(), box.top() + (box.height() - size.height()) // 2)
            painter.drawImage(corner, cell.picture)
            box.setLeft(box.left() + size.width() + px(8))
        lines = [line for line in cell.lines if line]
        heights = [px(16 * max(words.scale for words in line)) for line in lines]
        top = box.top() + (box.height() - sum(heights)) // 2
        painter.save()
        for line, height in zip(lines, heights, strict=True):
            self._paint_line(painter, QRect(box.left(), top, box.width(), height), line)
            top += height
        painter.restore()

    def _paint_line(self, painter: QPainter, box: QRect, line: Sequence[Words]) -> None:
        for words in line:
            painter.setFont(
                font := font_of(Type.STRONG if words.bold else Type.TEXT, px(14 * words.scale))
            )
            painter.setPen(QColor(words.colour or self._styling.theme.text))
            metrics = QFontMetrics(font)
            text = metrics.elidedText(words.text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, _LEFT | Qt.TextFlag.TextSingleLine, text)
            if text != words.text:
                break
            box.setLeft(box.left() + metrics.horizontalAdvance(text + " "))


@safe_overrides
class RowTable(QTableView):
    """Whole rows, with `widths` and `height` in lines of text; a width of 0 takes the rest."""

    def __init__(
        self, styling: Styling, name: str, rows: Rows, widths: list[float], height: float
    ) -> None:
        super().__init__()
        self.styling, self.rows = styling, rows
        rows.setParent(self)
        self.setModel(rows)
        self.setItemDelegate(_CellPainter(rows, styling))
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(px(16))
        self.verticalHeader().setDefaultSectionSize(px(16 * height))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setDefaultAlignment(_LEFT)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        for column, width in enumerate(widths):
            if width:
                header.resizeSection(column, max(px(16 * width), header.sectionSizeHint(column)))
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def sizeHint(self) -> QSize:
        return QSize(px(128), px(96))

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        # Home and End go to the first and last row, as in a list, not along the row.
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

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
