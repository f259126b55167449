"""Loads PySide without two things that slow every start, and that only its own tools need."""

import builtins
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any

# Shiboken imports these to have them at hand for writing .pyi files, which an app never does.
_LIBRARY, _STUB_WRITERS = "shibokensupport.signature.lib", ("enum_sig", "pyi_generator")


def load() -> None:
    """Call before anything else imports PySide. Raises ImportError.

    PySide wraps `__import__` so as to offer `from __feature__ import snake_case`, and then reads
    the source of every module that is imported. We use no such feature, and it is a tenth of the
    start. The stub writers are a fourteenth, so empty modules stand in for them.
    """
    plain_import = builtins.__import__

    def sparing_import(name: str, *arguments: Any, **options: Any) -> Any:
        if name == _LIBRARY:
            for writer in _STUB_WRITERS:
                vars(import_module(name)).setdefault(
                    writer, module_from_spec(ModuleSpec(writer, None))
                )
        return plain_import(name, *arguments, **options)

    builtins.__import__ = sparing_import
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.__import__ = plain_import
