"""A game as a row of the `games` table, and as an entry in a list."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from tictac_desktop.engine import Ending, Game, Player, Rules
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import read_rules, to_json
from tictac_desktop.storage.formats.common.decoding import encodable
from tictac_desktop.storage.history.profiles import Profile, SavedPlayers
from tictac_desktop.storage.history.statistics import Who

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class GameRow(NamedTuple):
    id: str
    started: int
    rules: str
    seat0: str
    seat1: str
    seat2: str | None
    starter: int
    winners: int | None
    reason: str | None
    rated: bool
    imported: bool
    match: str
    number: int
    date: str
    cells: bytes

    @property
    def seats(self) -> list[str]:
        return [key for key in (self.seat0, self.seat1, self.seat2) if key is not None]


@dataclass(frozen=True, slots=True)
class Entry:
    """What a list shows of a game. `starter` and `winners` are seats, as indexes of `players`."""

    id: str
    started: datetime
    rules: Rules
    players: tuple[Who, ...]
    starter: int
    reason: Ending | None  # None while the game is unfinished.
    winners: tuple[int, ...]
    rated: bool
    imported: bool
    match: str
    number: int  # Its place in the match, from 1.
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


def row_of(game: Game, profiles: Sequence[Profile | None]) -> GameRow:
    """`profiles` are the saved players in its seats."""
    position, result = game.position_at(game.played), game.result
    seats = [
        f"profile {profile.id}" if profile else _unsaved_key(player, seat)
        for seat, (player, profile) in enumerate(zip(game.players, profiles, strict=True))
    ]
    return GameRow(
        id=game.id,
        started=int((game.started - _EPOCH).total_seconds()),
        rules=rules_key(game.rules),
        seat0=seats[0],
        seat1=seats[1],
        seat2=seats[2] if len(seats) > 2 else None,
        starter=game.starter,
        winners=sum(1 << game.seat(mark) for mark in result.winners) if result else None,
        reason=result.reason.value if result else None,
        rated=game.rated,
        imported=game.imported,
        match=game.match.id if game.match else game.id,
        number=len(game.match.rounds) + 1 if game.match else 1,
        date=encodable(game.date),
        cells=position.cells,
    )


def entry_of(row: GameRow, saved: SavedPlayers | None) -> Entry:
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
        starter=check.number(0, rules.players - 1)(row.starter),
        reason=None if row.winners is None else Ending(str(row.reason)),
        winners=winners_of(row.winners or 0, rules.players),
        rated=bool(row.rated),
        imported=bool(row.imported),
        match=row.match,
        number=check.count(row.number),
        date=check.text(row.date),
        cells=row.cells,
    )


def moment_of(started: int) -> datetime:
    return check.in_utc(_EPOCH + timedelta(seconds=started))


@lru_cache
def winners_of(bits: int, players: int) -> tuple[int, ...]:
    check.number(0, 2**players - 2)(bits)
    return tuple(seat for seat in range(players) if bits >> seat & 1)


def _unsaved_key(player: Player, seat: int) -> str:
    if player.profile or player.is_person:  # A person, even if the computer plays for them.
        return who_key(Who(name=player.name, seat=seat))
    return who_key(Who(player.level or 0, player.engine, engine=bool(player.engine)))


def who_key(who: Who) -> str:
    if who.profile:
        return f"profile {who.profile}"
    if who.engine:
        return f"engine {encodable(who.name)}"
    if who.level:
        return f"level {who.level}"
    return f"name {encodable(who.name)}" if who.name else f"seat {who.seat}"


def who_of(key: str, saved: SavedPlayers | None) -> Who:
    kind, _, value = check.text(key).partition(" ")
    if kind == "profile" and saved and (profile := saved.get(value)):
        removed = profile.id in saved.removed
        return Who(name=profile.name, profile=profile.id, colour=profile.colour, removed=removed)
    if kind in ("name", "engine"):
        return Who(name=value, engine=kind == "engine")
    if kind == "level":
        return Who(level=check.number(1, MAX_LEVEL)(value))
    if kind == "seat":
        return Who(seat=check.number(0, 2)(value))
    raise ValueError(key)


def rules_key(rules: Rules) -> str:
    return json.dumps(to_json(rules))


@lru_cache(maxsize=256)
def rules_of(key: str) -> Rules:
    return read_rules(json.loads(key))
