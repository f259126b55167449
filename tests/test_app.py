"""The app as a process: how it starts, how it fails, and what a kill leaves behind."""

import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.forms import long
from tests.fuzz.samples import OTHER_KINDS
from tictac_desktop import __version__
from tictac_desktop.ai.process.wire import Answer, Job, Unpacker, pack
from tictac_desktop.engine import PRESETS, Position

ROOT = Path(__file__).parents[1]
linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux displays and folders")


def run(*arguments, **variables):
    names = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in names} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)


def test_version_and_a_bad_preset():
    assert run("-m", "tictac_desktop", "--version").stdout == f"tictac-desktop {__version__}\n"
    result = run("-m", "tictac_desktop", "--game", "4x4")
    assert result.returncode == 2
    assert "line-choice-3" in result.stderr


@linux
@pytest.mark.parametrize(
    ("variables", "remedy"), [({}, "set DISPLAY"), ({"QT_QPA_PLATFORM": "none"}, "Unset QT_QPA")]
)
def test_no_display_gives_one_line_and_no_abort(variables, remedy):
    result = run("-m", "tictac_desktop", **variables)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert remedy in result.stderr


FAULTY_APP = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tictac_desktop import app
from tictac_desktop.ui.shell.desktop import Desktop

def look():
    if QApplication.activeModalWidget() is None:
        return QTimer.singleShot(0, look)
    print(QApplication.activeModalWidget().text())
    heavy = ("miniaudio", "searches.classic", ".sgf", "chardet", "json_repair")
    print([name for name in sys.modules if name.endswith(heavy)])
    QApplication.exit()

def fail(page):
    QTimer.singleShot(0, look)
    page._arrange = lambda: [][0]
    page._arrange() if sys.argv[1] == "slot" else page.resize(700, 500)

def begin_and_fail(desktop, *arguments):
    begin(desktop, *arguments)
    QTimer.singleShot(0, lambda: fail(desktop.window.pages.play))

begin, Desktop.begin = Desktop.begin, begin_and_fail
app.main(["--game", "3x3"])
"""


@linux
@pytest.mark.parametrize("place", ["slot", "override"])
def test_an_exception_is_logged_and_told_and_the_start_loads_nothing_extra(tmp_path, place):
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE")}
    result = run("-c", FAULTY_APP, place, QT_QPA_PLATFORM="offscreen", **homes)
    log = tmp_path / "tictac-desktop" / "log" / "tictac.log"
    assert result.stdout.startswith("Something went wrong")
    assert result.stdout.endswith(f"{log}.\n[]\n")
    assert "list index out of range" in log.read_text()


def test_the_thinking_process_ends_with_its_pipe_even_in_mid_thought():
    command = [sys.executable, "-m", "tictac_desktop", "--think"]
    position = Position.after(PRESETS["11x11"], ["f6", "g7", "a1", "k11", "a11"])
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(pack(Job(1, "rank", (position, 3, 600.0))))
        process.stdin.flush()
        unpacker, messages = Unpacker(), []
        while not messages:  # Its first finding, after which it thinks on.
            piece = process.stdout.read1()
            assert piece
            messages += unpacker.feed(piece)
        process.stdin.close()
        messages += unpacker.feed(process.stdout.read())
        assert (process.wait(), {type(each) for each in messages}) == (0, {Answer})


@pytest.mark.parametrize("game", ["line-choice-3", *map(long, OTHER_KINDS)])
def test_after_a_kill_every_move_that_was_shown_is_back(tmp_path, game, number_of_kills):
    rng, shown = random.Random(1), ["-1"]
    for attempt in range(number_of_kills + 1):
        command = [sys.executable, "-m", "tests.random_player", str(tmp_path), str(attempt)]
        command += [str(rng.randrange(1, 2_000_000)), game]
        ended = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        assert ended.returncode == (signal.SIGTERM if sys.platform == "win32" else -signal.SIGKILL)
        lines = ended.stdout.splitlines(keepends=True)
        # A line names the game, by its number first, and then has the moves.
        back = lines[0].split()
        next_game = len(back) == 1 and _number(back) == _number(shown) + 1
        assert shown in (back, back[:-1]) or next_game  # One more step may have been saved.
        shown = [line for line in lines if line.endswith("\n")][-1].split()
    assert len(shown) > 1 or _number(shown) > 0


def _number(line):
    return int(line[0].partition(":")[0])
