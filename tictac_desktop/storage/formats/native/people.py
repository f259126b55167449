"""The players and the match of a `.tictac` file."""

from collections.abc import Container
from functools import partial

from tictac_desktop.engine import Game, Player
from tictac_desktop.engine.match import MAX_PLAYERS, Match, Rotation, Round
from tictac_desktop.engine.players import FULL_STARS, MAX_LEVEL, Helps, Person
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import PERSON_DETAILS, keys_of, to_json
from tictac_desktop.storage.formats.native.fields import Fields
from tictac_desktop.storage.validators import JsonObject

KEYS = ("players", "seats", "match")

_NOBODY = to_json(Person())
_PROGRAM = {key: getattr(Player(), key) for key in ("level", "stars", "adapts", "engine")}
_PLAYER_KEYS = (*_NOBODY, *_PROGRAM)
_MATCH_KEYS = [key for key in keys_of(Match) if key != "players"]


def write(game: Game) -> JsonObject:
    match = {key: to_json(getattr(game.match, key)) for key in _MATCH_KEYS}
    if not game.match.ended:
        del match["ended"]
    players = list(map(_write_player, game.match.players))
    return {"players": players, "seats": game.seats, "match": match}


def _write_player(player: Player) -> JsonObject:
    """The whole person, for a reader who has not saved them."""
    values = {key: value for key, value in to_json(player.person).items() if value != _NOBODY[key]}
    values |= {key: value for key in _PROGRAM if (value := getattr(player, key)) != _PROGRAM[key]}
    return {"name": player.name} | values


def read(fields: Fields, count: int) -> tuple[Match, tuple[int, ...]]:
    """The match, and who has each of the `count` seats."""
    players = _players(fields)
    players += (Player(),) * (count - len(players))
    seats = fields.get("seats", _places(len(players), (count,)), ())
    match = fields.inner("match", fields.get("match", check.json_object, {}), _MATCH_KEYS)
    return _match(match, players, count), seats


def _players(fields: Fields) -> tuple[Player, ...]:
    entries = fields.get("players", check.list_of(check.unchecked), ())
    if len(entries) > MAX_PLAYERS:
        fields.reject("players")
    return tuple(
        Player.named(entry)
        if isinstance(entry, str)
        else _player(fields.inner(f"players.{number}", entry, _PLAYER_KEYS))
        for number, entry in enumerate(entries[:MAX_PLAYERS], 1)
    )


def _player(fields: Fields) -> Player:
    details = {
        key: fields.get(key, read, getattr(Person(), key)) for key, read in PERSON_DETAILS.items()
    }
    fields.part("helps", keys_of(Helps), check.unchecked, None)
    person_id = fields.get("id", lambda value: check.identifier(value) if value else "", "")
    return Player(
        Person(fields.get("name", check.text, ""), person_id, **details),
        level=fields.get("level", check.number(1, MAX_LEVEL), None),
        engine=fields.get("engine", check.text, ""),
        stars=fields.get("stars", check.number(1, FULL_STARS), FULL_STARS),
        adapts=fields.get("adapts", check.flag, False),
    )


def _match(fields: Fields, players: tuple[Player, ...], count: int) -> Match:
    blank, size = Match(players), len(players)
    return Match(
        players,
        goal=fields.get("goal", check.number(1, check.MAX_COUNT), None),
        rotation=fields.get("rotation", check.one_of(list(Rotation)), blank.rotation),
        even_start=fields.get("even_start", check.flag, False),
        rounds=fields.get("rounds", check.list_of(partial(read_round, size)), ()),
        id=fields.get("id", check.identifier, blank.id),
        away=fields.get("away", _places(size, range(size - count + 1)), ()),
        skipping=fields.get("skipping", _places(size, range(size - count + 1)), ()),
        ended=fields.get("ended", check.flag, False),
    )


def read_round(players: int, value: object) -> Round:
    seats, winners, turns, *rest = (*check.list_of(check.unchecked)(value), None)
    found = Round(
        _places(players, (2, 3))(seats),
        _places(players, (0, 1, 2))(winners),
        None if turns is None else check.count(turns),
    )
    if len(rest) > 1 or not set(found.winners) < set(found.seats):
        raise ValueError(value)
    return found


def _places(players: int, sizes: Container[int]) -> check.Validator[tuple[int, ...]]:
    """A list of different places of the match."""

    def read(value: object) -> tuple[int, ...]:
        places = check.list_of(check.number(0, players - 1))(value)
        if len(places) not in sizes or len(set(places)) < len(places):
            raise ValueError(value)
        return places

    return read
