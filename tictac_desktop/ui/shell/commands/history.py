"""What can be done with the game that is selected in History."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Game
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.ui.dialogs.messages import tell
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.shell.pages import Pages

if TYPE_CHECKING:
    from tictac_desktop.ui.history.history_room import HistoryRoom

WithGame = Callable[[Game], None]


class HistoryCommands(QObject):
    def __init__(
        self,
        pages: Pages,
        match_activity: MatchActivity,
        archive: Archive,
        show: WithGame,
        review: WithGame,
    ) -> None:
        super().__init__(pages)
        self._pages, self._archive = pages, archive
        self._match_activity, self._show, self._review = match_activity, show, review

    def commands(self) -> list[Command]:
        return [
            Command("open_listed", self.tr("Open"), partial(self._load, self._open)),
            Command("review_listed", self.tr("Review"), partial(self._load, self._review)),
        ]

    def _load(self, then: WithGame) -> None:
        room = cast("HistoryRoom", self._pages.room("history"))
        try:
            game = self._archive.history.load(room.chosen[0])
        except HistoryError as error:
            tell(room, str(error))
        else:
            then(game)

    def _open(self, game: Game) -> None:
        """A look at an earlier game of the match only borrows the board."""
        current = self._match_activity.model.game
        earlier = game.match.id == current.match.id and game.id != current.id
        (self._review if earlier and self._match_activity.score_at_stake else self._show)(game)
