"""The larger parts of a page or a dialog: a card with a heading, and the foot for its buttons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import EDGE, GAP, MARGIN, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab, paint_slab

PADDING = 18  # Within a card.


@safe_overrides
class IconTile(Card):
    """An icon on a wash of the brand's colour. It is decoration: words always stand beside it."""

    def __init__(self, styling: Styling, icon: str) -> None:
        super().__init__(styling)
        self._icon = icon
        self.setFixedSize(px(36), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, inset = self.theme, QRectF(self.rect()), px(8)
        with QPainter(self) as painter:
            paint_slab(painter, box, Slab(theme.tint(theme.accent), corner=11))
            paint_icon(
                painter, box.adjusted(inset, inset, -inset, -inset), self._icon, theme.accent
            )


class Section(Card):
    """A card whose `body` is the layout to fill, under a heading if it has a `title`."""

    def __init__(self, styling: Styling, title: str = "", icon: str = "") -> None:
        super().__init__(styling)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(PADDING, PADDING - 4, PADDING, PADDING - 2)
        self.body.setSpacing(px(8))
        if title:
            self.setAccessibleName(title)
            self.heading = Label(title, Type.HEADING, wrap=True)
            self.head = QHBoxLayout()
            self.head.setSpacing(px(10))
            if icon:
                self.head.addWidget(IconTile(styling, icon))
            self.head.addWidget(self.heading, 1)
            self.body.addLayout(self.head)


@safe_overrides
class Foot(Card):
    """A strip along the bottom, whose `row` is the layout to fill."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(MARGIN, GAP + EDGE, MARGIN, GAP)
        self.row.setSpacing(GAP)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self.theme.card))
            painter.fillRect(0, 0, self.width(), EDGE, QColor(self.theme.edge))
