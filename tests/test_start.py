"""What a launch has loaded and built when its window is shown. Launch time follows from that."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets folders the Linux way")

LOOK = """
import builtins, gc, json, sys
from tictac_desktop import app

def look():
    modules, hooked = list(sys.modules), builtins.__import__ is not plain_import
    widgets = sys.modules["PySide6.QtWidgets"].QApplication.allWidgets()
    print(json.dumps([modules, hooked, sorted({type(each).__name__ for each in widgets})]))
    return 0

def look_once_shown():
    sys.modules["PySide6.QtWidgets"].QApplication.instance().exec = look

plain_import, gc.freeze = builtins.__import__, look_once_shown
app.main(sys.argv[1:])
"""
NEVER = (
    *("ai.searches", "ai.kinds", "ai.coach", "ai.gomocup", "ai.interface", "ai.process"),
    *("formats.records", "storage.lessons", "storage.backup", "storage.guide", "ui.guide"),
    *("QtNetwork", "miniaudio", "chardet", "json_repair", "hashlib"),
    *("ui.coach", "kinds.coach", "ui.history", "dialogs.base"),
)


def shown(home, *arguments):
    env = os.environ | {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    command, root = [sys.executable, "-c", LOOK, *arguments], Path(__file__).parents[1]
    return json.loads(subprocess.check_output(command, cwd=root, env=env, timeout=60))


@pytest.mark.parametrize(
    ("arguments", "not_loaded", "built", "not_built"),
    [
        (
            (),
            ("ui.play", "ui.ladder", "ai.ratings", "home.options", "kit.fields", "ai.deals"),
            "HomePage",
            {"PlayPage", "Options", "Chip", "QSpinBox", "QComboBox"},
        ),
        (
            ("--game", "11x11"),
            ("ui.home", "ai.deals"),
            "PlayPage",
            {"HomePage", "League", "MoveList", "Explorer", "BestMoves"},
        ),
    ],
    ids=["home", "game"],
)
def test_a_launch_pays_only_for_the_page_that_it_shows(
    tmp_path, arguments, not_loaded, built, not_built
):
    modules, hooked, widgets = shown(tmp_path, *arguments)
    assert [name for name in modules if any(part in name for part in NEVER + not_loaded)] == []
    assert not hooked
    assert built in widgets
    assert not not_built & set(widgets)


@pytest.mark.parametrize("known", [True, False])
def test_only_a_known_pyside_puts_off_what_explains_a_wrong_call(known):
    script = f"""
from tictac_desktop.start import pyside
if not {known}:
    pyside.KNOWN_VERSIONS.clear()
pyside.load()
from PySide6.QtCore import QPoint
from PySide6.support.signature import parser
assert ("pyside_type_init" in vars(parser)) != {known}
import PySide6.QtWidgets
QPoint("one", "two")
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert "(xpos: int, ypos: int, /)" in ended.stderr
