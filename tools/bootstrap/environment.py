"""The checkout's .venv: made on first use, and brought up to date when the project changes."""

import importlib.util
import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from tictac_desktop import __version__, system
from tools.bootstrap import apt, minimums, search
from tools.bootstrap.shell import ROOT, Failure, Stamp, fingerprint, run, say

VENV = ROOT / ".venv"


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def make_venv(folder: Path) -> None:
    apt.install(_missing_for_venv(), "a virtual environment")
    run(sys.executable, "-m", "venv", "--clear", folder)


def pip_install(*arguments: str | Path, python: Path, env: Mapping[str, str] | None = None) -> None:
    install = ["-m", "pip", "install", "--disable-pip-version-check"]
    run(python, *install, *arguments, env=env, capture=True)


def prepare(*, dev: bool, missing: Sequence[str] = ()) -> Path:
    """Bring .venv up to date, with the developers' tools if `dev`, and return its Python.

    `missing` are the system packages that the caller needs and lacks. The search is not compiled.
    """
    if obstacle := minimums.obstacle(minimums.this_computer()):
        raise Failure(f"TicTac cannot be installed on this computer. {obstacle}")
    if needed := [*missing, *_missing_for_venv()]:
        # With the optional ones, so that whoever has to install them is asked only once.
        compiler = [] if apt.can_install() else search.missing_packages()
        apt.install(sorted({*needed, *compiler, *_missing_for_sound()}), "TicTac")
    python = program("python")
    made = Stamp(VENV / "made.stamp", str(VENV))  # A virtual environment cannot be moved.
    if not (python.exists() and made.is_current()):
        say("Making .venv")
        make_venv(VENV)
        made.write()
    if not _installed(dev=dev).is_current():
        _install(python, dev=dev)
    return python


def _installed(*, dev: bool) -> Stamp:
    name = "dev.stamp" if dev else "play.stamp"
    return Stamp(VENV / name, fingerprint([ROOT / "pyproject.toml"], __version__))


def _install(python: Path, *, dev: bool) -> None:
    apt.offer(_missing_for_sound(), "sound")
    if doubt := minimums.doubt(minimums.this_computer()):
        print(doubt, file=sys.stderr)
    say("Installing Qt and TicTac into .venv")
    for stamp in ("play.stamp", "dev.stamp"):
        (VENV / stamp).unlink(missing_ok=True)
    # With the build's own tools in .venv, compiling is incremental and needs no network.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    hurry = [] if dev else ["--no-compile"]  # Their bytecode would keep a player waiting.
    pip_install(*hurry, *project["build-system"]["requires"], "editables", python=python)
    editable = ["--no-build-isolation", "--editable", ".[dev]" if dev else "."]
    pip_install(*editable, python=python, env={"HATCH_BUILD_NO_HOOKS": "true"})
    _installed(dev=False).write()
    if dev:
        _installed(dev=True).write()


def _missing_for_venv() -> list[str]:
    # Debian packages this part of the standard library separately.
    return [] if importlib.util.find_spec("ensurepip") else [f"{apt.PYTHON}-venv"]


def _missing_for_sound() -> list[str]:
    return apt.missing_libraries(system.SOUND_LIBRARIES)
