"""Who can sit at the board."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

MAX_LEVEL = 6
FULL_STARS = 3  # A level at its full strength.
OWN_ENGINE = "TicTac"  # What `pbrain-tictac` calls itself. It plays as the top level.
COLOURS = 8  # How many a player can pick from. The themes say what each looks like.
FACES = (
    *("fox", "hare", "bear", "owl", "cat", "dog"),
    *("frog", "koala", "lion", "panda", "penguin", "pig"),
)
_ROBOT_COLOURS = (2, 5, 0, 6, 3, 7)  # By level, the colour that is nearest to each robot's paint.


@dataclass(frozen=True, slots=True)
class Helps:
    """What one player is given, so that a child can face an adult."""

    threats: bool = False
    hints: bool = False
    time: bool = False

    def __bool__(self) -> bool:
        return self.threats or self.hints or self.time


@dataclass(frozen=True, slots=True)
class Person:
    """Who someone is: the one record of it. With no `id` they are a guest, who is not saved.

    With no name either, they are called by their animal.
    """

    name: str = ""
    id: str = ""
    colour: int | None = None  # None leaves it to `Player.colour_at`.
    helps: Helps = Helps()
    face: str = ""  # One of FACES. Empty goes with their place: `faces_at`.


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever has a place in a match: a person, the computer at `level`, or an outside `engine`.

    A person who has handed their place to the computer is still its `person`.
    """

    person: Person = Person()
    level: int | None = None
    engine: str = ""  # A name to look up in the settings. A game never holds a program's path.
    stars: int = FULL_STARS  # With fewer, the level plays below its strength.
    adapts: bool = False  # "My level": `level` and `stars` are picked afresh for each game.

    @classmethod
    def named(cls, name: str, level: int | None = None) -> Self:
        """With a guest for its person."""
        return cls(Person(name), level)

    @classmethod
    def guest(cls, face: str) -> Self:
        return cls(Person(face=face))

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def is_person(self) -> bool:
        """Whether a person makes the moves."""
        return not (self.level or self.engine)

    @property
    def is_guest(self) -> bool:
        """Whether this is a person who is known only as their animal."""
        return self.is_person and not (self.name or self.person.id)

    @property
    def stands_in(self) -> bool:
        """Whether the computer plays in the name of a person."""
        return bool(self.name) and not self.is_person

    @property
    def is_measured(self) -> bool:
        """False for an outside engine, whose strength nobody here knows."""
        return self.engine.casefold() in ("", OWN_ENGINE.casefold())

    @property
    def exported_name(self) -> str:
        """The name for a format that has no place for a level."""
        return self.name or self.engine or (f"Computer (level {self.level})" if self.level else "")

    def played_by(self, other: "Player") -> Self:
        """The same person, with the moves made by whatever makes those of `other`."""
        return type(self)(self.person, other.level, other.engine, other.stars, other.adapts)

    def colour_at(self, place: int) -> int:
        """The colour that they wear, or else that of their animal, their robot or their place."""
        if self.person.colour is not None:
            return self.person.colour
        if self.person.face:
            return FACES.index(self.person.face) % COLOURS
        return _ROBOT_COLOURS[self.level - 1] if self.level and not self.name else place

    def wearing(self, colour: int) -> Self:
        """In another colour, for one match."""
        return replace(self, person=replace(self.person, colour=colour))


def distinct_colours(players: Iterable[Player]) -> tuple[Player, ...]:
    """The same players, no two in one colour. Saved people choose first, and robots last.

    Guests and robots on their own, whose colours differ anyway, are left as they are.
    """
    table = list(players)
    wishes = [player.colour_at(place) for place, player in enumerate(table)]
    if len(set(wishes)) == len(table) and all(each.person.colour is None for each in table):
        return tuple(table)
    holders: dict[int, int] = {}
    ranks = [(not player.person.id, not player.is_person) for player in table]
    for place in sorted(range(len(table)), key=ranks.__getitem__):
        holders.setdefault(wishes[place], place)
    free = (colour for colour in range(COLOURS) if colour not in holders)
    held = {place: colour for colour, place in holders.items()}
    return tuple(
        player.wearing(held[place] if place in held else next(free))
        for place, player in enumerate(table)
    )


def free_face(taken: Collection[str], name: str = "") -> str:
    """The first of the faces that are least `taken`, or among those the animal called `name`."""
    used, animal = Counter(taken), name.strip().casefold()
    return min(FACES, key=lambda face: (used[face], face != animal))


def faces_at(players: Sequence[Player]) -> tuple[str, ...]:
    """An animal for each of a table: their own, that of their place, or the first that is free."""
    faces = [player.person.face for player in players]
    for place, animal in enumerate(FACES[: len(faces)]):
        if not faces[place] and animal not in faces:
            faces[place] = animal
    for place, face in enumerate(faces):
        faces[place] = face or free_face(faces)
    return tuple(faces)


def with_animals(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same players, with each person holding on to the animal that they have at this table."""
    return tuple(
        replace(player, person=replace(player.person, face=face))
        if player.is_person and player.person.face != face
        else player
        for player, face in zip(players, faces_at(players), strict=True)
    )
