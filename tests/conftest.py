import os
import sys

import pytest
from hypothesis import settings

from tictac_desktop.storage.user.folders import Folders

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # There the offscreen platform does not know where the fonts are.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--steps", type=int, default=300, help="random actions on the window")
    parser.addoption("--seed", type=int, default=1, help="which random actions, or mutants")
    parser.addoption("--kills", type=int, default=3, help="times to kill the app in mid-game")
    parser.addoption("--mutants", type=int, default=60, help="damaged copies of each sample")


def pytest_configure(config):
    """Where Python may not write beside the source, give it another place for its bytecode.

    Otherwise each of the hundreds of processes that the tests start compiles the app afresh.
    """
    if sys.dont_write_bytecode:
        sys.dont_write_bytecode = False
        sys.pycache_prefix = str(config.rootpath / ".pytest_cache" / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "config", tmp_path / "data", tmp_path / "log")


@pytest.fixture
def launch(qtbot, folders):
    """Starts a copy of the app whose files are all in a temporary folder."""
    from tests.driver import App

    apps = []

    def start(preset=None, **options):
        apps.append(App(folders, preset, **options))
        return apps[-1]

    yield start
    for app in apps:
        app.close()


@pytest.fixture
def app(launch):
    """The app with an empty Classic 3×3 board."""
    return launch("3x3")
