"""The History window, on its games or its standings."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Game
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.kit.styling import Styling


class HistoryCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        match_activity: MatchActivity,
        archive: Archive,
        styling: Styling,
        show: Callable[[Game], None],
        review: Callable[[Game], None],
    ) -> None:
        super().__init__(window)
        self._window, self._archive, self._styling = window, archive, styling
        self._match_activity, self._show, self._review = match_activity, show, review

    def commands(self) -> list[Command]:
        return [
            Command(
                "history", self.tr("&History…"), partial(self._open, "games"), ("Ctrl+Shift+H",)
            ),
            Command("standings", self.tr("St&andings…"), partial(self._open, "standings")),
        ]

    def _open(self, tab: Literal["games", "standings"]) -> None:
        from tictac_desktop.ui.history.window import HistoryWindow

        window = HistoryWindow(self._window, self._archive, self._styling, self._archive.game.id)
        window.show_tab(tab)
        window.chosen.connect(self._choose)
        window.reviewed.connect(self._review)
        window.open()

    def _choose(self, game: Game) -> None:
        """A look at an earlier game of the match only borrows the board."""
        current = self._match_activity.model.game
        earlier = game.match.id == current.match.id and game.id != current.id
        (self._review if earlier and self._match_activity.score_at_stake else self._show)(game)
