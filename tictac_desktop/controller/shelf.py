"""Where the open match waits while a ladder game has the board."""

from contextlib import suppress
from dataclasses import asdict

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.controller.saving.leftovers import read_left
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Game
from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.user.files import write_atomic
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.storage.user.settings import OpenFile


class Shelf:
    """Its file is written before the autosave lets go of the match, and removed after it has it."""

    def __init__(
        self,
        folders: Folders,
        match_activity: MatchActivity,
        roster: Roster,
        document: Document,
        notices: Notices,
    ) -> None:
        self._folders, self._match_activity, self._roster = folders, match_activity, roster
        self._document, self._notices = document, notices
        self.game: Game | None = None
        if match_activity.model.game.ladder or not match_activity.has_game:
            with suppress(OSError, NewerVersion):
                self.game = read_left(folders.shelved, folders.data, notices)
        else:
            self.clear()

    def put_aside(self) -> None:
        """Keep the match on the board, if there is anything of it to come back to."""
        match_activity, game = self._match_activity, self._match_activity.model.game
        if match_activity.score_at_stake or (match_activity.under_way and game.begun):
            self.game = game
            self._link().change(**asdict(self._document.link))
            with suppress(OSError):  # The autosave reports a full disk, and History has the games.
                write_atomic(self._folders.shelved, native.dumps(game).encode())

    def bring_back(self) -> None:
        """The ladder game goes to the history, from where it can go on."""
        if self.game is not None:
            self._roster.link(self.game)
            self._match_activity.start(self.game)
            self._match_activity.update_players(self._roster.current)
            self._document.resume(self._link().values)
            self.clear()

    def clear(self) -> None:
        self.game = None
        for path in (self._folders.shelved, self._folders.shelved_file):
            with suppress(OSError):
                path.unlink()

    def _link(self) -> StoredValues[OpenFile]:
        """To the file that the waiting game belongs to."""
        return StoredValues(self._folders.shelved_file, OpenFile(), self._notices)
