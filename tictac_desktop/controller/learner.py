"""Whose lessons and puzzles these are, and what they have achieved."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.guests import first_guest
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Player, Rules
from tictac_desktop.engine.players import Person
from tictac_desktop.engine.rules import Feature
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.database import Filter
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.storage.training import GUEST, MAX_STARS, UNCLAIMED, Mistake, Training
from tictac_desktop.storage.user.settings import Settings


class Learner(QObject):
    """While the history cannot be read, it goes by what it read last."""

    changed = Signal()

    def __init__(
        self,
        archive: Archive,
        stored_settings: StoredValues[Settings],
        roster: Roster,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._archive, self._stored_settings, self.roster = archive, stored_settings, roster
        self.history, self._tables = archive.history, archive.history.training
        self._read: dict[str, Training] = {}
        self._fresh: set[str] = set()  # Those of `_read` that are up to date.
        self._unclaimed: dict[str, Training] | None = None
        self._attempts: dict[str, dict[str, int]] = {}
        self._played: dict[tuple[str, str], bool] = {}  # By learner and kind of game.
        self.calendar: Callable[[], date] = date.today
        archive.changed.connect(self._reread)
        roster.changed.connect(self._reread)

    @property
    def id(self) -> str:
        """Whoever was chosen, or until then the first person picked at Home."""
        settings = self._stored_settings.values
        wishes = settings.table if settings.learner is None else (settings.learner,)
        people = (self.roster.get(each) for each in wishes if isinstance(each, str))
        return next((person.id for person in people if person), GUEST)

    @property
    def person(self) -> Person:
        return self.roster.get(self.id) or self.guest

    @property
    def guest(self) -> Person:
        """The first guest picked at Home, or else the one whom Home would offer."""
        return first_guest(self._stored_settings.values.table, self.roster.people).person

    @property
    def training(self) -> Training:
        return self.training_of(self.id)

    @property
    def guests(self) -> Training:
        """What is from before there were saved people counts for them, until it is claimed."""
        return self._of(GUEST).joined(self._of(UNCLAIMED))

    @property
    def unclaimed(self) -> dict[str, Training]:
        """What this saved person could claim as their own, each lot under its key."""
        with suppress(HistoryError):
            if self._unclaimed is None:
                self._unclaimed = self._tables.unclaimed()
        return {} if self.id == GUEST else self._unclaimed or {}

    def training_of(self, learner: str) -> Training:
        return self.guests if learner == GUEST else self._of(learner)

    def is_new_to(self, rules: Rules, person: Person) -> bool:
        """Whether its kind needs a lesson, and they have neither begun that nor played it."""
        if not rules.has(Feature.LESSON) or self.training_of(person.id).has_done(f"{rules.kind}/1"):
            return False
        if (key := (person.id, rules.kind)) not in self._played:
            self._played[key] = self._has_played(person, rules.kind)
        return not self._played[key]

    def _has_played(self, person: Person, kind: str) -> bool:
        who = Who(Player(person)) if person.id else None  # A guest may have been anyone.
        with suppress(HistoryError):
            games = (each for each in self.history.rule_sets() if each.kind == kind)
            return any(self.history.has(Filter(who, each, imported=False)) for each in games)
        return False

    def choose(self, learner: str) -> None:
        self._stored_settings.change(learner=learner)
        self.changed.emit()

    def claim(self, learner: str, *lots: str) -> None:
        """Raises HistoryError."""
        self._archive.update()  # Some of it may be waiting.
        for lot in lots:
            self._tables.move(lot, learner)
        self._attempts.clear()
        self._archive.changed.emit()

    def finish(self, step: str) -> None:
        self._archive.earn(self.id, Training(lessons=(step,)))

    def award(self, puzzle: str, stars: int) -> None:
        """The best result stands, and the next try is worth every star again."""
        self.set_worth(puzzle, MAX_STARS)
        if stars:
            self._archive.earn(self.id, Training(stars={puzzle: stars}))

    def keep_day(self, day: date) -> None:
        """The puzzle of `day` is solved."""
        self._archive.earn(self.id, Training(days=(day,)))

    def remember(self, learner: str, mistake: Mistake) -> None:
        self._archive.earn(learner, Training(mistakes=(mistake,)))

    def worth(self, puzzle: str) -> int:
        """The stars still to be had. Neither starting again nor leaving gives any back."""
        with suppress(HistoryError):
            if self.id not in self._attempts:
                self._attempts[self.id] = self._tables.attempts(self.id)
        return self._attempts.setdefault(self.id, {}).get(puzzle, MAX_STARS)

    def set_worth(self, puzzle: str, stars: int) -> None:
        if stars != self.worth(puzzle):
            self._attempts[self.id][puzzle] = stars
            with suppress(HistoryError):
                self._tables.set_attempt(self.id, puzzle, stars if stars < MAX_STARS else None)

    def _of(self, learner: str) -> Training:
        if learner not in self._fresh:
            self._fresh.add(learner)  # Asking again would wait for a lock at every repaint.
            with suppress(HistoryError):
                self._read[learner] = self._tables.of(learner)
        waiting = self._archive.waiting.earned.get(learner, Training())
        return self._read.get(learner, Training()).joined(waiting)

    def _reread(self) -> None:
        self._fresh.clear()
        self._played.clear()
        self._unclaimed = None
        self.changed.emit()
