"""Every page, dialog and menu fits a small screen. tests/small_screen.py says what that means."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "setting",
    # What a task bar leaves of 1920×1080 at 250%, and of 1366×768.
    [
        "de 100 768 384",
        "en 100 768 384",
        "es 100 768 384",
        "fr 100 768 384",
        "de 150 1366 720",
        "es 100 1366 720",
        "fr 100 1366 720",
    ],
)
@pytest.mark.long
def test_nothing_is_too_large_cut_off_or_covered(setting):
    command = [sys.executable, "-m", "tests.small_screen", *setting.split()]
    tour = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=300)
    assert (tour.stdout.decode(errors="replace"), tour.returncode) == ("", 0), tour.stderr
