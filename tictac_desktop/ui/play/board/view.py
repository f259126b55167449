"""The board that can be played on: it reports the mouse, touch and keys as intents."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QWheelEvent,
)

from tictac_desktop.controller.activities.base import Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Line, Move, Square
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.keys import latin_text
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.board.display import BoardDisplay
from tictac_desktop.ui.play.gesture import Gesture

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
class BoardView(BoardDisplay):
    activated = Signal()  # Enter or Space.
    stepped = Signal(int)  # Forward by 1, or back by -1.
    label_wanted = Signal(object, object)  # The Square, and where on the screen.

    def __init__(
        self, activities: ActivityManager, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__(activities, stored_settings, styling)
        self._wheel = 0
        self._gesture = Gesture(activities, self)
        self.viewport().setMouseTracking(True)
        self.spot_pressed.connect(self._press_spot)

    @property
    def _stepping(self) -> bool:
        """Where no move can be made, the arrows step through the game."""
        allowed = self._activities.activity.allowed
        return Allowed.BROWSE in allowed and Allowed.MOVE not in allowed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._set_typing(False)
        move = self.board.layout.move_at(event.position())
        if self._gesture.is_leftover(event, move and self._turn.target_of(move)):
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
        move = None if touch else self.board.layout.move_at(event.position())
        if move is not None and move != self._hover:
            self._activities.activity.aim_at(self._turn.aimed(move))
        self._set_hover(move)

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

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # The selection is the board's focus mark, so arriving by Tab must show one.
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self._turn.selection is None:
            self._turn.step(1, 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._set_typing(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), latin_text(event)
        # A resting mouse must not preview another line than Enter would take.
        self._set_hover(None)
        if text or key in _ARROWS or key in ENTER_KEYS:
            self._set_typing(self._typing or not event.modifiers() & _COMMAND_KEYS)
        if event.modifiers() & _COMMAND_KEYS:
            event.ignore()
        elif key in _ARROWS and self._stepping and not event.modifiers() & _SHIFT:
            across, up = _ARROWS[key]
            self.stepped.emit(across - up)
        elif key in _ARROWS:
            self._turn.step(*_ARROWS[key], exact=bool(event.modifiers() & _SHIFT))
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

    def _press_spot(self, move: Move) -> None:
        self.setFocus()
        self._point(move)

    def _point(self, move: Move) -> bool:
        """Select `move`, or play it at the second time of asking. Says whether it was played."""
        move = self._turn.aimed(move)
        self._activities.activity.aim_at(move)
        if self._activities.activity.touch(move):
            return True
        placing, rules = self._stored_settings.values.placing, self._activities.model.game.rules
        at_once = isinstance(move, Line) or ui_of(rules).board.places_at_once(placing, rules)
        if at_once or move == self._turn.selection:
            return self._turn.submit(move)
        self._turn.select(move)
        return False
