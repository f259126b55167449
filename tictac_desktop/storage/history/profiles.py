"""Saved players. Games name them by id, so a new name or colour shows in every game."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count

from tictac_desktop.engine import Game, Player
from tictac_desktop.engine.match import new_id
from tictac_desktop.engine.players import COLOURS, Helps
from tictac_desktop.language import translate
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import read_helps, to_json
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history import training
from tictac_desktop.storage.history.connection import BAD_ROW, HistoryFile
from tictac_desktop.storage.history.schema import SEATS, name_key

_NO_HELPS = Helps()
_ADD = "REPLACE INTO profiles (name, colour, helps, id) VALUES (?, ?, ?, ?)"
_colour = check.number(0, COLOURS - 1)


class NameTaken(ValueError):
    """Another saved player has the name; `str()` says so."""


class CannotMerge(ValueError):
    """Two saved players who cannot be one person; `str()` says why."""


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str
    colour: int
    helps: Helps = _NO_HELPS

    def player(self) -> Player:
        return Player(self.name, profile=self.id, colour=self.colour, helps=self.helps)


class SavedPlayers:
    """The saved players as one transaction sees them."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.listed: dict[str, Profile] = {}  # The most recently played first.
        self.removed: dict[str, Profile] = {}
        self._merged: dict[str, str] = {}
        query = "SELECT id, name, colour, helps, became FROM profiles ORDER BY played DESC, rowid"
        for profile_id, name, colour, helps, became in database.execute(query):
            profile = Profile(str(profile_id), str(name), 0)
            with suppress(*BAD_ROW):  # A bad colour must not cost a player their games.
                profile = replace(profile, colour=_colour(colour))
                profile = replace(profile, helps=read_helps(json.loads(helps)))
            if became:
                self._merged[profile.id] = became
            else:
                (self.listed if became is None else self.removed)[profile.id] = profile

    def get(self, profile_id: str) -> Profile | None:
        """Follows merges, and finds removed players too."""
        profile_id = self._merged.get(profile_id, profile_id)
        return self.listed.get(profile_id) or self.removed.get(profile_id)

    def named(self, name: str) -> Profile | None:
        key = name_key(name)
        return next((each for each in self.listed.values() if name_key(each.name) == key), None)

    def free_name(self, name: str) -> str:
        """`name`, with a number after it if a listed player has it."""
        numbered = (f"{name} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if not self.named(each))

    def revive(self, game: Game) -> None:
        """Save again those players of a game of ours whose own rows have been lost."""
        for player in () if game.imported else game.players:
            if player.profile and not self.get(player.profile):
                name, colour = self.free_name(player.name), player.colour or 0
                profile = self.listed[player.profile] = Profile(player.profile, name, colour)
                self._database.execute(_ADD, _values(profile))

    def find(self, players: Sequence[Player], by_name: bool = False) -> list[Profile | None]:
        """The saved player that each of `players` is. Nobody can be two of them."""
        found: list[Profile | None] = []
        for profile in (self.get(player.profile) for player in players):
            found.append(None if profile in found else profile)
        for index, player in enumerate(players if by_name else ()):
            if player.is_person and not self.get(player.profile):
                profile = self._spelled(player.name) or self.named(player.name)
                found[index] = None if profile in found else profile
        return found

    def link(self, game: Game, by_name: bool = False) -> None:
        if game.match is None or not game.seats:
            game.players = self._current(game.players, by_name)
        if game.match is not None:
            people = self._current(game.match.people, by_name)
            game.match = replace(game.match, people=people)
            players = list(game.players)
            for seat, index in enumerate(game.seats):
                person = people[index]
                players[seat] = replace(
                    players[seat], name=person.name, profile=person.profile, colour=person.colour
                )
            game.players = tuple(players)

    def _current(self, players: Sequence[Player], by_name: bool) -> tuple[Player, ...]:
        pairs = list(zip(players, self.find(players, by_name), strict=True))
        used = {player.colour for player, profile in pairs if profile is None}
        current = []
        for player, profile in pairs:
            if profile is not None:
                # Two at one table never share a colour, whatever they have picked since.
                wishes = (profile.colour, player.colour, *range(COLOURS))
                colour = next(each for each in wishes if each is not None and each not in used)
                used.add(colour)
                player = replace(player, name=profile.name, profile=profile.id, colour=colour)
            current.append(player)
        return tuple(current)

    def _spelled(self, name: str) -> Profile | None:
        query = "SELECT profile FROM spellings WHERE name = ?"
        row = self._database.execute(query, (encodable(name),)).fetchone()
        profile = self.get(row[0]) if row else None
        return profile if profile and profile.id in self.listed else None


class Profiles:
    """Every call may raise HistoryError."""

    def __init__(self, file: HistoryFile) -> None:
        self._file = file

    def all(self) -> list[Profile]:
        """The most recently played first, and those who have yet to play last."""
        with self._file.transaction() as database:
            return list(SavedPlayers(database).listed.values())

    def get(self, profile_id: str) -> Profile | None:
        """After a merge, the player that this one became. None once removed."""
        with self._file.transaction() as database:
            saved = SavedPlayers(database)
        profile = saved.get(profile_id)
        return profile if profile and profile.id in saved.listed else None

    def named(self, name: str) -> Profile | None:
        """Letter case and outer spaces do not matter."""
        with self._file.transaction() as database:
            return SavedPlayers(database).named(name)

    def add(self, name: str, colour: int | None = None, helps: Helps = _NO_HELPS) -> Profile:
        """Raises NameTaken, and ValueError for a blank name."""
        if colour is None:
            used = Counter(profile.colour for profile in self.all())
            colour = min(range(COLOURS), key=used.__getitem__)
        profile = self._checked(Profile(new_id(), name, colour, helps))
        with self._file.transaction(write=True) as database:
            database.execute(_ADD, _values(profile))
        return profile

    def update(self, profile: Profile) -> None:
        """Change the name, colour and helps. Raises as `add` does."""
        values = _values(self._checked(profile))
        query = "UPDATE profiles SET name = ?, colour = ?, helps = ? WHERE id = ?"
        with self._file.transaction(write=True) as database:
            database.execute(query, values)

    def merge(self, source_id: str, into_id: str) -> None:
        """Give all that one player has to another, who remains. Raises CannotMerge."""
        source, into = self.get(source_id), self.get(into_id)
        if source is None or into is None:
            raise CannotMerge(translate("History", "That player is no longer saved."))
        if source == into:
            return
        names = {"source": source.id, "into": into.id}
        seated = " AND ".join(f"'profile ' || :{key} IN (seat0, seat1, seat2)" for key in names)
        with self._file.transaction(write=True) as database:
            met = database.execute(f"SELECT 1 FROM games WHERE {seated}", names).fetchone()
            if not met:
                give_all(database, source.id, into.id)
        if met:
            text = translate(
                "History", "{one} and {other} have played each other, so they are two people."
            )
            raise CannotMerge(text.format(one=source.name, other=into.name))

    def remove(self, profile_id: str) -> None:
        """Take a player off the list. Their games stay, under their name."""
        query = "UPDATE profiles SET became = '' WHERE id = ? AND became IS NULL"
        with self._file.transaction(write=True) as database:
            database.execute(query, (profile_id,))

    def removed(self) -> list[Profile]:
        with self._file.transaction() as database:
            return list(SavedPlayers(database).removed.values())

    def bring_back(self, profile: Profile) -> Profile:
        """Undo `remove`. If another player has taken the name meanwhile, it gets a number."""
        query = "UPDATE profiles SET became = NULL, name = ? WHERE id = ? AND became = ''"
        with self._file.transaction(write=True) as database:
            name = SavedPlayers(database).free_name(profile.name)
            database.execute(query, (name, profile.id))
        return replace(profile, name=name)

    def link(self, game: Game) -> None:
        """Give the people of `game` their ids, and their names and colours of today.

        Someone without a known id is found by name, except in a game that was played elsewhere.
        """
        with self._file.transaction() as database:
            SavedPlayers(database).link(game, by_name=not game.imported)

    def _checked(self, profile: Profile) -> Profile:
        if not (name := encodable(profile.name).strip()):
            raise ValueError(translate("History", "A player needs a name."))
        if (other := self.named(name)) and other.id != profile.id:
            text = translate("History", "There is already a player called {name}.")
            raise NameTaken(text.format(name=other.name))
        return replace(profile, name=name, colour=_colour(profile.colour))


def _values(profile: Profile) -> tuple[object, ...]:
    return profile.name, profile.colour, json.dumps(to_json(profile.helps)), profile.id


def give_all(database: sqlite3.Connection, source: str, into: str) -> None:
    """Merge two players, by their ids."""
    for statement in (
        *(
            f"UPDATE games SET {seat} = 'profile ' || :into WHERE {seat} = 'profile ' || :source"
            for seat in SEATS
        ),
        """UPDATE profiles SET played =
            (SELECT max(played) FROM profiles WHERE id IN (:source, :into)) WHERE id = :into""",
        "UPDATE profiles SET became = :into WHERE :source IN (id, became) AND id <> :into",
    ):
        database.execute(statement, {"source": source, "into": into})
    training.move(database, source, into)
