"""The animals that guests are called by. A file holds the animal, and never its name."""

from collections.abc import Iterable

from tictac_desktop.engine.players import Person
from tictac_desktop.language import translate


def animal_name(face: str) -> str:
    return _names()[face]


def claimed(people: Iterable[Person]) -> set[str]:
    """The animals that any of `people` has for a face or a name."""
    words = {word for each in people for word in (each.face, each.name.strip().casefold())}
    return {face for face, name in _names().items() if words & {face, name.casefold()}}


def _names() -> dict[str, str]:
    return {
        "fox": translate("Names", "Fox"),
        "hare": translate("Names", "Hare"),
        "bear": translate("Names", "Bear"),
        "owl": translate("Names", "Owl"),
        "cat": translate("Names", "Cat"),
        "dog": translate("Names", "Dog"),
        "frog": translate("Names", "Frog"),
        "koala": translate("Names", "Koala"),
        "lion": translate("Names", "Lion"),
        "panda": translate("Names", "Panda"),
        "penguin": translate("Names", "Penguin"),
        "pig": translate("Names", "Pig"),
    }
