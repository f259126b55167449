"""The model's small values as JSON: one writer for all, and a validator to read each."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from datetime import date
from typing import Any

from tictac_desktop.engine import (
    MAX_SIDE,
    MIN_SIDE,
    MIN_TARGET,
    Line,
    Position,
    Rules,
    Setup,
    Square,
)
from tictac_desktop.engine.clock import MAX_SECONDS, TimeControl
from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.engine.kinds.classic import Classic
from tictac_desktop.engine.players import COLOURS, FACES, Helps
from tictac_desktop.engine.rules import FREESTYLE, KIND_FLAG, VARIANTS
from tictac_desktop.language import translate
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.errors import Place, RecordError, at_key, excerpt
from tictac_desktop.storage.validators import JsonObject


def to_json(value: object) -> Any:
    """`value` with each dataclass as an object, and each move as its text."""
    if isinstance(value, Square | Line | date):
        return str(value)
    if isinstance(value, Rules):
        return value.stored()
    if isinstance(value, Setup):
        marks = range(max((mark for _, mark in value.marks), default=0) + 1)
        squares = [" ".join(str(at) for at, mark in value.marks if mark == each) for each in marks]
        return {"marks": squares, "to_move": value.to_move}
    if is_dataclass(value):
        return {spec.name: to_json(getattr(value, spec.name)) for spec in fields(value)}
    if isinstance(value, Mapping):
        return {to_json(key): to_json(item) for key, item in value.items()}
    return list(map(to_json, value)) if isinstance(value, list | tuple) else value


def keys_of(kind: Any) -> list[str]:
    """The keys under which a dataclass is written."""
    return [spec.name for spec in fields(kind)]


read_clock = check.object_of(
    TimeControl,
    seconds=check.number(1, MAX_SECONDS),
    increment=check.number(0, MAX_SECONDS),
    per_turn=check.flag,
)
read_helps = check.object_of(Helps, threats=check.flag, hints=check.flag, time=check.flag)
# How each field of a Person is read, beside the name and the id. Files and the history both use it.
PERSON_DETAILS: dict[str, check.Validator[Any]] = {
    "colour": check.or_none(check.number(0, COLOURS - 1)),
    "helps": read_helps,
    "face": lambda value: value if value in FACES else "",  # A later TicTac may have more animals.
}


def read_setup(value: object, rules: Rules) -> Setup | None:
    """Raises ValueError, also for marks that cannot stand on the board of `rules`."""
    found = check.json_object(value)
    lists = check.list_of(check.text)(found.get("marks", []))
    marks = [(name, mark) for mark, names in enumerate(lists) for name in names.lower().split()]
    if len(dict(marks)) != len(marks):
        raise ValueError(value)
    to_move = check.whole_number(found.get("to_move", 0))
    return Position.from_setup(rules, dict(marks), to_move).setup


def read_rules(value: object) -> Rules:
    """Raises RecordError. An unknown key is refused, because it may change who won."""
    if not isinstance(value, dict):
        raise RecordError(translate("Records", "it does not give the rules of a game"))
    value = check.json_object(value)
    for key in value:
        if key not in (*keys_of(Rules), KIND_FLAG):
            raise RecordError(_unknown_rule(key), at_key("rules")())
    given = {"players": 2, KIND_FLAG: False, "variant": FREESTYLE, **value}
    kind = _read_kind(given)
    needed = translate("Records", "a whole number is needed")
    columns, rows, target, players = (
        _rule(given, key, check.whole_number, needed)
        for key in ("columns", "rows", "target", "players")
    )
    variant = _rule(given, "variant", check.one_of(VARIANTS), _unknown_rule(str(given["variant"])))
    return checked_rules(
        columns, rows, target, players, variant=variant, kind=kind, at=at_key("rules")
    )


def _read_kind(given: JsonObject) -> str:
    flag = _rule(given, KIND_FLAG, check.flag, translate("Records", "true or false is needed"))
    flagged = Rules(MIN_SIDE, MIN_SIDE, MIN_TARGET, 2, flag).kind
    if "kind" not in given:
        return flagged
    kind = _rule(given, "kind", check.one_of(tuple(KINDS)), unknown_kind(str(given["kind"])))
    if flag and kind != flagged:
        cause = translate("Records", "the rules name two different games")
        raise RecordError(cause, at_key("rules")())
    return kind


def unknown_kind(name: str) -> str:
    return translate("Records", "TicTac does not know the game “{name}”").format(name=excerpt(name))


def _unknown_rule(name: str) -> str:
    return translate("Records", "TicTac does not know the rule “{name}”").format(name=excerpt(name))


def _rule(given: JsonObject, key: str, read: check.Validator[check.T], cause: str) -> check.T:
    try:
        return read(given.get(key))
    except ValueError:
        raise RecordError(cause, at_key(f"rules.{key}")()) from None


def checked_rules(
    columns: int,
    rows: int,
    target: int,
    players: int = 2,
    variant: str = FREESTYLE,
    *,
    kind: str = Classic.id,
    at: Place,
) -> Rules:
    """The rules that a record states, or a RecordError that says which value is out of range."""
    longer = max(columns, rows)
    if longer > MAX_SIDE:
        cause = translate("Records", "a board of {columns}×{rows} is over the limit of {limit}")
        cause = cause.format(columns=columns, rows=rows, limit=MAX_SIDE)
    elif min(columns, rows) < MIN_SIDE:
        cause = translate("Records", "a board of {columns}×{rows} is under the minimum of {limit}")
        cause = cause.format(columns=columns, rows=rows, limit=MIN_SIDE)
    elif not MIN_TARGET <= target <= longer:
        cause = translate("Records", "the target is {target}, but must be from {low} to {high}")
        cause = cause.format(target=target, low=MIN_TARGET, high=longer)
    elif players not in (2, 3):
        cause = translate("Records", "the number of players is {count}, but must be 2 or 3")
        cause = cause.format(count=players)
    else:
        try:
            rules = Rules(columns, rows, target, players, kind=kind)
        except ValueError:
            cause = translate("Records", "“{name}” is not played on this board, or by this many")
            raise RecordError(cause.format(name=KINDS[kind].name), at()) from None
        if variant == FREESTYLE or rules.five_in_a_row:
            return replace(rules, variant=variant)
        cause = translate("Records", "“{name}” needs two-player Classic with a target of five")
        cause = cause.format(name=variant)
    raise RecordError(cause, at())
