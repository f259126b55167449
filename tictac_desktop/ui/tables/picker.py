"""Lets a table be picked from pictures: in a row of cards, or in a menu."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QMenu, QWidget

from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import PRESETS
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.buttons import picked, raised
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.tables import TABLES, table_named
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import grown
from tictac_desktop.ui.tables.pictures import board_pixmap
from tictac_desktop.ui.tables.shapes import fill_round

_SAMPLE = bytes((1, 0, 0, 2, 1, 0, 2, 0, 0))
_PICTURE, _PADDING, _CAPTION, _TICK = 112, 7, 26, 22
_IN_MENU = 48  # As the style sheet has it.


def sample(table: Table, theme: Theme, side: float, ratio: float) -> QPixmap:
    size, colours = QSizeF(side, side), table.colours(theme)
    return board_pixmap(size, ratio, table, colours, PRESETS["3x3"], _SAMPLE)


@safe_overrides
class _TableCard(Option):
    def __init__(self, styling: Styling, table: Table) -> None:
        super().__init__(styling, table.title())
        self.table = table
        self.setFont(font_of(Type.STRONG))

    def sizeHint(self) -> QSize:
        return QSize(px(_PICTURE + 2 * _PADDING), px(_PICTURE + _PADDING + _CAPTION + 3) + LIP)

    def minimumSizeHint(self) -> QSize:
        words = self.fontMetrics().horizontalAdvance(self.text()) + px(2 * _PADDING)
        return QSize(max(words, px(64)), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = self.theme, self.isChecked()
        with QPainter(self) as painter:
            face = self.paint_face(painter, picked(theme) if chosen else raised(theme))
            room = grown(face, -px(_PADDING)).adjusted(0, 0, 0, px(_PADDING - _CAPTION - 3))
            side = int(min(room.width(), room.height()))
            picture = QRectF(0, 0, side, side)
            picture.moveCenter(room.center())
            pixmap = sample(self.table, theme, side, self.devicePixelRatioF())
            painter.drawPixmap(picture.topLeft().toPoint(), pixmap)
            caption = QRectF(face.left(), room.bottom(), face.width(), px(_CAPTION))
            centred = Qt.AlignmentFlag.AlignHCenter
            write(painter, caption, self.text(), theme.text, self.font(), centred)
            if chosen:
                tick = QRectF(face.right() - px(_TICK), face.top(), px(_TICK), px(_TICK))
                fill_round(painter, tick, tick.width(), theme.accent)
                paint_icon(painter, grown(tick, -px(4)), "check", theme.on_accent)


class TablePicker(QWidget):
    """Shows the setting and changes it."""

    def __init__(self, stored_settings: StoredValues[Settings], styling: Styling) -> None:
        super().__init__()
        self._stored_settings = stored_settings
        self.cards = [_TableCard(styling, table) for table in TABLES.values()]
        self.setAccessibleName(self.tr("Table"))
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(GAP))
        for number, card in enumerate(self.cards):
            card.setAccessibleName(f"{self.accessibleName()}: {card.text()}")
            group.addButton(card, number)
            row.addWidget(card)
        group.idClicked.connect(self._choose)
        stored_settings.changed.connect(self._show)
        self._show()

    def _choose(self, number: int) -> None:
        self._stored_settings.change(board_look=list(TABLES)[number])

    def _show(self) -> None:
        current = table_named(self._stored_settings.values.board_look)
        next(card for card in self.cards if card.table is current).setChecked(True)


@safe_overrides
class TableMenu(QMenu):
    """Its pictures are painted when it is first opened."""

    def __init__(
        self, parent: QWidget, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(parent)
        self._stored_settings, self._styling = stored_settings, styling
        self.setTitle(self.tr("&Table"))
        self.setObjectName("tables")
        group = QActionGroup(self)
        for name, table in TABLES.items():
            action = group.addAction(table.title())
            action.setData(name)
            action.setCheckable(True)
            action.setIconVisibleInMenu(True)
        self.addActions(group.actions())
        group.triggered.connect(self._choose)
        self.aboutToShow.connect(self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        """An entry's picture takes the place of Qt's own tick."""
        super().paintEvent(event)
        theme = self._styling.theme
        with QPainter(self) as painter:
            for action in filter(QAction.isChecked, self.actions()):
                row = QRectF(self.actionGeometry(action))
                row.setLeft(row.right() - _TICK - GAP)
                ink = theme.on_accent if action is self.activeAction() else theme.accent
                paint_icon(painter, row.adjusted(0, 0, -GAP, 0), "check", ink)

    def _choose(self, action: QAction) -> None:
        self._stored_settings.change(board_look=action.data())

    def _show(self) -> None:
        theme, current = self._styling.theme, table_named(self._styling.board_look)
        for action, table in zip(self.actions(), TABLES.values(), strict=True):
            action.setIcon(QIcon(sample(table, theme, _IN_MENU, self.devicePixelRatioF())))
            action.setChecked(table is current)
