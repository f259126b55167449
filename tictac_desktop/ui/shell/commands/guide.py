"""F1, which opens the guide at the topic that fits what is on show."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activities.base import ActivityKind
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.kit.styling import Styling

_ROOMS = {"ladder": "ladder", "learn": "learning", "standings": "history", "history": "history"}


class GuideCommands(QObject):
    def __init__(self, window: QWidget, activities: ActivityManager, styling: Styling) -> None:
        super().__init__(window)
        self._window, self._activities, self._styling = window, activities, styling

    def commands(self) -> list[Command]:
        keys = ("F1", QKeySequence.StandardKey.HelpContents)
        return [Command("help", self.tr("&Rules and Guide"), self._open, keys)]

    def _open(self) -> None:
        from tictac_desktop.ui.guide.dialog import GuideDialog

        GuideDialog(self._window, self._styling, self._topic()).open()

    def _topic(self) -> str:
        activity = self._activities.activity
        if activity.kind is ActivityKind.HOME:
            return _ROOMS.get(self._activities.home.room, "start")
        if activity.kind in (ActivityKind.REVIEW, ActivityKind.EDITOR):
            return "review"
        rules = activity.model.game.rules
        return ui_of(rules).topic(rules)
