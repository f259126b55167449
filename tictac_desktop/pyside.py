"""Loads PySide without its hook on `import`."""

import builtins
from importlib import import_module


def load() -> None:
    """Call before anything else imports PySide. Raises ImportError.

    PySide wraps `__import__` so as to offer `from __feature__ import snake_case`, and then reads
    the source of every module that is imported. We use no such feature, and it is a tenth of the
    start.
    """
    plain_import = builtins.__import__
    try:
        import_module("PySide6.QtCore")
    finally:
        builtins.__import__ = plain_import
