"""Who can sit at the board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

MAX_LEVEL = 6
COLOURS = 8  # How many a player can pick from. The themes say what each looks like.


class SeatKind(Enum):
    PERSON = auto()
    LEVEL = auto()
    ENGINE = auto()


@dataclass(frozen=True, slots=True)
class Helps:
    """What one player is given, so that a child can face an adult."""

    threats: bool = False
    hints: bool = False
    time: bool = False

    def __bool__(self) -> bool:
        return self.threats or self.hints or self.time


@dataclass(frozen=True, slots=True)
class Player:
    """A person, the computer at `level`, or an outside `engine`.

    An empty name is shown as "Player 1" and so on. A person who has handed their seat to the
    computer keeps their name and `profile`, and has a `level` too.
    """

    name: str = ""
    level: int | None = None
    wins: int = 0  # In the earlier games of the match.
    profile: str = ""  # The id of a saved player; empty for a guest.
    colour: int | None = None  # None is the colour that goes with the seat.
    helps: Helps = Helps()
    engine: str = ""  # A name to look up in the settings. A game never holds a program's path.

    @property
    def kind(self) -> SeatKind:
        return SeatKind.ENGINE if self.engine else SeatKind.LEVEL if self.level else SeatKind.PERSON

    @property
    def is_person(self) -> bool:
        return self.kind is SeatKind.PERSON

    @property
    def stands_in(self) -> bool:
        """Whether the computer plays in the name of a person."""
        return bool(self.name) and not self.is_person

    @property
    def exported_name(self) -> str:
        """The name for a format that has no place for a level."""
        return self.name or self.engine or (f"Computer (level {self.level})" if self.level else "")


def distinct_colours(people: Iterable[Player]) -> tuple[Player, ...]:
    """The same people, no two in one colour. Saved players choose first, in their order.

    Up to three guests on their own keep the colours of their places.
    """
    table = list(people)
    if len(table) <= 3 and all(person.colour is None for person in table):
        return tuple(table)
    holders: dict[int, int] = {}
    for place in sorted(range(len(table)), key=lambda place: not table[place].profile):
        wish = table[place].colour
        holders.setdefault(place if wish is None else wish, place)
    free = (colour for colour in range(COLOURS) if colour not in holders)
    held = {place: colour for colour, place in holders.items()}
    return tuple(
        replace(person, colour=held[place] if place in held else next(free))
        for place, person in enumerate(table)
    )
