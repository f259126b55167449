"""Everything that the running app knows, wired together."""

from PySide6.QtCore import QObject, Qt

from tictac_desktop.controller.activities.match import Playing
from tictac_desktop.controller.clock import Clock, TimeSource, continuous_time
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.lineup import Lineup
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.preferences import Preferences
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.saving.autosave import Autosave
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.controller.saving.keeper import Keeper
from tictac_desktop.controller.saving.leftovers import sweep
from tictac_desktop.controller.saving.upkeep import Upkeep
from tictac_desktop.controller.saving.waiting import Waiting
from tictac_desktop.controller.seats.computer import Computer
from tictac_desktop.controller.stage import Stage
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.controller.translations import Translations
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.storage.user.settings import OpenFile, Settings


class Session(QObject):
    def __init__(self, folders: Folders, now: TimeSource = continuous_time) -> None:
        super().__init__()
        self.folders = folders
        folders.make_private()
        self.notices = notices = Notices(self)
        self.preferences = Preferences(folders.settings, Settings(), notices)
        self.translations = Translations(self.preferences, self)
        self.preferences.report()

        self.autosave = Autosave(folders, notices, self)
        self.playing = playing = Playing(self.autosave.found, notices)
        playing.setParent(self)
        game = playing.model.game
        self.upkeep = Upkeep(folders, notices, self)
        history = self.upkeep.history
        self.archive = Archive(history, Waiting(folders, notices), game, notices, self)
        self.roster = Roster(self.archive, notices, self)
        self.learner = Learner(self.archive, self.preferences, self.roster, self)
        self.lineup = Lineup(self.preferences, self.roster, playing)
        if self.settings.names:
            self.lineup.adopt_names()
        self.roster.link(game)
        sweep(self.autosave.path, history, notices)
        open_file = Preferences(folders.open_file, OpenFile(), notices)
        self.document = Document(
            game, self.autosave.found_text, open_file, self.preferences, notices, self
        )
        self.keeper = Keeper(self.archive, self.autosave, self.document)
        clock, computer = Clock(playing.model, now, self), Computer(self.preferences, notices, self)
        self.stage = Stage(playing, clock, computer, self.keeper, notices, self)

        self.roster.changed.connect(self._update_people)
        self.roster.changed.connect(self.upkeep.note_change)
        self.archive.changed.connect(self.upkeep.note_change)
        self.upkeep.recovered.connect(self.reread)
        self.roster.removed.connect(playing.send_away)
        self.roster.returned.connect(playing.call_back)
        self.archive.deleted.connect(self._clear_deleted)
        # Queued, because the archive may be in the middle of the stage's own update.
        self.archive.changed.connect(self._suggest_level, Qt.ConnectionType.QueuedConnection)

    @property
    def settings(self) -> Settings:
        return self.preferences.values

    def reread(self) -> None:
        """The history has been recovered or restored."""
        self.archive.reread()
        self.roster.reread()

    def close(self) -> None:
        self.stage.close()
        self.upkeep.close()
        for thinker in self.findChildren(Thinker):
            thinker.close()

    def _update_people(self) -> None:
        self.playing.update_people(self.roster.current)

    def _clear_deleted(self, ids: list[str]) -> None:
        """A deleted game leaves the board too, or it would come back."""
        if self.playing.model.game.id in ids:
            self.playing.start(self.playing.same_game_again())

    def _suggest_level(self) -> None:
        model = self.playing.model
        if model.result is not None and not model.closed:
            self.playing.suggest(self.roster.suggested_level(model.game))
