"""Everything that the running app knows, wired together."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from tictac_desktop.controller.activities.match import Playing
from tictac_desktop.controller.clock import Clock, TimeSource
from tictac_desktop.controller.lineup import Lineup
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.preferences import Preferences
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.saving.autosave import Autosave
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.controller.saving.keeper import Keeper
from tictac_desktop.controller.saving.leftovers import sweep
from tictac_desktop.controller.seats.computer import Computer
from tictac_desktop.controller.stage import Stage
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.controller.translations import Translations
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.storage.user.settings import OpenFile, Settings

if TYPE_CHECKING:
    from tictac_desktop.controller.learner import Learner


class Session(QObject):
    def __init__(self, folders: Folders, now: TimeSource = time.monotonic) -> None:
        super().__init__()
        self.folders = folders
        self.notices = notices = Notices(self)
        self.preferences = Preferences(folders.settings, Settings(), notices)
        self.translations = Translations(self.preferences, self)
        self.preferences.report()

        self.autosave = Autosave(folders, notices, self)
        self.playing = playing = Playing(self.autosave.found, notices)
        playing.setParent(self)
        game = playing.model.game
        self.archive = Archive(folders.history, game, notices, self)
        self.roster = Roster(self.archive, notices, self)
        self.lineup = Lineup(self.preferences, self.roster, playing)
        if self.settings.names:
            self.lineup.adopt_names()
        self.roster.link(game)
        sweep(self.autosave.path, self.archive, notices)
        open_file = Preferences(folders.open_file, OpenFile(), notices)
        self.document = Document(game, open_file, self.preferences, notices, self)
        self.keeper = Keeper(self.archive, self.autosave, self.document)
        clock, computer = Clock(playing.model, now, self), Computer(self.preferences, notices, self)
        self.stage = Stage(playing, clock, computer, self.keeper, notices, self)

        self.roster.changed.connect(self._update_people)
        self.roster.merged.connect(self._merge_progress)
        self.roster.removed.connect(playing.send_away)
        self.archive.deleted.connect(self._clear_deleted)
        # Queued, because the archive may be in the middle of the stage's own update.
        self.archive.changed.connect(self._suggest_level, Qt.ConnectionType.QueuedConnection)

    @property
    def settings(self) -> Settings:
        return self.preferences.values

    @cached_property
    def learner(self) -> "Learner":
        from tictac_desktop.controller.learner import Learner
        from tictac_desktop.storage.user.progress import Progress

        progress = Preferences(self.folders.progress, Progress(), self.notices)
        progress.report()
        return Learner(progress, self.preferences, self.roster, self)

    def close(self) -> None:
        self.stage.close()
        for thinker in self.findChildren(Thinker):
            thinker.close()

    def _update_people(self) -> None:
        self.playing.update_people(self.roster.current)

    def _merge_progress(self, source: str, into: str) -> None:
        self.learner.merge(source, into)

    def _clear_deleted(self, ids: list[str]) -> None:
        """A deleted game leaves the board too, or it would come back."""
        if self.playing.model.game.id in ids:
            self.playing.start(self.playing.same_game_again())

    def _suggest_level(self) -> None:
        model = self.playing.model
        if model.result is not None and not model.closed:
            self.playing.suggest(self.roster.suggested_level(model.game))
