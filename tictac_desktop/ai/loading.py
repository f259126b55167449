"""The one place where this package imports late, so that a launch loads no search and no coach."""

from importlib import import_module
from typing import Any


def load(name: str) -> Any:
    """The module `name` of this package, such as `searches.classic`."""
    return import_module(f"tictac_desktop.ai.{name}")
