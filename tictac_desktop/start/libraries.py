"""Loads Qt's larger libraries on a second core, while the first imports our Python."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from threading import Thread

from PySide6.QtCore import QLibraryInfo, QThread

from tictac_desktop import system

_MODULES = ("PySide6.QtGui", "PySide6.QtWidgets", "PySide6.QtSvg", "_sqlite3")


@contextmanager
def loading() -> Iterator[None]:
    """They are loaded by the end, unless they cannot be: importing them then says why."""
    if sys.platform != "linux":
        yield
        return
    QThread.currentThread()  # Qt takes the first thread that it meets for the main one.
    files = [spec.origin for spec in map(find_spec, _MODULES) if spec and spec.origin]
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    files.append(f"{plugins}/platforms/libq{system.platform_at_hand()}.so")
    files.append(f"{plugins}/iconengines/libqsvgicon.so")
    thread = Thread(target=_load, args=[files])
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _load(files: list[str]) -> None:
    with suppress(ImportError, OSError, AttributeError):
        from ctypes import CDLL

        # Python keeps its lock while it loads a library itself, but not while it calls into one.
        dlopen = CDLL(None).dlopen
        for file in files:
            dlopen(os.fsencode(file), sys.getdlopenflags())
        CDLL("libfontconfig.so.1").FcInit()  # Reads the system's list of fonts.
