"""Who can sit at the board."""

from collections import Counter
from collections.abc import Collection, Iterable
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

    An empty name is shown as "Player 1" and so on.
    """

    name: str = ""
    id: str = ""
    colour: int | None = None  # None is the colour that goes with their place in the match.
    helps: Helps = Helps()
    face: str = ""  # One of FACES. Empty is a guest's, which goes with their place: `faces_at`.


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

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def is_person(self) -> bool:
        """Whether a person makes the moves."""
        return not (self.level or self.engine)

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

    def wearing(self, colour: int) -> Self:
        """In another colour, for one match."""
        return replace(self, person=replace(self.person, colour=colour))


def distinct_colours(players: Iterable[Player]) -> tuple[Player, ...]:
    """The same players, no two in one colour. Saved people choose first, in their order.

    Up to three guests on their own keep the colours of their places.
    """
    table = list(players)
    if len(table) <= 3 and all(player.person.colour is None for player in table):
        return tuple(table)
    holders: dict[int, int] = {}
    for place in sorted(range(len(table)), key=lambda place: not table[place].person.id):
        wish = table[place].person.colour
        holders.setdefault(place if wish is None else wish, place)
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


def faces_at(players: Iterable[Player]) -> tuple[str, ...]:
    """An animal for each of a table: their own, or else the first that nobody else there has."""
    faces = [player.person.face for player in players]
    for place, face in enumerate(faces):
        faces[place] = face or free_face(faces)
    return tuple(faces)
