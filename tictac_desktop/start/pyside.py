"""Loads PySide without two things that slow every start, and that a start does not need."""

import builtins
import sys
from copy import copy
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from typing import Any

# This reaches into Shiboken, so any other version is loaded as it comes: slower, but sure to work.
KNOWN_VERSIONS = {(6, 12)}

# Shiboken's modules that explain a wrong call or write .pyi files, by the package that has them.
# Not `mapping`, which its C++ reads directly.
_CAN_WAIT = {
    "shibokensupport.signature": ("parser", "layout", "errorhandler"),
    "shibokensupport.signature.lib": ("tool", "enum_sig", "pyi_generator"),
}


def load() -> None:
    """Call before anything else imports PySide. Raises ImportError.

    PySide wraps `__import__` so as to offer `from __feature__ import snake_case`, and then reads
    the source of every module that is imported. We use no such feature, and it is a tenth of the
    start. The modules that can wait are an eighth, since Shiboken compiles them every time.
    """
    plain_import, waiting = builtins.__import__, dict(_CAN_WAIT)

    def sparing_import(name: str, *arguments: Any, **options: Any) -> Any:
        for module in waiting.pop(name) if name in waiting and _is_known() else ():
            _import_when_used(name, module)
        return plain_import(name, *arguments, **options)

    builtins.__import__ = sparing_import
    try:
        import_module("PySide6.QtCore")
    finally:
        if _is_known() or builtins.__import__ is sparing_import:
            builtins.__import__ = plain_import


def _is_known() -> bool:
    """Shiboken says its version before it imports anything."""
    return getattr(sys.modules.get("shiboken6"), "__version_info__", ())[:2] in KNOWN_VERSIONS


def _import_when_used(package: str, name: str) -> None:
    """As `LazyLoader` does, which would run the module at once when Shiboken renames its spec."""
    spec = find_spec(f"{package}.{name}")
    if spec is None or spec.loader is None or spec.name in sys.modules:
        return
    loader, module = spec.loader, module_from_spec(copy(spec))

    def run_and_get(attribute: str) -> object:
        if attribute.startswith("__"):  # The import system asks for these.
            raise AttributeError(attribute)
        del module.__getattr__
        module.__spec__ = spec
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = run_and_get
    sys.modules[spec.name] = module
    setattr(sys.modules[package], name, module)
