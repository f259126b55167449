"""The board in the window: shows the game, and reports the mouse, touch and keys as intents."""

from math import inf
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QPointF,
    QSizeF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from tictac_desktop.controller.activities.base import Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.turn import Turn, places_at_once
from tictac_desktop.engine import Line, Move, Square
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.keys import latin_text
from tictac_desktop.ui.kit.motion import PLACE_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import give_viewport
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.play.board.notes import coach_notes
from tictac_desktop.ui.play.board.scene import BoardScene
from tictac_desktop.ui.play.gesture import Gesture
from tictac_desktop.ui.tables import current_table

if TYPE_CHECKING:
    from tictac_desktop.ui.play.board.access import Spots

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_SHIFT = Qt.KeyboardModifier.ShiftModifier
_NOTCH = 120  # Of a wheel. A touchpad sends parts of one.
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


@safe_overrides
class BoardView(QGraphicsView):
    activated = Signal()  # Enter or Space.
    stepped = Signal(int)  # Forward by 1, or back by -1.
    label_wanted = Signal(object, object)  # The Square, and where on the screen.

    def __init__(
        self, activities: ActivityManager, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__()
        give_viewport(self)
        self._activities, self._stored_settings, self._styling = (
            activities,
            stored_settings,
            styling,
        )
        self._hover: Move | None = None
        self._wheel = 0
        self._gesture = Gesture(activities, self)
        self.board = BoardScene(self._picture(), self)
        self._spots: Spots | None = None  # Invisible, so they wait until the board is painted.
        self.motion = Motion(styling, PLACE_MS, self._animate, self)

        self.setScene(self.board)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.setAccessibleName(self.tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)  # The page's ground shows through.
        self.viewport().setMouseTracking(True)

        stored_settings.changed.connect(self._refresh)
        styling.changed.connect(self._refresh)
        self.motion.finished.connect(self._animate)

    @property
    def _turn(self) -> Turn:
        return self._activities.turn

    @property
    def _stepping(self) -> bool:
        """Where no move can be made, the arrows step through the game."""
        allowed = self._activities.activity.allowed
        return Allowed.BROWSE in allowed and Allowed.MOVE not in allowed

    def place_of(self, move: Move) -> QPoint:
        """On the screen."""
        return self.viewport().mapToGlobal(self.board.layout.box(move).center().toPoint())

    def still_picture(self) -> Picture:
        """All that is on show but the selection, for an export."""
        return self.board.picture._replace(selection=None, hover=None, open=False)

    def run_region(self) -> QRegion:
        """Where the winning run lies in this widget."""
        region = QRegion()
        for run in self.board.picture.runs:
            for square in run:
                region += self.board.layout.box(square).toAlignedRect()
        return region

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        move = self.board.layout.move_at(event.position())
        if self._gesture.is_leftover(event, move):
            return
        if move is None:
            self._turn.cancel()
        elif self._point(move):
            self._gesture.spend()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A finger does not hover, and would leave a preview behind where it last was.
        touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        self._set_hover(None if touch else self.board.layout.move_at(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._activities.activity.exploring:
            self._wheel -= event.angleDelta().y()
            while abs(self._wheel) >= _NOTCH:
                step = 1 if self._wheel > 0 else -1
                self._wheel -= step * _NOTCH
                self.stepped.emit(step)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        move = self.board.layout.move_at(QPointF(event.pos())) if by_mouse else self._turn.selection
        if isinstance(move, Square) and self._activities.activity.exploring:
            self.label_wanted.emit(move, self.place_of(move))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._set_hover(None)
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        elif event.type() == QEvent.Type.Paint and self._spots is None:
            QTimer.singleShot(0, self, self._lay_spots)
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # The selection is the board's focus mark, so arriving by Tab must show one.
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self._turn.selection is None:
            self._turn.step(1, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), latin_text(event)
        # A resting mouse must not preview another line than Enter would take.
        self._set_hover(None)
        if event.modifiers() & _COMMAND_KEYS:
            event.ignore()
        elif key in _ARROWS and self._stepping and not event.modifiers() & _SHIFT:
            across, up = _ARROWS[key]
            self.stepped.emit(across - up)
        elif key in _ARROWS:
            self._turn.step(*_ARROWS[key])
        elif key in (*ENTER_KEYS, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self.activated.emit()
        elif key == Qt.Key.Key_Escape:
            self._turn.cancel()
        elif key == Qt.Key.Key_Backspace:
            self._turn.erase()
        elif len(text) == 1 and text.isascii() and text.isalnum():
            self._turn.type(text)
        else:
            event.ignore()

    def _lay_spots(self) -> None:
        from tictac_desktop.ui.play.board.access import Spots

        if self._spots is None:
            self._spots = Spots(self)
            self._spots.pressed.connect(self._press_spot)
            self._refresh()

    def _press_spot(self, move: Move) -> None:
        self.setFocus()
        self._point(move)

    def _point(self, move: Move) -> bool:
        """Select `move`, or play it at the second time of asking. Says whether it was played."""
        if self._activities.activity.touch(move):
            return True
        placing, rules = self._stored_settings.values.placing, self._activities.model.game.rules
        at_once = isinstance(move, Line) or places_at_once(placing, rules)
        if at_once or move == self._turn.selection:
            return self._turn.submit(move)
        self._turn.select(move)
        return False

    def _set_hover(self, move: Move | None) -> None:
        if move != self._hover:
            self._hover = move
            self.board.show_picture(self.board.picture._replace(hover=move))
            self._show_pointer()

    def _picture(self) -> Picture:
        model, settings = self._activities.model, self._stored_settings.values
        position, theme = self._activities.shown[0], self._styling.theme
        table = current_table(self._styling, position.rules)
        return Picture(
            position,
            table,
            table.colours(theme, model.game),
            theme.at_night,
            selection=self._turn.selection,
            hover=self._hover,
            open=self._turn.open,
            over=position is model.position and model.shown_result is not None,
            solver=self._activities.activity.solver,
            move_numbers=settings.move_numbers,
            notes=coach_notes(self._activities, settings.show_threats),
        )

    def follow(self, change: Change) -> None:
        if Change.POSITION in change:
            self.motion.finish()
        self._refresh()
        if Change.MOVE in change and self.board.duration:
            self.motion.setDuration(self.board.duration)
            self.motion.play()

    def _fit(self) -> None:
        self.board.fit(QSizeF(self.viewport().size()), self.devicePixelRatioF())
        self._refresh()

    def _refresh(self) -> None:
        picture = self._picture()
        self.board.show_picture(picture)
        if self._spots is not None and self._activities.board_hidden:
            self._spots.clear()
        elif self._spots is not None:
            self._spots.follow(self.board.layout, picture)
        self._show_pointer()

    def _show_pointer(self) -> None:
        hand = self._turn.can_play(self._hover)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor
        )

    def _animate(self) -> None:
        progress = self.motion.progress
        self.board.animate(progress * self.motion.duration() if progress < 1 else inf)
