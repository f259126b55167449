"""Lets an exception in an override, such as `paintEvent`, be reported instead of crashing.

PySide holds an exception back for the Python code that called into Qt. Until then Qt goes on with
the exception pending, which can crash the next override. So an event handler reports its own.

An override that owes Qt an answer has to raise. But Python 3.11 makes the object of an IndexError,
say, only once something catches it, and PySide (6.10 to 6.12 at least) reads that object without
looking, and crashes. Python 3.12 makes it at once.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import TypeVar

Class = TypeVar("Class", bound=type)


def safe_overrides(cls: Class) -> Class:
    """For every class that overrides a method of Qt's."""
    for name in overridden(cls):
        if name.endswith("Event") and vars(cls)[name].__annotations__.get("return") is None:
            setattr(cls, name, _reporting(vars(cls)[name]))
        elif sys.version_info < (3, 12):
            setattr(cls, name, _catching(vars(cls)[name]))
    return cls


def overridden(cls: type) -> list[str]:
    """The names of the methods of Qt's that `cls` itself overrides."""
    qt_classes = [base for base in cls.__mro__ if base.__module__.startswith("PySide6")]
    return [
        name
        for name, value in vars(cls).items()
        if isinstance(value, FunctionType)
        and not name.startswith("_")
        and any(name in vars(base) for base in qt_classes)
    ]


def _reporting(handler: Callable[..., None]) -> Callable[..., None]:
    @wraps(handler)
    def call(*arguments: object) -> None:
        try:
            handler(*arguments)
        except BaseException as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return call


def _catching(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def call(*arguments: object) -> object:
        try:
            return method(*arguments)
        except BaseException:  # Catching it is all that is needed.
            raise

    return call
