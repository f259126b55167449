"""Keeps a double- or triple-click from acting twice."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QMouseEvent

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.ui.kit.buttons import follows_press, is_double_click, is_stray


class Gesture(QObject):
    """Qt marks only the second press of a burst as a double-click, so this counts them itself."""

    def __init__(self, activities: ActivityManager, parent: QObject) -> None:
        super().__init__(parent)
        self._target: object = None
        self._pressed_at = -1_000_000
        self._spent = False
        activities.changed.connect(self._renew)

    def spend(self) -> None:
        """The press has acted, so the rest of its burst must not."""
        self._spent = True

    def is_leftover(self, event: QMouseEvent, target: object = None) -> bool:
        """Note a press on `target`, and say whether it belongs to a burst that has acted."""
        if not follows_press(event, self._pressed_at):
            self._spent = is_stray(event, self._pressed_at)
        elif target != self._target and not is_double_click(event):  # Which may slip a little.
            self._spent = False
        self._target, self._pressed_at = target, event.timestamp()
        return self._spent

    def _renew(self, change: Change) -> None:
        # Something else happened in between, so the next press is a gesture of its own.
        if change & (Change.SELECTION | Change.POSITION):
            self._spent = False
