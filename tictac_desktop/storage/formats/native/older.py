"""Brings the JSON of an older `.tictac` file up to date."""

from typing import Any

from tictac_desktop.storage import validators as check
from tictac_desktop.storage.formats.native.fields import Fields
from tictac_desktop.storage.validators import JsonObject

_score = check.number(0, 10_000)  # Each game of it becomes a round.


def _mark_imports(content: JsonObject) -> JsonObject:
    """Version 2 adds keys. Before it, only the id showed that a game came from elsewhere."""
    return {"imported": str(content.get("id")).startswith("opened-")} | content


def _mark_helps(content: JsonObject) -> JsonObject:
    """Before version 3, `helped` left out the helps that a player was given."""
    kinds = ("threats", "hints", "time")[: 2 + ("clock" in content)]
    helps = (_members(_members(player).get("helps")) for player in _items(content.get("players")))
    helped = content.get("moves") and any(each.get(kind) for each in helps for kind in kinds)
    return content | {"helped": True} if helped else content


def _name_ids(content: JsonObject) -> JsonObject:
    """Before version 4, a person's `id` was their `profile`."""

    def renamed(holder: JsonObject, key: str) -> JsonObject:
        if not isinstance(players := holder.get(key), list):
            return holder
        return holder | {key: [_with_key(each, "profile", "id") for each in players]}

    if match := _members(content.get("match")):
        content = content | {"match": renamed(match, "people")}
    return renamed(content, "players")


MIGRATIONS = (_mark_imports, _mark_helps, _name_ids)


def one_match(content: JsonObject, fields: Fields, count: int) -> JsonObject:
    """The rest of the step to version 4, which needs the `count` of seats and may find faults.

    Before it, `players` were those at the board and `starter` had X. They carried a running score,
    beside or in place of a `match` with `people` of its own.
    """
    new = {key: value for key, value in content.items() if key not in ("starter", "draws")}
    match = dict(_members(content.get("match")))
    people, seats = match.pop("people", None), content.get("seats")
    scores, where = fields.inner("match", match, match), "match.people"
    if people is None or not _is_seating(seats, len(_items(people)), count):
        if people is not None:
            fields.reject("seats")  # The running score in `players` is still there.
            match, seats = {}, None
        people, scores, where = content.get("players"), fields, "players"
    if seats is None or _is_seating(seats, len(_items(people)), count):
        starter, seats = fields.get("starter", check.number(0, count - 1), 0), seats or range(count)
        new["seats"] = [*seats[starter:], *seats[:starter]]
    wins = [
        fields.inner(f"{where}.{number}", _members(each), _members(each)).get("wins", _score, 0)
        for number, each in enumerate(_items(people), 1)
    ]
    if carried := _as_rounds(wins, scores.get("draws", _score, 0), count):
        match["rounds"] = carried + _items(match.get("rounds"))
    match.pop("draws", None)
    if isinstance(content.get("match") or {}, dict):
        new["match"] = {"id": fields.get("id", check.identifier, None)} | match
    if isinstance(people, list):
        people = [_with_key(each, "wins", None) for each in people]
    new["players"] = people
    return new


def _as_rounds(wins: list[int], draws: int, count: int) -> list[list[list[int]]]:
    """A running score as games. It was made between the first two players, or the first three."""
    table = list(range(3 if any(wins[2:3]) else count))
    results = [[place] for place in table for _ in range(sum(wins[place : place + 1]))]
    turns = enumerate(results + [[]] * draws)
    return [[table[n % len(table) :] + table[: n % len(table)], won] for n, won in turns]


def _with_key(value: object, old: str, new: str | None) -> object:
    """An object with its key `old` renamed, or dropped."""
    if not isinstance(value, dict):
        return value
    entries = ((new if key == old else key, entry) for key, entry in _members(value).items())
    return {key: entry for key, entry in entries if key is not None}


def _is_seating(seats: object, players: int, count: int) -> bool:
    try:
        return len(set(check.list_of(check.number(0, players - 1), count)(seats))) == count
    except ValueError:
        return False


def _members(value: object) -> JsonObject:
    return check.json_object(value) if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
