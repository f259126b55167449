"""How the settings write those who were picked at Home, and their places in a match."""

from collections.abc import Iterable

from tictac_desktop.engine import Player
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import FULL_STARS, MAX_LEVEL, with_animals
from tictac_desktop.storage.user.settings import ANIMAL, ENGINE, MY_LEVEL, ROBOT

FIRST_ROBOT = Player(level=1, stars=1)  # The gentlest.
EVEN_ROBOT = Player(level=1, adapts=True)  # "My level", until `Roster.fitted` has placed it.
ROBOT_ENTRIES = {MY_LEVEL: EVEN_ROBOT} | {
    f"{ROBOT}{level} {stars}": Player(level=level, stars=stars)
    for level in range(1, MAX_LEVEL + 1)
    for stars in range(1, FULL_STARS)
}


def places_in(match: Match, players: Iterable[Player]) -> list[int | None]:
    """The place that each of `players` has in `match`, if any."""
    free = dict(enumerate(map(entry_of, with_animals(match.players))))
    places = []
    for player in players:
        place = next((n for n, entry in free.items() if entry == entry_of(player)), None)
        places.append(place)
        free = {n: entry for n, entry in free.items() if n != place}
    return places


def entry_of(player: Player) -> str | int:
    """As in `Settings.table`."""
    if player.person.id or player.is_person:
        return player.person.id or ANIMAL + player.person.face
    if player.engine:
        return ENGINE + player.engine
    if player.adapts:
        return MY_LEVEL
    full = player.stars == FULL_STARS
    return player.level if player.level and full else f"{ROBOT}{player.level} {player.stars}"


def table_of(players: list[Player]) -> tuple[str | int, ...]:
    return tuple(map(entry_of, players))
