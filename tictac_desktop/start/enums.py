"""Builds Qt's enums in half the time.

PySide has `enum` make over 3,000 members before a window can be shown, which is a fifth of a
launch. Most of that goes on checks that a list of names and numbers does not need.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, EnumType, IntEnum
from typing import Any

_PLAIN: Any = getattr(EnumType, "_create_", None)  # What `Enum(name, members)` calls.
_SAMPLE = [("One", 1), ("Less", -1), ("Same", 1), ("Two", 2)]


@contextmanager
def quick() -> Iterator[None]:
    """This reaches into `enum`, so it does nothing in a Python where a sample comes out unlike."""
    if not _works():
        yield
        return
    type.__setattr__(EnumType, "_create_", _create)
    try:
        yield
    finally:
        type.__setattr__(EnumType, "_create_", _PLAIN)


def contents(enum: Any) -> str:
    """All that an enum and its members hold."""
    return repr([sorted(vars(each).items()) for each in (enum, *enum)])


def _works() -> bool:
    with suppress(Exception):
        return all(
            contents(_create(base, "Sample", _SAMPLE, module=__name__))
            == contents(_PLAIN(base, "Sample", _SAMPLE, module=__name__))
            for base in (Enum, IntEnum)
        )
    return False


def _create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    """`enum` makes the class with its first member, and the others are added."""
    options["module"] = options.get("module") or sys._getframe(2).f_globals.get("__name__")
    if base not in (Enum, IntEnum) or options.get("type") or not _are_plain(names):
        return _PLAIN(base, class_name, names, **options)
    enum = _PLAIN(base, class_name, names[:1], **options)
    order, by_name, by_value = enum._member_names_, enum._member_map_, enum._value2member_map_
    for name, value in names[1:]:
        if (member := by_value.get(value)) is None:
            member = int.__new__(enum, value) if base is IntEnum else object.__new__(enum)
            member._value_, member._name_, member.__objclass__ = value, name, enum
            member._sort_order_, by_value[value] = len(order), member
            order.append(name)
        type.__setattr__(enum, name, member)
        by_name[name] = member
    return enum


def _are_plain(names: Any) -> bool:
    """Pairs of a number and a name of its own. With a capital, it hides none of `Enum`'s."""
    if not isinstance(names, list):
        return False
    with suppress(TypeError, ValueError, AttributeError):
        plain = {name for name, value in names if type(value) is int and name[:1].isupper()}
        return len(plain) == len(names)
    return False
