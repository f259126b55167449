"""A whole game over the real AT-SPI bus, by names, actions and announcements alone."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SYSTEM_PYTHON = "/usr/bin/python3"
MOVES = "a1 4 a4 2 b2 d d1 4 d4 2 c2 3 b3 1 c1 2 d2"


def available():
    if not all(map(shutil.which, ("xvfb-run", "dbus-run-session", SYSTEM_PYTHON))):
        return False
    return (
        subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode == 0
    )


@pytest.mark.long
def test_three_players_play_line_choice_with_a_screen_reader(tmp_path):
    if not available():
        pytest.skip("needs xvfb, dbus, at-spi2-core and python3-pyatspi")
    names = []
    for move in MOVES.split():
        line = f"row {move}" if move.isdigit() else f"column {move}"
        names += [line] if len(move) == 1 else [f"{move}, empty", "Place"]
    homes = {
        f"XDG_{kind}": str(tmp_path)
        for kind in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")
    }
    env = os.environ | homes | {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    reader = [SYSTEM_PYTHON, str(ROOT / "tests" / "screen_reader.py"), sys.executable, *names]
    command = ["xvfb-run", "-a", "dbus-run-session", "--", *reader]
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
    heard = json.loads(next(line for line in result.stdout.splitlines() if line.startswith("[")))
    heard = heard[-len(MOVES.split()) :]
    assert heard[:2] == [
        "Fox placed on A1. Fox, choose a line for Hare.",
        "Fox chose row 4. Hare, place your mark in row 4.",
    ]
    assert heard[-1] == (
        "Bear placed on D2. Bear wins! Three in a row, from B2 to D2. Row 2 gave it away. "
        "Bear needed D2. The lines with a tick were safe to give."
    )
