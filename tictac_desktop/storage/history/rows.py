"""A game as a row of the `games` table, and as an entry in a list."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from tictac_desktop.engine import Ending, Game, Move, Player, Position, Rules, Setup
from tictac_desktop.engine.players import FACES, FULL_STARS, MAX_LEVEL, Person, faces_at
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import read_rules, to_json
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history.people import SavedPeople
from tictac_desktop.storage.history.statistics import Played, Who

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class GameRow(NamedTuple):
    id: str
    started: int
    rules: str
    seat0: str
    seat1: str
    seat2: str | None
    winners: int | None
    reason: str | None
    rated: bool
    imported: bool
    match: str
    number: int
    date: str
    cells: bytes
    stars: str
    champion: str | None

    @property
    def seats(self) -> list[str]:
        return [key for key in (self.seat0, self.seat1, self.seat2) if key is not None]


@dataclass(frozen=True, slots=True)
class Entry:
    """What a list shows of a game. `players` are by mark, X first, and `winners` are marks."""

    id: str
    started: datetime
    rules: Rules
    players: tuple[Who, ...]
    reason: Ending | None  # None while the game is unfinished.
    winners: tuple[int, ...]
    rated: bool
    imported: bool
    match: str
    number: int  # Its number in the match, from 1.
    date: str  # As in `Game.date`.
    cells: bytes  # As in `Position.cells`.

    @classmethod
    def of(cls, game: Game) -> "Entry":
        return entry_of(row_of(game, [None] * len(game.players)), None)

    @property
    def finished(self) -> bool:
        return self.reason is not None

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


def places_of(game: Game) -> list[int]:
    """Those with a seat, X first, and then the others, one of whom may yet win the match."""
    return [*game.seats, *(n for n in range(len(game.match.players)) if n not in game.seats)]


def row_of(game: Game, people: Sequence[Person | None]) -> GameRow:
    """`people` are the saved people in its seats, X first, and then any in the queue."""
    result = game.result
    keys = {
        place: f"profile {person.id}" if person else _unsaved_key(game, place)
        for place, person in zip(places_of(game), people, strict=False)
    }
    seats = [keys[place] for place in game.seats]
    champion = game.match.after(game.round(result)).winner if result else None
    return GameRow(
        id=game.id,
        started=int((game.started - _EPOCH).total_seconds()),
        rules=rules_key(game.rules),
        seat0=seats[0],
        seat1=seats[1],
        seat2=seats[2] if len(seats) > 2 else None,
        winners=sum(1 << mark for mark in result.winners) if result else None,
        reason=result.reason.value if result else None,
        rated=game.rated,
        imported=game.imported,
        match=game.match.id,
        number=game.match.played + 1,
        date=encodable(game.date),
        cells=_cells(game.rules, tuple(game.played.moves()), game.setup),
        stars="".join(str(game.player(mark).stars) for mark in range(len(seats))),
        champion=None if champion is None else keys.get(champion),
    )


@lru_cache(maxsize=1)
def _cells(rules: Rules, moves: tuple[Move, ...], setup: Setup | None) -> bytes:
    """The history, the ratings and the summary all ask for a finished game's row at once."""
    return Position.after(rules, moves, setup).cells


def entry_of(row: GameRow, saved: SavedPeople | None) -> Entry:
    """Raises one of BAD_ROW for a damaged row."""
    rules = rules_of(row.rules)
    if not (
        len(row.seats) == rules.players
        and isinstance(row.cells, bytes)
        and len(row.cells) == rules.columns * rules.rows
        and max(row.cells) <= rules.players
    ):
        raise ValueError("a damaged row")
    return Entry(
        id=row.id,
        started=moment_of(row.started),
        rules=rules,
        players=tuple(who_of(key, saved) for key in row.seats),
        reason=None if row.winners is None else Ending(str(row.reason)),
        winners=winners_of(row.winners or 0, rules.players),
        rated=bool(row.rated),
        imported=bool(row.imported),
        match=row.match,
        number=check.count(row.number),
        date=check.text(row.date),
        cells=row.cells,
    )


@lru_cache
def stars_of(digits: str) -> tuple[int, ...]:
    """For three seats, whether or not the game had a third."""
    return tuple(map(check.number(1, FULL_STARS), check.text(digits).ljust(3, str(FULL_STARS))))


def played_of(game: Game) -> Played:
    """A finished game that need not be in the history yet."""
    players = map(game.player, range(game.rules.players))
    people = [player.person if player.person.id else None for player in players]
    row = row_of(game, people)
    whos = tuple(
        Who(Player(person)) if person else who_of(key, None)
        for person, key in zip(people, row.seats, strict=True)
    )
    winners = winners_of(row.winners or 0, len(whos))
    return Played(row.started, game.rules, whos, winners, row.rated, stars_of(row.stars), game.id)


def moment_of(started: int) -> datetime:
    return check.in_utc(_EPOCH + timedelta(seconds=started))


@lru_cache
def winners_of(bits: int, players: int) -> tuple[int, ...]:
    check.number(0, 2**players - 2)(bits)
    return tuple(mark for mark in range(players) if bits >> mark & 1)


def _unsaved_key(game: Game, place: int) -> str:
    player = game.match.players[place]
    if player.person.id or player.is_person:  # A person, even if the computer plays for them.
        face = faces_at(game.match.players)[place]
        return who_key(Who(Player.named(player.name), FACES.index(face)))
    return who_key(Who(player))


def who_key(who: Who) -> str:
    player = who.player
    if player.person.id:
        return f"profile {player.person.id}"
    if player.engine:
        return f"engine {encodable(player.engine)}"
    if player.level:
        return f"level {player.level}"
    if player.name:
        return f"name {encodable(player.name)}"
    return f"seat {FACES.index(player.person.face) if player.person.face else who.place}"


def who_of(key: str, saved: SavedPeople | None) -> Who:
    kind, _, value = check.text(key).partition(" ")
    if kind == "profile" and saved and (person := saved.get(value)):
        return Who(Player(person), removed=person.id in saved.removed)
    if kind == "name":
        return Who(Player.named(value))
    if kind == "engine":
        return Who(Player(engine=value))
    if kind == "level":
        return Who(Player(level=check.number(1, MAX_LEVEL)(value)))
    if kind == "seat":
        place = check.number(0, len(FACES) - 1)(value)
        return Who(place=place, namesake=bool(saved and FACES[place] in saved.animals))
    raise ValueError(key)


def rules_key(rules: Rules) -> str:
    return json.dumps(to_json(rules))


@lru_cache(maxsize=256)
def rules_of(key: str) -> Rules:
    return read_rules(json.loads(key))
