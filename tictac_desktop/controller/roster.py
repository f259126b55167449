"""The saved players, who live in the history."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Game, Player, Rules
from tictac_desktop.engine.players import Helps
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.profiles import Profile
from tictac_desktop.storage.history.schema import name_key


class Roster(QObject):
    """Methods that change a player raise HistoryError, or a ValueError that says why not."""

    changed = Signal()
    removed = Signal(str)  # The id.
    returned = Signal(str)  # The id of one who was brought back.

    def __init__(self, archive: Archive, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._notices = archive, notices
        self._profiles: list[Profile] = []
        self._stale = True
        archive.changed.connect(self._forget)

    @property
    def profiles(self) -> list[Profile]:
        """Whoever played last comes first."""
        if self._stale:
            self._stale = False
            try:
                self._profiles = self._archive.history.profiles.all()
            except HistoryError as error:  # Those who were read before are still here.
                self._notices.post(str(error), topic="history")
        return self._profiles

    @property
    def by_name(self) -> list[Profile]:
        """For lists: an order that playing does not change, so a name stays where it was."""
        return sorted(self.profiles, key=_by_name)

    @property
    def former(self) -> list[Profile]:
        """Those who were removed, and can be brought back."""
        with suppress(HistoryError):
            return sorted(self._archive.history.profiles.removed(), key=_by_name)
        return []

    def former_named(self, name: str) -> Profile | None:
        """Of those, the one who played last under `name`, unless it is in use again."""
        with suppress(HistoryError):
            profiles = self._archive.history.profiles
            if profiles.named(name) is None:
                return next(
                    (p for p in profiles.removed() if name_key(p.name) == name_key(name)), None
                )
        return None

    def get(self, profile_id: str) -> Profile | None:
        """The player with that id, or the one whom they were merged into."""
        known = next((each for each in self.profiles if each.id == profile_id), None)
        with suppress(HistoryError):
            if known is None and profile_id and self.profiles:
                return self._archive.history.profiles.get(profile_id)
        return known

    def adopt(self, name: str) -> Profile:
        """The player whom version 1.0 knew by `name`, who is added if they never played."""
        game = Game(Rules(3, 3, 3), (Player(name), Player()))
        self._archive.history.profiles.link(game)
        return self.get(game.players[0].profile) or self.add(name)

    def leader(self) -> tuple[Profile, int] | None:
        with suppress(HistoryError):
            if self.profiles:
                return self._archive.history.leader()
        return None

    def current(self, player: Player) -> Player:
        """`player` as they are saved now. A guest, or one who was removed, stays as they are."""
        profile = self.get(player.profile) if player.profile else None
        if profile is None:
            return player
        return replace(profile.player(), wins=player.wins, level=player.level, engine=player.engine)

    def link(self, game: Game) -> None:
        """Recognise the people of a game that was saved when a player was only a name."""
        if game.match is None and not game.imported and any(each.name for each in game.players):
            with suppress(HistoryError):
                self._archive.history.profiles.link(game)

    def suggested_level(self, game: Game) -> int | None:
        """Another level for the computer, if its one opponent keeps winning or losing."""
        people = game.match_before().people
        levels = [each.level for each in people if each.level and not each.profile]
        rivals = [each for each in people if each.is_person]
        with suppress(HistoryError):
            if len(people) == 2 and levels and rivals:
                history = self._archive.history
                return history.suggested_level(rivals[0].profile, game.rules, levels[0])
        return None

    def add(self, name: str, colour: int | None = None, helps: Helps | None = None) -> Profile:
        profile = self._archive.history.profiles.add(name, colour, helps or Helps())
        self.reread()
        return profile

    def update(self, profile: Profile) -> None:
        self._archive.history.profiles.update(profile)
        self.reread()

    def merge(self, source: Profile, into: Profile) -> None:
        self._archive.history.profiles.merge(source.id, into.id)
        self.reread()

    def remove(self, profile: Profile) -> None:
        self._archive.history.profiles.remove(profile.id)
        self.removed.emit(profile.id)
        self.reread()

    def bring_back(self, profile: Profile) -> Profile:
        profile = self._archive.history.profiles.bring_back(profile)
        self.returned.emit(profile.id)
        self.reread()
        return profile

    def _forget(self) -> None:
        self._stale = True

    def reread(self) -> None:
        self._forget()
        self.changed.emit()


def _by_name(profile: Profile) -> str:
    return profile.name.casefold()
