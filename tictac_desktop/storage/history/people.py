"""Saved people. Games name them by id, so a new name or colour shows in every game."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, count

from tictac_desktop.engine import Game, Player
from tictac_desktop.engine.match import new_id
from tictac_desktop.engine.players import COLOURS, Person, distinct_colours, free_face
from tictac_desktop.language import translate
from tictac_desktop.storage.animals import claimed
from tictac_desktop.storage.codecs import PERSON_DETAILS, to_json
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history import training
from tictac_desktop.storage.history.connection import BAD_ROW, HistoryFile
from tictac_desktop.storage.history.keys import SEATS, name_key


class NameTaken(ValueError):
    """Another saved player has the name; `str()` says so."""


class CannotMerge(ValueError):
    """Two saved players who cannot be one person; `str()` says why."""


class SavedPeople:
    """The saved people as one transaction sees them."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.listed: dict[str, Person] = {}  # The most recently played first.
        self.removed: dict[str, Person] = {}
        self._merged: dict[str, str] = {}
        query = "SELECT id, name, details, became FROM profiles ORDER BY played DESC, rowid"
        for person_id, name, details, became in database.execute(query):
            person = _with_details(Person(str(name), str(person_id)), details)
            if became:
                self._merged[person.id] = became
            else:
                (self.listed if became is None else self.removed)[person.id] = person

    def get(self, person_id: str) -> Person | None:
        """Follows merges, and finds removed people too."""
        person_id = self._merged.get(person_id, person_id)
        return self.listed.get(person_id) or self.removed.get(person_id)

    def named(self, name: str) -> Person | None:
        key = name_key(name)
        return next((each for each in self.listed.values() if name_key(each.name) == key), None)

    def free_name(self, name: str) -> str:
        """`name`, with a number after it if a listed person has it."""
        numbered = (f"{name} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if not self.named(each))

    @property
    def faces(self) -> list[str]:
        return [each.face for each in self.listed.values()]

    @cached_property
    def animals(self) -> set[str]:
        """Those by which a guest could be taken for a listed person."""
        return claimed(self.listed.values())

    def add(self, person: Person) -> Person:
        """With an id if they have none, and likewise the least used colour and face."""
        used = Counter(each.colour for each in self.listed.values())
        colour = (
            min(range(COLOURS), key=used.__getitem__) if person.colour is None else person.colour
        )
        face = person.face or free_face(self.faces)
        person = replace(person, id=person.id or new_id(), colour=colour, face=face)
        query = "REPLACE INTO profiles (name, details, id) VALUES (?, ?, ?)"
        self._database.execute(query, _values(person))
        self.listed[person.id] = person
        return person

    def revive(self, game: Game) -> None:
        """Save again those people of a game of ours whose own rows have been lost."""
        for player in () if game.imported else game.players:
            if player.person.id and not self.get(player.person.id):
                face = player.person.face or free_face(self.faces, player.name)
                self.add(replace(player.person, name=self.free_name(player.name), face=face))

    def find(self, players: Sequence[Player], by_name: bool = False) -> list[Person | None]:
        """The saved person that each of `players` is. Nobody can be two of them."""
        found: list[Person | None] = []
        for person in (self.get(player.person.id) for player in players):
            found.append(None if person in found else person)
        for place, player in enumerate(players if by_name else ()):
            if player.is_person and player.name and not self.get(player.person.id):
                person = self.spelled(player.name)
                found[place] = None if person in found else person
        return found

    def link(self, game: Game, by_name: bool = False) -> None:
        players = game.match.players
        pairs = zip(players, self.find(players, by_name), strict=True)
        linked = (replace(player, person=person or player.person) for player, person in pairs)
        game.match = replace(game.match, players=distinct_colours(linked))

    def spelled(self, name: str) -> Person | None:
        """The listed person whom version 1.0 knew by `name`, or else the one who has it now."""
        query = "SELECT profile FROM spellings WHERE name = ?"
        row = self._database.execute(query, (encodable(name),)).fetchone()
        person = self.get(row[0]) if row else None
        return person if person and person.id in self.listed else self.named(name)


class PeopleTable:
    """Every call may raise HistoryError."""

    def __init__(self, file: HistoryFile) -> None:
        self._file = file

    def all(self) -> list[Person]:
        """The most recently played first, and those who have yet to play last."""
        if self._file.is_yet_to_be():  # A first launch need not build a history to find it empty.
            return []
        with self._file.transaction() as database:
            return list(SavedPeople(database).listed.values())

    def get(self, person_id: str) -> Person | None:
        """After a merge, the person that this one became. None once removed."""
        with self._file.transaction() as database:
            saved = SavedPeople(database)
        person = saved.get(person_id)
        return person if person and person.id in saved.listed else None

    def named(self, name: str) -> Person | None:
        """Letter case and outer spaces do not matter."""
        with self._file.transaction() as database:
            return SavedPeople(database).named(name)

    def add(self, person: Person) -> Person:
        """Raises NameTaken, and ValueError for a blank name."""
        person = self._checked(person)
        with self._file.transaction(write=True) as database:
            return SavedPeople(database).add(person)

    def adopt(self, name: str) -> Person:
        """The person whom version 1.0 knew by `name`, who is added if they never played."""
        with self._file.transaction() as database:
            saved = SavedPeople(database)
            known = saved.spelled(name)
        return known or self.add(Person(name, face=free_face(saved.faces, name)))

    def update(self, person: Person) -> None:
        """Raises as `add` does."""
        person = self._checked(person)
        with self._file.transaction(write=True) as database:
            write_person(database, person)

    def merge(self, source_id: str, into_id: str) -> None:
        """Give all that one person has to another, who remains. Raises CannotMerge."""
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

    def remove(self, person_id: str) -> None:
        """Take a person off the list. Their games stay, under their name."""
        query = "UPDATE profiles SET became = '' WHERE id = ? AND became IS NULL"
        with self._file.transaction(write=True) as database:
            database.execute(query, (person_id,))

    def removed(self) -> list[Person]:
        with self._file.transaction() as database:
            return list(SavedPeople(database).removed.values())

    def bring_back(self, person: Person) -> Person:
        """Undo `remove`. If another person has taken the name meanwhile, it gets a number."""
        query = "UPDATE profiles SET became = NULL, name = ? WHERE id = ? AND became = ''"
        with self._file.transaction(write=True) as database:
            name = SavedPeople(database).free_name(person.name)
            database.execute(query, (name, person.id))
        return replace(person, name=name)

    def link(self, game: Game, by_name: bool = True) -> None:
        """Give the people of `game` their ids, and their names and colours of today.

        Someone without a known id may be found `by_name`, except in a game played elsewhere.
        """
        with self._file.transaction() as database:
            SavedPeople(database).link(game, by_name and not game.imported)

    def _checked(self, person: Person) -> Person:
        if not (name := encodable(person.name).strip()):
            raise ValueError(translate("History", "A player needs a name."))
        if (other := self.named(name)) and other.id != person.id:
            text = translate("History", "There is already a player called {name}.")
            raise NameTaken(text.format(name=other.name))
        return replace(person, name=name)


@lru_cache(maxsize=256)  # Nearly every transaction reads everyone.
def _with_details(person: Person, details: str) -> Person:
    """A bad value costs only itself, and never a person their games."""
    with suppress(*BAD_ROW):
        stored = json.loads(details)
        for key, read in PERSON_DETAILS.items():
            with suppress(*BAD_ROW):
                person = replace(person, **{key: read(stored[key])})
    return replace(
        person, colour=person.colour or 0, face=person.face or free_face((), person.name)
    )


def _values(person: Person) -> tuple[str, str, str]:
    details = {key: to_json(getattr(person, key)) for key in PERSON_DETAILS}
    return person.name, json.dumps(details), person.id


def write_person(database: sqlite3.Connection, person: Person) -> None:
    """Over the row that has their id."""
    database.execute("UPDATE profiles SET name = ?, details = ? WHERE id = ?", _values(person))


def give_all(database: sqlite3.Connection, source: str, into: str) -> None:
    """Merge two people, by their ids."""
    for statement in (
        *(
            f"UPDATE games SET {seat} = 'profile ' || :into WHERE {seat} = 'profile ' || :source"
            for seat in (*SEATS, "champion")
        ),
        """UPDATE profiles SET played =
            (SELECT max(played) FROM profiles WHERE id IN (:source, :into)) WHERE id = :into""",
        "UPDATE profiles SET became = :into WHERE :source IN (id, became) AND id <> :into",
    ):
        database.execute(statement, {"source": source, "into": into})
    training.move(database, source, into)
