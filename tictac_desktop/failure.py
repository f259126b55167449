"""Shows why TicTac did not start, where there is no console to print it on.

This runs where Qt cannot, so it uses the system's own message box, and its texts stay in English.
"""

import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import NoReturn, ParamSpec

_TITLE = "TicTac"
_LONGEST = 1500  # Characters. A box has no scroll bar, and the end of a traceback says most.
_ALERT = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run")
# The message comes last in each.
_BOXES = (
    ("osascript", *(word for line in _ALERT for word in ("-e", line)), _TITLE),
    ("zenity", "--warning", "--no-markup", "--title", _TITLE, "--text"),
    ("kdialog", "--title", _TITLE, "--sorry"),
)

_P = ParamSpec("_P")


class _Unseen(io.StringIO):
    """Stands in for the console."""


def shown(main: Callable[_P, int]) -> Callable[_P, int]:
    """Wraps `main`, so that what it prints as it fails is seen even without a console."""

    @wraps(main)
    def guarded(*arguments: _P.args, **keywords: _P.kwargs) -> int:
        if _has_no_console():
            sys.stdout = sys.stderr = _Unseen()
        try:
            status = main(*arguments, **keywords)
        except SystemExit:  # Bad arguments, --help or --version.
            _show()
            raise
        except Exception as error:
            # Left to PyInstaller, a crash of the thinking process would open a box and hang.
            sys.excepthook(type(error), error, error.__traceback__)
            _show("TicTac has stopped because of an error. These are the details:\n\n")
            return 1
        if status:
            _show()
        return status

    return guarded


def exit_at_once() -> NoReturn:
    """Fail from a place that no exception can leave, such as a handler that Qt has called."""
    _show()
    os._exit(1)


def _has_no_console() -> bool:
    if sys.stderr is None:  # A windowed program on Windows.
        return True
    if sys.platform == "win32" or not getattr(sys, "frozen", False):
        return False
    # The Finder, and some Linux menus, send a program's output nowhere.
    with Path(os.devnull).open("rb") as nowhere:
        return os.path.sameopenfile(sys.stderr.fileno(), nowhere.fileno())


def _show(heading: str = "") -> None:
    if not isinstance(sys.stderr, _Unseen) or not (text := sys.stderr.getvalue().strip()):
        return
    message = heading + (text if len(text) <= _LONGEST else f"…{text[-_LONGEST:]}")
    if sys.platform == "win32":
        import ctypes

        in_front = 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, in_front)
    else:
        import shutil
        import subprocess

        if box := next((box for box in _BOXES if shutil.which(box[0])), None):
            subprocess.call([*box, message])
