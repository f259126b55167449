"""Builds Qt's enums in a third of the time.

PySide has `enum` make over 200 classes and 3,000 members before a window can be shown, which is a
fifth of a launch. Most of that goes on checks that a list of names and numbers does not need.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import KEEP, Enum, EnumType, Flag, IntEnum, IntFlag
from functools import cache
from typing import Any

_PLAIN: Any = getattr(EnumType, "_create_", None)  # What `Enum(name, members)` calls.
_BASES = (Enum, IntEnum, Flag, IntFlag)
_SAMPLE = [("Four", 4), ("Nothing", 0), ("Same", 4), ("One", 1), ("Mask", 13)]


@contextmanager
def quick() -> Iterator[None]:
    """This reaches into `enum`, so it leaves alone a base of which a sample comes out unlike."""
    if not (bases := set(filter(_works, _BASES))):
        yield
        return

    def create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
        options["module"] = options.get("module") or sys._getframe(2).f_globals.get("__name__")
        simple = base in bases and not options.get("type") and _are_plain(base, names)
        return (_copy if simple else _PLAIN)(base, class_name, names, **options)

    type.__setattr__(EnumType, "_create_", create)
    try:
        yield
    finally:
        type.__setattr__(EnumType, "_create_", _PLAIN)


def contents(enum: Any) -> str:
    """All that an enum and its members hold."""
    return repr([enum.__qualname__, *(sorted(vars(each).items()) for each in (enum, *enum))])


def _works(base: Any) -> bool:
    with suppress(Exception):
        ours, plain = (
            contents(way(base, "Sample", _SAMPLE, module=__name__, boundary=KEEP))
            for way in (_copy, _PLAIN)
        )
        return ours == plain
    return False


def _copy(base: Any, class_name: str, names: list[tuple[str, int]], **options: Any) -> Any:
    """A copy of an empty enum, to which the members are added."""
    held = dict(vars(_empty(base, options.get("boundary"))))
    held |= {key: value.copy() for key, value in held.items() if isinstance(value, list | dict)}
    held |= {"__module__": options["module"], "__qualname__": options.get("qualname") or class_name}
    if is_flag := issubclass(base, Flag):
        held |= _masks([value for _, value in names])
    enum: Any = type.__new__(EnumType, class_name, (base,), held)
    type.__setattr__(enum, "__new__", held["__new__"])  # `type` has made it a static method.
    order, by_name, by_value = enum._member_names_, enum._member_map_, enum._value2member_map_
    is_int = issubclass(base, int)
    for name, value in names:
        if (member := by_value.get(value)) is None:
            member = int.__new__(enum, value) if is_int else object.__new__(enum)
            member._value_, member._name_, member.__objclass__ = value, name, enum
            member._sort_order_, by_value[value] = len(order), member
            if not is_flag or value.bit_count() == 1:
                order.append(name)
        type.__setattr__(enum, name, member)
        by_name[name] = member
    if is_flag and (bits := [member._value_ for member in enum]) != sorted(bits):
        enum._iter_member_ = enum._iter_member_by_def_
    return enum


@cache
def _empty(base: Any, boundary: Any) -> Any:
    return _PLAIN(base, "Empty", [], module=__name__, boundary=boundary)


def _masks(values: list[int]) -> dict[str, int]:
    every = singles = 0
    for value in values:
        every |= value
        singles |= value if value.bit_count() == 1 else 0
    all_bits = 2 ** every.bit_length() - 1
    return {"_flag_mask_": every, "_singles_mask_": singles, "_all_bits_": all_bits}


def _are_plain(base: Any, names: Any) -> bool:
    """Pairs of a number and a name of its own. With a capital, it hides none of `Enum`'s."""
    if not isinstance(names, list):
        return False
    with suppress(TypeError, ValueError, AttributeError):
        plain = {name for name, value in names if type(value) is int and name[:1].isupper()}
        negative_flags = issubclass(base, Flag) and any(value < 0 for _, value in names)
        return len(plain) == len(names) and not negative_flags
    return False
