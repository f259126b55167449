"""Everything that the running app knows, wired together."""

from PySide6.QtCore import QObject

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.clock import Clock, TimeSource, continuous_time
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.home_visit import HomeVisit
from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.recap import Recap
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.saving.autosave import Autosave
from tictac_desktop.controller.saving.document import Document
from tictac_desktop.controller.saving.game_saver import GameSaver
from tictac_desktop.controller.saving.leftovers import sweep
from tictac_desktop.controller.saving.upkeep import Upkeep
from tictac_desktop.controller.saving.waiting import Waiting
from tictac_desktop.controller.seats.computer import Computer
from tictac_desktop.controller.shelf import Shelf
from tictac_desktop.controller.shown_threats import ShownThreats
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.controller.translations import Translations
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.storage.user.settings import OpenFile, Settings


class Session(QObject):
    def __init__(self, folders: Folders, now: TimeSource = continuous_time) -> None:
        super().__init__()
        folders.make_private()
        self.notices = notices = Notices(self)
        self.stored_settings = StoredValues(folders.settings, Settings(), notices)
        self.translations = Translations(self.stored_settings, self)
        self.stored_settings.report()

        self.autosave = Autosave(folders, notices, self)
        self.match_activity = match_activity = MatchActivity(self.autosave.found, notices)
        match_activity.setParent(self)
        game = match_activity.model.game
        self.upkeep = Upkeep(folders, notices, self)
        history = self.upkeep.history
        self.archive = Archive(history, Waiting(folders, notices), game, notices, self)
        self.roster = Roster(self.archive, notices, self)
        self.learner = Learner(self.archive, self.stored_settings, self.roster, self)
        self.choices = HomeChoices(self.stored_settings, self.learner, match_activity)
        self.home_visit = HomeVisit(self.choices, match_activity)
        if self.settings.names:
            self.choices.adopt_names()
        self.roster.link(game, by_name=not native.has_ids(self.autosave.found_text))
        sweep(self.autosave.path, history, notices)
        open_file = StoredValues(folders.open_file, OpenFile(), notices)
        self.document = Document(
            game, self.autosave.found_text, open_file, self.stored_settings, notices, self
        )
        self.game_saver = GameSaver(self.archive, self.autosave, self.document)
        clock, computer = (
            Clock(match_activity.model, now, self),
            Computer(self.stored_settings, notices, self),
        )
        self.ladder = Ladder(match_activity.model, self.archive, self.learner)
        shelf = Shelf(folders, match_activity, self.roster, self.document, notices)
        recap = Recap(match_activity.model, history, self)
        threats = ShownThreats(match_activity, history, self.stored_settings)
        self.activities = ActivityManager(
            match_activity,
            clock,
            computer,
            self.game_saver,
            self.ladder,
            shelf,
            recap,
            threats,
            notices,
            self,
        )

        self.roster.changed.connect(self._update_players)
        self.roster.changed.connect(self.upkeep.note_change)
        self.archive.changed.connect(self.upkeep.note_change)
        self.upkeep.recovered.connect(self.reread)
        self.roster.removed.connect(match_activity.send_away)
        self.roster.returned.connect(match_activity.call_back)
        self.archive.deleted.connect(self._clear_deleted)

    @property
    def settings(self) -> Settings:
        return self.stored_settings.values

    def reread(self) -> None:
        """The history has been recovered or restored."""
        self.archive.reread()
        self.roster.reread()

    def close(self) -> None:
        self.activities.close()
        self.upkeep.close()
        for thinker in self.findChildren(Thinker):
            thinker.close()

    def _update_players(self) -> None:
        self.match_activity.update_players(self.roster.current)

    def _clear_deleted(self, ids: list[str]) -> None:
        """A deleted game leaves the board too, or it would come back."""
        if self.match_activity.model.game.id in ids:
            self.match_activity.start(self.match_activity.same_game_again())
