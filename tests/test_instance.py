"""One running copy for each data folder, tried with real processes."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.forms import long
from tictac_desktop.controller.instance import Claim, Instance, Request
from tictac_desktop.engine import PRESETS
from tictac_desktop.storage import load_game
from tictac_desktop.storage.user.folders import Folders

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets folders the Linux way")


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def process(*arguments, home="home", cwd=ROOT, **variables):
            homes = {
                f"XDG_{kind}_HOME": str(tmp_path / home) for kind in ("CONFIG", "DATA", "STATE")
            }
            env = os.environ | homes | {"PYTHONPATH": str(ROOT), "TMPDIR": str(sockets)} | variables
            command = [sys.executable, "-m", "tictac_desktop", *arguments]
            stack.enter_context(started := subprocess.Popen(command, cwd=cwd, env=env))
            stack.callback(started.kill)
            return started

        # The path of a socket is limited to about a hundred characters.
        sockets = process.sockets = Path(stack.enter_context(TemporaryDirectory()))
        yield process


def wait_for_game(tmp_path, preset, home="home"):
    autosave, deadline = tmp_path / home / "tictac-desktop" / "autosave.tictac", time.time() + 60
    while not (autosave.exists() and load_game(autosave).rules == PRESETS[preset]):
        assert time.time() < deadline
        time.sleep(0.02)


def test_a_second_launch_hands_over_its_game_or_file_and_exits(start, tmp_path):
    first = start("--game", "3x3")
    wait_for_game(tmp_path, "3x3")
    assert start("--game", "6x6").wait(60) == 0
    wait_for_game(tmp_path, "6x6")
    (tmp_path / "ours.sgf").write_text("(;GM[4]SZ[15];B[hh])")
    assert start("ours.sgf", cwd=tmp_path).wait(60) == 0
    wait_for_game(tmp_path, "15x15")
    assert (start().wait(60), first.poll()) == (0, None)


def test_a_copy_that_has_run_for_days_keeps_its_place(start, tmp_path):
    first = start("--game", "3x3")
    wait_for_game(tmp_path, "3x3")
    data = tmp_path / "home" / "tictac-desktop"
    for path in (data, *data.glob("running*")):
        os.utime(path, (0, 1000))
    assert (start().wait(60), first.poll()) == (0, None)


def test_a_copy_with_other_folders_is_independent(start, tmp_path):
    copies = [start("--game", "3x3"), start("--game", "6x6", home="other")]
    wait_for_game(tmp_path, "3x3")
    wait_for_game(tmp_path, "6x6", home="other")
    assert [copy.poll() for copy in copies] == [None, None]


def test_of_launches_at_the_same_moment_one_remains(start):
    copies, deadline = [start() for _ in range(3)], time.time() + 60
    while [copy.poll() for copy in copies].count(0) < 2:
        assert time.time() < deadline
        time.sleep(0.02)
    assert [copy.poll() for copy in copies].count(None) == 1


@pytest.mark.parametrize("temp", ["other", long("missing"), long("long" * 30)])
def test_another_temp_folder_makes_no_second_copy(start, tmp_path, temp):
    if temp != "missing":
        (start.sockets / temp).mkdir()
    first = start("--game", "3x3", TMPDIR=str(start.sockets / temp))
    wait_for_game(tmp_path, "3x3")
    assert (start("--game", "6x6").wait(60), first.poll()) == (0, None)
    wait_for_game(tmp_path, "6x6")
    data = tmp_path / "home" / "tictac-desktop"
    first.kill()
    Path((data / "running.address").read_text()).unlink()


@pytest.mark.parametrize("address", [None, long(b""), b"\xff", long(b"/missing/tictac-0")])
@pytest.mark.one_case
def test_nothing_that_a_crash_leaves_keeps_the_next_copy_out(start, tmp_path, address):
    first = start("--game", "3x3")
    wait_for_game(tmp_path, "3x3")
    assert start().wait(60) == 0  # So it is listening.
    first.kill()
    first.wait()
    data = tmp_path / "home" / "tictac-desktop"
    (socket,) = start.sockets.glob("tictac-*")
    (data / "autosave.tictac.lock").write_text("4242\ntictac\nanother-machine\n")
    if address is not None:
        (data / "running.address").write_bytes(address)
        (data / "running.address").chmod(0)  # As good as root's, to anyone else.
    second = start("--game", "6x6")
    wait_for_game(tmp_path, "6x6")
    assert (start().wait(60), second.poll()) == (0, None)
    assert socket.exists() == (address is not None)


def test_a_launch_passes_on_its_leave_to_raise_the_window(start, tmp_path, qtbot):
    data, tokens = tmp_path / "home" / "tictac-desktop", []
    instance = Instance(Folders(data, data, data))
    instance.requested.connect(lambda: tokens.append(os.environ.get("XDG_ACTIVATION_TOKEN")))
    assert instance.claim(Request()) is Claim.FIRST
    instance.listen()
    second = start(XDG_ACTIVATION_TOKEN="from-the-launcher")
    qtbot.waitUntil(lambda: second.poll() == 0, timeout=60_000)
    instance.release()
    assert (tokens, os.environ.get("XDG_ACTIVATION_TOKEN")) == (["from-the-launcher"], None)
    assert (data.stat().st_mode & 0o777, list(data.iterdir())) == (0o700, [])
