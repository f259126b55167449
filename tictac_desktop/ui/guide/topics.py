"""The list of the guide's topics, on the night ground like the rail."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tictac_desktop.storage.guide import Topic
from tictac_desktop.ui.kinds import KINDS
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.entries import Index
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab

_ICONS = {
    "start": "play",
    **{name: kind.icon for name, kind in KINDS.items()},
    "five-in-a-row": "dice-5",
    "evening": "users",
    "ladder": "mountain",
    "learning": "graduation-cap",
    "review": "search",
    "history": "trophy",
    "files": "share-2",
    "backup": "archive-restore",
    "settings": "settings",
    "keyboard": "keyboard",
}
_ROW, _ICON, _PAD = 35, 20, 10


@safe_overrides
class _TopicPainter(QStyledItemDelegate):
    def __init__(self, view: "TopicList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(64), px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box = self._view, QRectF(option.rect).adjusted(0, 1, 0, -1)
        theme, chosen = view.styling.theme.at_night, index.row() == view.currentRow()
        if chosen:
            edge = theme.text if view.hasFocus() or theme.high_contrast else ""
            weight = 3 if view.hasFocus() and theme.high_contrast else 2
            paint_slab(painter, box, Slab(theme.button, edge, corner=11, weight=weight))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_slab(painter, box, Slab(mix(theme.window, theme.text, 0.12), corner=11))
        icon = QRectF(box.left() + px(_PAD), box.top(), px(_ICON), box.height())
        name = _ICONS.get(view.topics[index.row()].name, "book-open")
        paint_icon(painter, icon, name, theme.accent if chosen else theme.quiet)
        box.adjust(px(_ICON + 2 * _PAD), 0, -px(_PAD), 0)
        if view.counts:
            count, right = str(view.counts[index.row()]), Qt.AlignmentFlag.AlignRight
            width = write(painter, box, count, theme.accent, font_of(Type.CAPTION), right)
            box.adjust(0, 0, -width - px(4), 0)
        write(
            painter, box, index.data(), theme.text if chosen else theme.quiet, font_of(Type.STRONG)
        )


@safe_overrides
class TopicList(QListWidget):
    def __init__(self, styling: Styling, topics: Sequence[Topic]) -> None:
        super().__init__()
        self.styling, self.topics = styling, topics
        self.counts: Sequence[int] = ()
        self.addItems([topic.title for topic in topics])
        self.setAccessibleName(self.tr("Topics"))
        self.setItemDelegate(_TopicPainter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(font_of(Type.STRONG))
        widest = max(metrics.horizontalAdvance(topic.title) for topic in self.topics)
        return QSize(widest + px(_ICON + 5 * _PAD), px(_ROW) * self.count())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(64), px(_ROW))

    def show_counts(self, counts: Sequence[int]) -> None:
        """Keep only the topics in which something was found. No counts brings them all back."""
        self.counts = counts
        for row in range(self.count()):
            self.setRowHidden(row, bool(counts) and not counts[row])
        self.viewport().update()
