"""A failed start without a console, as in the windowed Windows build or from the Finder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tictac_desktop import __version__

ROOT = Path(__file__).parents[1]
# Windows' own box would wait for a click. `dev.py smoke wine` gives it one.
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="has a script as the message box")

WINDOWED = "sys.stdout = sys.stderr = None"
FROM_THE_FINDER = "sys.frozen = True; os.dup2(os.open(os.devnull, os.O_WRONLY), 2)"


@pytest.fixture
def start(tmp_path):
    """Runs the app after some statements. Returns its status, the box's text and its output."""

    def start(*statements, arguments=(), program="osascript", platform="offscreen"):
        box, shown = tmp_path / program, tmp_path / "shown"
        box.write_text(f'#!/bin/sh\nfor last; do :; done; printf %s "$last" >> "{shown}"')
        box.chmod(0o755)
        shown.touch()
        script = ["import os, runpy, sys", *statements, "runpy.run_module('tictac_desktop')"]
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        env |= {"PATH": str(tmp_path), "HOME": str(tmp_path), "QT_QPA_PLATFORM": platform}
        command = [sys.executable, "-c", "\n".join(script), *arguments]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60)
        return done.returncode, shown.read_text("utf-8"), done.stderr.decode()

    return start


@pytest.mark.parametrize(
    ("launch", "program"),
    [(WINDOWED, "zenity"), (FROM_THE_FINDER, "osascript"), (FROM_THE_FINDER, "kdialog")],
)
def test_a_qt_that_cannot_be_loaded_is_told_in_a_box(start, launch, program):
    status, shown, _ = start(launch, "sys.modules['PySide6'] = None", program=program)
    assert status == 1
    assert shown.startswith("TicTac cannot load Qt")


def test_so_is_a_qt_that_aborts(start):
    status, shown, _ = start(WINDOWED, platform="nonsense")
    assert status == 1
    assert shown.startswith("TicTac cannot ")


def test_so_is_an_exception_before_the_window_opens(start, tmp_path):
    damage = "import tictac_desktop.controller.session as module; module.Session = lambda _: [][0]"
    status, shown, _ = start(WINDOWED, damage)
    assert status == 1
    assert shown.startswith("TicTac has stopped because of an error.")
    assert shown.endswith("IndexError: list index out of range")
    assert "IndexError" in next(tmp_path.rglob("tictac.log")).read_text("utf-8")


def test_so_is_a_bad_argument(start):
    status, shown, _ = start(WINDOWED, arguments=["--game", "4x4"])
    assert (status, "invalid choice: '4x4'" in shown) == (2, True)


def test_so_is_the_version(start):
    assert start(WINDOWED, arguments=["--version"]) == (0, f"tictac-desktop {__version__}", "")


def test_a_console_gets_the_message_and_no_box(start):
    status, shown, printed = start("sys.frozen = True", "sys.modules['PySide6'] = None")
    assert (status, shown) == (1, "")
    assert printed.startswith("TicTac cannot load Qt")
