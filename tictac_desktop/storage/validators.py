"""Checks for stored values. Each returns what a JSON value means, or raises ValueError.

They forgive what editors and spreadsheets do to a value, such as `5.0` or `"5"` for 5.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

T = TypeVar("T")
_Word = TypeVar("_Word", bound=str)
Validator = Callable[[object], T]
JsonObject = dict[str, Any]

MAX_COUNT = 10**9  # Scores and times must fit Qt's and SQLite's integers.
_EARLIEST, _LATEST = datetime(2, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return value


def flag(value: object) -> bool:
    if isinstance(value, str):
        value = {"true": True, "false": False}.get(value.strip().lower())
    if value not in (True, False):
        raise ValueError(value)
    return bool(value)


def whole_number(value: object) -> int:
    if isinstance(value, str) and len(value) < 19 and value.strip().isdecimal():
        return int(value.strip())
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e18:
        return int(value)
    if type(value) is not int:
        raise ValueError(value)
    return value


def number(low: int, high: int) -> Validator[int]:
    def read(value: object) -> int:
        if not low <= (whole := whole_number(value)) <= high:
            raise ValueError(value)
        return whole

    return read


count = number(0, MAX_COUNT)


def identifier(value: object) -> str:
    if not 0 < len(name := text(value).lower()) <= 64 or not name.isprintable():
        raise ValueError(value)
    return name


def moment(value: object) -> datetime:
    when = datetime.fromisoformat(text(value).strip().upper())
    return in_utc(when if when.tzinfo else when.replace(tzinfo=UTC))


def in_utc(when: datetime) -> datetime:
    """Refuses the first and last years, which overflow in another time zone."""
    if not _EARLIEST <= when < _LATEST:
        raise ValueError(when)
    return when.astimezone(UTC)


def one_of(choices: Sequence[_Word]) -> Validator[_Word]:
    return lambda value: choices[choices.index(text(value).strip().lower())]


def or_none(read: Validator[T]) -> Validator[T | None]:
    return lambda value: None if value is None else read(value)


def unchecked(value: object) -> object:
    """For the items of a list or an object that are checked one at a time later."""
    return value


def list_of(item: Validator[T], size: int | None = None) -> Validator[tuple[T, ...]]:
    def read(value: object) -> tuple[T, ...]:
        if not isinstance(value, list) or size not in (None, len(value)):
            raise ValueError(value)
        return tuple(map(item, value))

    return read


def json_object(value: object) -> JsonObject:
    """An object whose keys are ours, and so mean the same in any letter case."""
    return {key.strip().lower(): entry for key, entry in dict_of(unchecked)(value).items()}


def dict_of(item: Validator[T]) -> Validator[dict[str, T]]:
    """An object whose keys are the user's, such as names, and so stay as they are written."""

    def read(value: object) -> dict[str, T]:
        if not isinstance(value, dict):
            raise ValueError(value)
        return {key: item(entry) for key, entry in value.items()}

    return read


def object_of(make: Callable[..., T], **keys: Validator[object]) -> Validator[T]:
    """An object whose `keys` are the arguments of `make`, which has the defaults."""

    def read(value: object) -> T:
        found = json_object(value)
        arguments = {key: check(found[key]) for key, check in keys.items() if key in found}
        try:
            return make(**arguments)
        except TypeError:  # A key that has no default is missing.
            raise ValueError(value) from None

    return read
