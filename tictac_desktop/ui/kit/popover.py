"""A button's menu, as a rounded card with icons and rows that a finger can hit."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import (
    QAction,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMenu, QWidget

from tictac_desktop.ui.kit.faces import paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling

_CORNER, _ICON, _FACE, _INDENT = 16, 20, 30, 11  # The style sheet leaves room for these.
_GAP = 6  # From its button.
_LOWEST_SCREEN = 560  # For tall rows.


@safe_overrides
class Popover(QMenu):
    """It paints `icons` itself, since an action's own icon would show in the menu bar too."""

    def __init__(self, anchor: QWidget, styling: Styling) -> None:
        super().__init__(anchor)
        self._anchor, self._styling = anchor, styling
        self.icons: dict[QAction, str] = {}
        self.faces: dict[QAction, tuple[str, str]] = {}  # Each with the colour of its disc.
        self.setProperty("popover", True)
        self.setProperty("tall", screen_room(anchor).height() >= px(_LOWEST_SCREEN))
        self.setFont(font_of(Type.STRONG))
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)

    def add_branch(self, title: str, icon: str = "") -> "Popover":
        branch = Popover(self, self._styling)
        branch.setTitle(title)
        action = self.addMenu(branch)
        if icon:
            self.icons[action] = icon
        return branch

    def showEvent(self, event: QShowEvent) -> None:
        """Under its button or else above it, and so within the window where Qt's might not be."""
        anchor, window = self._anchor, self._anchor.window()
        if isinstance(anchor, QMenu):
            return
        button = QRect(anchor.mapToGlobal(QPoint()), anchor.size())
        room = window.geometry() & anchor.screen().availableGeometry()
        for top in (button.bottom() + _GAP, button.top() - _GAP - self.height()):
            place = QRect(QPoint(button.right() + 1 - self.width(), top), self.size())
            if room.contains(place):
                self.move(place.topLeft())
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Without a compositor, what is transparent would be black.
        shape = QPainterPath()
        shape.addRoundedRect(QRectF(self.rect()), _CORNER - 1, _CORNER - 1)
        self.setMask(QRegion(shape.toFillPolygon().toPolygon()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._styling.theme
        with QPainter(self) as painter:
            for action in self.actions():
                row = QRectF(self.actionGeometry(action))
                if action in self.faces and not row.isEmpty():
                    face, colour = self.faces[action]
                    box = QRectF(
                        row.left() + (_INDENT + _ICON / 2) - _FACE / 2,
                        row.top(),
                        _FACE,
                        row.height(),
                    )
                    paint_face(painter, box, face, colour=colour)
                elif action in self.icons and not row.isEmpty():
                    box = QRectF(row.left() + _INDENT, row.top(), _ICON, row.height())
                    ink = theme.on_accent if action is self.activeAction() else theme.accent
                    paint_icon(painter, box, self.icons[action], ink)
