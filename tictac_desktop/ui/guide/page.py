"""One topic of the guide, to read, scroll and search."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from tictac_desktop.storage.guide import Topic
from tictac_desktop.ui.guide.finding import places
from tictac_desktop.ui.guide.typesetting import Typesetter
from tictac_desktop.ui.kit.access import reader_listening
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import EDGE, MARGIN, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, INK

_COLUMN = 680  # Longer lines are hard to read.


@safe_overrides
class TopicPage(QTextBrowser):
    """Its owner follows the links, which come as `anchorClicked`."""

    def __init__(self, styling: Styling, topic: Topic) -> None:
        super().__init__()
        self._styling, self.topic = styling, topic
        self._keys: list[tuple[int, int]] = []
        self._wanted = ""
        self._set_for = QSize()
        self.found: list[tuple[int, int]] = []
        self.current = 0  # Among those found.
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        if reader_listening():  # It reads by following a caret. For others, the arrows scroll.
            caret = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.setTextInteractionFlags(self.textInteractionFlags() | caret)
        styling.changed.connect(self._set_again)

    def show_topic(self, topic: Topic) -> None:
        self.topic, self.current = topic, 0
        self.setAccessibleName(topic.title)
        self._set()

    def mark(self, wanted: str, current: int = 0) -> None:
        """Mark every place that has `wanted`, and bring one of them into view."""
        self._wanted, self.current = wanted, current
        self._mark()
        if self.found:
            self.setTextCursor(self._cursor_at(self.found[current][0]))
            bar, line = self.verticalScrollBar(), self.cursorRect()
            bar.setValue(bar.value() + line.center().y() - self.height() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._set_for:
            self._set_again()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._styling.theme
        cap = Slab(theme.window, theme.outline, corner=6, weight=1)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.card))
            by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if self.hasFocus() and by_keyboard:
                painter.fillRect(EDGE, 0, 2 * EDGE, self.height(), QColor(theme.accent))
            for ends in self._keys:
                first, last = (self.cursorRect(self._cursor_at(end)) for end in ends)
                if first.top() == last.top():
                    paint_slab(painter, QRectF(first.united(last)).adjusted(0, -1, 0, 1), cap)
        super().paintEvent(event)

    def _set(self) -> None:
        self._set_for = self.size()
        # The scroll bar's room is always kept, or the column would change whenever it came.
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        column = min(px(_COLUMN), width - 2 * MARGIN)
        room = QSize(column, max(px(160), self.height() - px(64)))
        self.clear()
        document = self.document()
        typesetter = Typesetter(document, self._styling.theme, room, self.devicePixelRatioF())
        typesetter.set(self.topic)
        margins = document.rootFrame().frameFormat()
        margins.setMargin(MARGIN - 4)
        margins.setLeftMargin((width - column) // 2)
        margins.setRightMargin(0)
        margins.setWidth(column + margins.leftMargin())
        document.rootFrame().setFrameFormat(margins)
        self._keys = typesetter.keys
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self._mark()

    def _set_again(self) -> None:
        bar = self.verticalScrollBar()
        share = bar.value() / max(1, bar.maximum())
        self._set()
        bar.setValue(round(share * bar.maximum()))

    def _mark(self) -> None:
        theme, marks = self._styling.theme, []
        self.found = places(self._wanted, self.toPlainText())
        for number, (start, end) in enumerate(self.found):
            mark, cursor = QTextEdit.ExtraSelection(), self._cursor_at(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            fill, ink = (theme.accent, theme.on_accent) if number == self.current else (GOLD, INK)
            mark.cursor = cursor
            mark.format.setBackground(QColor(fill))
            mark.format.setForeground(QColor(ink))
            marks.append(mark)
        self.setExtraSelections(marks)

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor
