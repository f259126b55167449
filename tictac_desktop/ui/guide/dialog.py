"""The guide's window: the topics and a field to find words in them, beside the topic on show."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tictac_desktop.language import translate
from tictac_desktop.storage.guide import read_guide
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.guide.finding import mentions
from tictac_desktop.ui.guide.page import TopicPage
from tictac_desktop.ui.guide.topics import TopicList
from tictac_desktop.ui.kit.access import announce, order_tabs
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import EDGE, GAP, px, screen_room
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, paint_night

_WIDTH, _HEIGHT = 1020, 740
_MOST_FOR_TOPICS = 0.4  # Of the width.


@safe_overrides
class _Side(Card):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_night(painter, QRectF(self.rect()), self.theme, QPointF())
            if self.theme.high_contrast:
                edge = QColor(self.theme.edge)
                painter.fillRect(self.width() - EDGE, 0, EDGE, self.height(), edge)


@safe_overrides
class GuideDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling, topic: str) -> None:
        """Opens at the first topic if there is none of that name."""
        super().__init__(parent, styling, translate("GuideDialog", "Guide"), _WIDTH)
        self._topics = read_guide()
        self._rows = {each.name: row for row, each in enumerate(self._topics)}
        self._trail: list[tuple[int, int]] = []  # The topic and the scroll at each link followed.
        self.field = QLineEdit(placeholderText=self.tr("Find"))
        self.field.setAccessibleName(self.tr("Find in the guide"))
        self.tally = Label(kind=Type.CAPTION, quiet=True, wrap=True)
        self.list = TopicList(styling, self._topics)
        self.page = TopicPage(styling, self._topics[0])
        self.back = self.add_button(self.tr("Back"), Role.ResetRole, icon="arrow-left")
        self.back.setEnabled(False)
        self._arrange()
        order_tabs([self.field, self.list, self.page, self.back, self.add_close_button()])
        self.list.currentRowChanged.connect(self._show_topic)
        self.page.anchorClicked.connect(self._follow)
        self.field.textChanged.connect(self._find)
        self.back.clicked.connect(self._go_back)
        QShortcut(QKeySequence.StandardKey.Find, self, self._start_finding)
        QShortcut(QKeySequence.StandardKey.Back, self, self.back.click)
        self.list.setCurrentRow(self._rows.get(topic, 0))
        self.page.setFocus()

    def wanted_size(self) -> QSize:
        return QSize(px(_WIDTH), px(_HEIGHT)).boundedTo(screen_room(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS
        if enter and self.field.hasFocus():
            self._find_next()
        elif enter and self.list.hasFocus():
            self.page.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.field.text():
            self.field.clear()
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        side = _Side(self.styling)
        Ground(side, self.styling, night=True)
        side.setMaximumWidth(round(self.wanted_size().width() * _MOST_FOR_TOPICS))
        column = QVBoxLayout(side)
        column.setContentsMargins(GAP, GAP + 4, GAP, GAP)
        column.setSpacing(px(8))
        for widget in (self.field, self.tally, self.list):
            column.addWidget(widget)
        self.tally.setContentsMargins(px(10), 0, 0, 0)
        self.tally.hide()
        self.heading.hide()  # Each topic has its own.
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addLayout(row := QHBoxLayout())
        row.setSpacing(0)
        row.addWidget(side)
        row.addWidget(self.page, 1)

    def _show_topic(self, row: int) -> None:
        self.page.show_topic(self._topics[row])
        self._mark(0)

    def _follow(self, link: QUrl) -> None:
        self._trail.append((self.list.currentRow(), self.page.verticalScrollBar().value()))
        self.back.setEnabled(True)
        self._turn_to(self._rows[link.path().removesuffix(".md")])
        self.page.scrollToAnchor(link.fragment())

    def _go_back(self) -> None:
        row, scroll = self._trail.pop()
        self._turn_to(row)
        self.page.verticalScrollBar().setValue(scroll)
        self.back.setEnabled(bool(self._trail))

    def _turn_to(self, row: int) -> None:
        self.field.clear()  # Or the topic might not be listed.
        self.list.setCurrentRow(row)
        self.page.setFocus()
        announce(self.page, self.page.topic.title)

    def _start_finding(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _find(self, wanted: str) -> None:
        counts = [mentions(topic, wanted) for topic in self._topics] if wanted.strip() else []
        self.list.show_counts(counts)
        self.tally.setVisible(bool(counts))
        if any(counts) and not counts[self.list.currentRow()]:
            self._next_topic()
        self._mark(0)

    def _find_next(self) -> None:
        if self.page.current + 1 < len(self.page.found):
            self._mark(self.page.current + 1)
        elif any(self.list.counts):
            self._next_topic()
            self._mark(0)

    def _next_topic(self) -> None:
        """To the next in which something was found, and from the last to the first."""
        rows = [row for row, count in enumerate(self.list.counts) if count]
        self.list.setCurrentRow(next((r for r in rows if r > self.list.currentRow()), rows[0]))

    def _mark(self, current: int) -> None:
        self.page.mark(self.field.text(), current)
        if counts := self.list.counts:
            number = sum(counts[: self.list.currentRow()]) + current + 1
            text = self.tr("{number} of {count}") if any(counts) else self.tr("Nothing found")
            self.tally.setText(text.format(number=number, count=sum(counts)))
            announce(self.field, self.tally.text())
