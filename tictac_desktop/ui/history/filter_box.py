"""A drop-down filter, as a pill that fills with colour while it holds something back."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy

from tictac_desktop.ui.history.rows import cut_right
from tictac_desktop.ui.kit.buttons import raised
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, face_of, paint_slab

_T = TypeVar("_T")


@safe_overrides
class FilterBox(QComboBox, Generic[_T]):
    """Its first item, whose value is None, is always there."""

    def __init__(self, styling: Styling, name: str, first: str) -> None:
        super().__init__()
        self._styling, self._first = styling, first
        self._values: list[_T | None] = [None]
        self.setAccessibleName(name)
        self.setFont(font_of(Type.STRONG))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.addItem(first)
        self.currentIndexChanged.connect(self.updateGeometry)

    @property
    def value(self) -> _T | None:
        return self._values[self.currentIndex()]

    def offer(self, items: Sequence[tuple[_T, str]]) -> None:
        """Replace the items without a signal, keeping the choice if it is still among them."""
        chosen, self._values = self.value, [None, *(value for value, _ in items)]
        with QSignalBlocker(self):
            self.clear()
            self.addItems([self._first, *(text for _, text in items)])
            self.setCurrentIndex(self._values.index(chosen) if chosen in self._values else 0)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.currentText()) + px(58), px(42))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(64), px(42))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + px(40))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, narrowed, box = self._styling.theme, self.currentIndex() > 0, QRectF(self.rect())
        slab = raised(theme, theme.accent if narrowed else "")._replace(corner=self.height())
        ink, face = theme.on_accent if narrowed else theme.text, face_of(box, slab)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with QPainter(self) as painter:
            paint_slab(painter, box, slab)
            if self.hasFocus() and by_keyboard:
                paint_slab(painter, face.adjusted(4, 4, -4, -4), Slab("", ink, corner=slab.corner))
            face.adjust(px(16), 0, -px(14), 0)
            paint_icon(painter, cut_right(face, px(18), px(4)), "chevron-down", ink)
            write(painter, face, self.currentText(), ink, self.font())
