"""The saved people, who live in the history."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Game, Player, Rules
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.keys import name_key


class Roster(QObject):
    """Methods that change a person raise HistoryError, or a ValueError that says why not."""

    changed = Signal()
    removed = Signal(str)  # The id.
    returned = Signal(str)  # The id of one who was brought back.

    def __init__(self, archive: Archive, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._notices = archive, notices
        self._people: list[Person] = []
        self._stale = True
        # Home asks a dozen times for each click.
        self._fitted: dict[tuple[Rules, tuple[Player, ...]], tuple[Player, ...]] = {}
        archive.changed.connect(self._forget)

    @property
    def people(self) -> list[Person]:
        """Whoever played last comes first."""
        if self._stale:
            self._stale = False
            try:
                self._people = self._archive.history.people.all()
            except HistoryError as error:  # Those who were read before are still here.
                self._notices.post(str(error), topic="history")
        return self._people

    @property
    def by_name(self) -> list[Person]:
        """For lists: an order that playing does not change, so a name stays where it was."""
        return sorted(self.people, key=_by_name)

    @property
    def former(self) -> list[Person]:
        """Those who were removed, and can be brought back."""
        with suppress(HistoryError):
            return sorted(self._archive.history.people.removed(), key=_by_name)
        return []

    def former_named(self, name: str) -> Person | None:
        """Of those, the one who played last under `name`, unless it is in use again."""
        with suppress(HistoryError):
            people = self._archive.history.people
            if people.named(name) is None:
                return next(
                    (p for p in people.removed() if name_key(p.name) == name_key(name)), None
                )
        return None

    def get(self, person_id: str) -> Person | None:
        """The person with that id, or the one whom they were merged into."""
        known = next((each for each in self.people if each.id == person_id), None)
        with suppress(HistoryError):
            if known is None and person_id and self.people:
                return self._archive.history.people.get(person_id)
        return known

    def adopt(self, name: str) -> Person:
        """The person whom version 1.0 knew by `name`, who is added if they never played."""
        person = self._archive.history.people.adopt(name)
        self.reread()
        return person

    def current(self, player: Player) -> Player:
        """`player` as they are saved now. A guest, or one who was removed, stays as they are."""
        return replace(player, person=self.get(player.person.id) or player.person)

    def link(self, game: Game, by_name: bool = False) -> None:
        """Put the saved people into a game that was read, which has only their names and ids.

        `by_name` is for a game from before there were ids. In any other, a namesake is a stranger.
        """
        if any(player.name for player in game.match.players):
            with suppress(HistoryError):
                self._archive.history.people.link(game, by_name)

    def fitted(self, rules: Rules, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """With "My level", if it is among them, on the rung that suits the people."""
        if not any(player.adapts for player in players):
            return players
        from tictac_desktop.controller.ratings import fitted

        if (rules, players) not in self._fitted:
            self._fitted[rules, players] = fitted(self._archive.history, rules, players)
        return self._fitted[rules, players]

    def add(self, person: Person) -> Person:
        person = self._archive.history.people.add(person)
        self.reread()
        return person

    def update(self, person: Person) -> None:
        self._archive.history.people.update(person)
        self.reread()

    def merge(self, source: Person, into: Person) -> None:
        self._archive.history.people.merge(source.id, into.id)
        self.reread()

    def remove(self, person: Person) -> None:
        self._archive.history.people.remove(person.id)
        self.removed.emit(person.id)
        self.reread()

    def bring_back(self, person: Person) -> Person:
        person = self._archive.history.people.bring_back(person)
        self.returned.emit(person.id)
        self.reread()
        return person

    def _forget(self) -> None:
        self._stale = True
        self._fitted.clear()

    def reread(self) -> None:
        self._forget()
        self.changed.emit()


def _by_name(person: Person) -> str:
    return person.name.casefold()
