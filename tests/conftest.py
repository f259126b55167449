import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.forms import long
from tests.steady import WorkClock
from tictac_desktop.storage.user.folders import Folders

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # There the offscreen platform does not know where the fonts are.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

# The short and the long size of a test that takes, say, `number_of_steps`. `--steps` sets another.
SIZES = {
    "steps": (60, 300, "random actions on the window"),
    "kills": (1, 3, "times to kill the app in mid-game"),
    "mutants": (15, 60, "damaged copies of each sample"),
}
# What the app does in a quiet moment would fall at another point of a test on each machine.
# So these never run out by themselves: see `App.let_pass`.
DELAYS = (
    "controller.saving.archive.DELAY_MS",
    "controller.saving.upkeep.AFTER_START_MS",
    "controller.saving.upkeep.AFTER_CHANGE_MS",
    "ui.play.panel.side.IDLE_MS",
    "ui.shell.window.AT_REST_MS",
)


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=1, help="which random actions, or mutants")
    for name, (_, _, meaning) in SIZES.items():
        parser.addoption(f"--{name}", type=int, help=meaning)


def pytest_generate_tests(metafunc):
    for name, (short, full, _) in SIZES.items():
        if (argument := f"number_of_{name}") in metafunc.fixturenames:
            given = metafunc.config.getoption(name)
            metafunc.parametrize(argument, [short, long(full)] if given is None else [given])


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(items):
    met = set()
    for item in items:
        if item.get_closest_marker("one_case"):
            if item.function in met:
                item.add_marker(pytest.mark.long)
            met.add(item.function)


def pytest_configure(config):
    """Where Python may not write beside the source, give it another place for its bytecode.

    Otherwise each of the hundreds of processes that the tests start compiles the app afresh.
    """
    if sys.dont_write_bytecode:
        sys.dont_write_bytecode = False
        sys.pycache_prefix = str(config.rootpath / ".pytest_cache" / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks through all the modules and tests again.
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def quick_compiler(tmp_path_factory):
    """Variables under which C is not optimised, for tests of building that need no speed."""
    if sys.platform == "win32":
        return {}
    script = tmp_path_factory.mktemp("compiler") / "cc"
    script.write_text(f'#!/bin/sh\nexec {os.environ.get("CC", "cc")} "$@" -O0\n')
    script.chmod(0o755)
    return {"CC": str(script)}


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "config", tmp_path / "data", tmp_path / "log")


@pytest.fixture
def steady_clock(monkeypatch):
    """The searches of this process count their work, and not the time."""
    WorkClock().install(monkeypatch.setattr)


@pytest.fixture
def haste():
    """Of `steady_thinking`. A third of the work finds what these tests ask, and sooner."""
    return 3


@pytest.fixture
def steady_thinking(monkeypatch, haste):
    """So do those of the app's thinking processes."""

    def start(thinking):
        thinking._process.setWorkingDirectory(str(Path(__file__).parents[1]))
        thinking._process.start(sys.executable, ["-m", "tests.steady", str(haste)])

    monkeypatch.setattr("tictac_desktop.controller.thinking.process.ThinkingProcess.start", start)


@pytest.fixture
def held_delays(monkeypatch):
    from tests.driver import NEVER_MS

    for delay in DELAYS:
        monkeypatch.setattr(f"tictac_desktop.{delay}", NEVER_MS)


@pytest.fixture
def launch(qtbot, folders, held_delays, monkeypatch):
    """Starts a copy of the app whose files are all in a temporary folder."""
    from tests.driver import App

    monkeypatch.setattr(os, "fsync", lambda _: None)  # Only a power cut could tell.
    apps = []

    def start(preset=None, **options):
        apps.append(App(folders, preset, **options))
        return apps[-1]

    yield start
    for app in apps:
        app.close()


@pytest.fixture
def app(launch):
    """The app with an empty Classic 3×3 board, and nothing moving unless a test turns that on."""
    app = launch("3x3")
    app.session.stored_settings.change(animations=False)
    return app


@pytest.fixture
def motions(app, monkeypatch):
    """Turns animations on. However slow the machine, none ends before `motions.end()`."""
    from tests.driver import Motions

    app.session.stored_settings.change(animations=True)
    return Motions(app, monkeypatch)
