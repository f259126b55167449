import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tictac_desktop import system

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in (
        *("DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE"),
        *("WAYLAND_DISPLAY", "WAYLAND_SOCKET"),
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def compositor():
    """The path of a listening socket. pytest's own folders are too long for one."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as server:
        server.bind(f"{folder}/wayland-0")
        server.listen()
        yield Path(folder, "wayland-0")


def test_no_display():
    assert system.display_problem() == (
        "TicTac needs a graphical display and found none. "
        "Start it from a desktop session, or set DISPLAY."
    )


@pytest.mark.parametrize(
    ("variable", "value"), [("DISPLAY", ":7931.0"), ("WAYLAND_DISPLAY", "/" + "long" * 99)]
)
def test_a_display_that_is_not_there_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert f"cannot reach the display '{value}'" in system.display_problem()
    assert system.display_problem().endswith(f"correct {variable}.")


@pytest.mark.parametrize("platform", ["offscreen", "xcb;offscreen", "minimal:enable_fonts"])
def test_some_platforms_need_no_display(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert system.display_problem() is None


def test_a_display_on_another_computer_is_left_to_qt(monkeypatch):
    monkeypatch.setenv("DISPLAY", "elsewhere.invalid:10.0")
    assert system.display_problem() is None


def test_wayland_is_found_unless_x11_is_demanded(monkeypatch, compositor):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(compositor.parent))
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    assert system.display_problem() is None
    assert "libwayland-cursor.so.0" in system.window_libraries()
    assert "libxcb-cursor.so.0" not in system.window_libraries()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert "found none" in system.display_problem()


def test_all_missing_libraries_are_named_in_one_command(monkeypatch):
    for library, package in [("libno.so.1", "b"), ("libnone.so.1", "a"), ("libnil.so.1", "a")]:
        monkeypatch.setitem(system.QT_LIBRARIES, library, package)
    problem = system.library_problem(ImportError("libno.so.1: cannot open shared object file"))
    assert problem.endswith("run: sudo apt install a b")


def test_any_other_import_error_is_cut_to_one_line():
    assert system.library_problem(ImportError("No module named 'PySide6'.\nMore.")) == (
        "TicTac cannot load Qt (No module named 'PySide6'). Install TicTac again."
    )


@pytest.mark.parametrize(
    ("variables", "remedy"),
    [
        ({}, "set DISPLAY"),
        ({"DISPLAY": "nonsense"}, "correct DISPLAY"),
        ({"QT_QPA_PLATFORM": "nonsense"}, "Unset QT_QPA_PLATFORM"),
    ],
)
def test_the_app_explains_instead_of_aborting(tmp_path, variables, remedy):
    done = subprocess.run(
        [sys.executable, "-m", "tictac_desktop"],
        cwd=Path(system.__file__).parents[1],
        env={**os.environ, "HOME": str(tmp_path), **variables},
        capture_output=True,
        text=True,
    )
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert remedy in line
