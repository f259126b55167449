"""The rail: a door to each room, and one to the settings."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.assets import resource
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_night
from tictac_desktop.ui.shell.rooms import Room

_WIDTH, _FOLDED_WIDTH, _DOOR_HEIGHT, _ICON = 104, 60, 72, 28
_LEAST_WINDOW = 900  # Any narrower, and the rooms need the width more than the words do.


@safe_overrides
class Door(Button):
    def __init__(self, styling: Styling, title: str, icon: str) -> None:
        super().__init__(styling, title, Look.FLAT, icon)
        self.setAccessibleName(title)
        self.setFont(font_of(Type.CAPTION))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def fold(self, folded: bool) -> None:
        self.setText("" if folded else self.accessibleName())
        self.setToolTip(self.accessibleName() if folded else "")

    def sizeHint(self) -> QSize:
        return QSize(px(_ICON), px(_DOOR_HEIGHT if self.text() else 48))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_ICON), px(_ICON))

    def nextCheckState(self) -> None:
        """It is the room on show that lights a door, and a click may not lead there."""

    def slab(self) -> Slab:
        theme = self.theme
        if not (self.isChecked() or self.underMouse()):
            return Slab("")
        edge = theme.accent if theme.high_contrast else ""
        return Slab(mix(theme.card, theme.text, 0.14 if self.isChecked() else 0.02), edge)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        theme, here = self.theme, self.isChecked()
        line = self.fontMetrics().height() + px(4) if self.text() else 0
        top = face.center().y() - (px(_ICON) + line) / 2
        icon = QRectF(face.left(), top, face.width(), px(_ICON))
        paint_icon(painter, icon, self.icon_name, theme.accent if here else theme.quiet)
        if line:
            words = QRectF(face.left(), icon.bottom() + px(2), face.width(), line)
            centre = Qt.AlignmentFlag.AlignHCenter
            write(painter, words, self.text(), ink if here else theme.quiet, self.font(), centre)


@safe_overrides
class Rail(QWidget):
    def __init__(self, rooms: Sequence[Room], styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._ground = Ground(self, styling, night=True)
        self._logo = QSvgRenderer(str(resource("icons", "logo.svg")))
        self.setAccessibleName(self.tr("Pages"))
        self._column = column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.doors = {room.name: Door(styling, room.title, room.icon) for room in rooms}
        for room, door in zip(rooms, self.doors.values(), strict=True):
            door.setCheckable(True)
            door.clicked.connect(actions[room.command].trigger)
            column.addWidget(door)
        self.settings = Door(styling, self.tr("Settings"), "settings")
        self.settings.clicked.connect(actions["settings"].trigger)
        column.addStretch()
        column.addWidget(self.settings)

    def light(self, room: str) -> None:
        for name, door in self.doors.items():
            door.setChecked(name == room)

    def fit(self, window: QSize) -> None:
        """Fold to icons in a window that is narrow or low."""
        doors = [*self.doors.values(), self.settings]
        height = px(_WIDTH + len(doors) * (_DOOR_HEIGHT + 10))
        folded = window.width() < px(_LEAST_WINDOW) or window.height() < height
        side = px(6 if folded else 10)
        words = max(door.fontMetrics().horizontalAdvance(door.accessibleName()) for door in doors)
        width = px(_FOLDED_WIDTH) if folded else max(px(_WIDTH), words + 2 * side + px(12))
        self.setFixedWidth(width)
        self._column.setContentsMargins(side, px(56 if folded else 96), side, side)
        self._column.setSpacing(px(4 if folded else 10))
        for door in doors:
            door.fold(folded)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._ground.theme, QRectF(self.rect())
        head = self._column.contentsMargins().top()
        logo = QRectF(0, 0, head * 0.72, head * 0.72)
        logo.moveCenter(QPointF(box.center().x(), head * 0.47))
        with QPainter(self) as painter:
            paint_night(painter, box, theme, logo.center())
            if theme.high_contrast:
                painter.fillRect(box.adjusted(box.width() - 2, 0, 0, 0), theme.edge)
            self._logo.render(painter, logo)
