"""Which animal a guest is. They are called by it, and wear its colour."""

from collections.abc import Collection, Sequence

from tictac_desktop.engine import Player
from tictac_desktop.engine.players import FACES, Person
from tictac_desktop.storage.animals import claimed
from tictac_desktop.storage.user.settings import ANIMAL


def next_guest(table: Sequence[Player], saved: Collection[Person]) -> Player:
    """Unlike everyone at the `table`, and while an animal is left, unlike everyone `saved`."""
    here, taken = claimed(each.person for each in table), claimed(saved)
    worn = {each.colour_at(place) for place, each in enumerate(table) if each.is_person}

    def clashes(guest: Player) -> tuple[bool, ...]:
        return guest.person.face in here, guest.person.face in taken, guest.colour_at(0) in worn

    return min(map(Player.guest, FACES), key=clashes)


def first_guest(entries: Sequence[str | int], saved: Collection[Person]) -> Player:
    """Of a table as the settings write it. They give up an animal that a saved person has."""
    taken = claimed(saved)
    free = {ANIMAL + face: face for face in FACES if face not in taken}
    picked = (
        Player.guest(free[each]) for each in entries if isinstance(each, str) and each in free
    )
    return next(picked, None) or next_guest((), saved)


def with_guests(picked: Sequence[Player], seats: int, saved: Collection[Person]) -> list[Player]:
    """A guest for each seat that is left, ahead of a computer that is on its own.

    A guest who was picked with no animal gets one too.
    """
    guests = [Player()] * (seats - len(picked))
    table = [*picked, *guests] if any(each.is_person for each in picked) else [*guests, *picked]
    for place, player in enumerate(table):
        if player == Player():
            table[place] = next_guest([each for each in table if each != Player()], saved)
    return table


def giving_way(table: Sequence[Player], newcomer: Player) -> int | None:
    """The place of the guest whom `newcomer` replaces: one who is like them, or else the last."""
    animals, colour = claimed([newcomer.person]), newcomer.person.colour

    def likeness(place: int) -> tuple[bool, bool, int]:
        return table[place].person.face in animals, table[place].colour_at(place) == colour, place

    return max((n for n, each in enumerate(table) if each.is_guest), key=likeness, default=None)
