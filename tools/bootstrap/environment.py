"""The checkout's .venv: made on first use, and brought up to date when its sources change."""

import importlib.util
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path

from tictac_desktop import system
from tools.bootstrap import apt
from tools.bootstrap.shell import ROOT, Stamp, empty_if_stale, fingerprint, run, say

VENV = ROOT / ".venv"
SEARCH = ROOT / "tictac_desktop" / "ai"
_DEBIAN_PYTHON = "python{}.{}".format(*sys.version_info)


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def compiled_sources(search: Path = SEARCH) -> list[Path]:
    """The modules that Cython compiles: those with a .pxd beside them."""
    modules = (pxd.with_suffix(".py") for pxd in sorted(search.rglob("*.pxd")))
    return [module for module in modules if module.exists()]


def search_files(search: Path = SEARCH) -> list[Path]:
    """Every file whose change makes the compiled modules stale."""
    return [*compiled_sources(search), *search.rglob("*.pxd")]


def make_venv(folder: Path) -> None:
    apt.install(_missing_for_venv(), "a virtual environment")
    run(sys.executable, "-m", "venv", "--clear", folder)


def pip_install(*arguments: str | Path, python: Path) -> None:
    run(python, "-m", "pip", "install", "--disable-pip-version-check", *arguments, capture=True)


def prepare(*, dev: bool, missing: Sequence[str] = ()) -> Path:
    """Bring .venv up to date, with the developers' tools if `dev`, and return its Python.

    `missing` are the system packages that the caller needs and lacks.
    """
    if needed := [*missing, *_missing_for_venv()]:
        # With the optional ones, so that whoever has to install them is asked only once.
        apt.install(sorted({*needed, *_missing_for_compiler(), *_missing_for_sound()}), "TicTac")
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
    files = [ROOT / "pyproject.toml", ROOT / "hatch_build.py", *search_files()]
    name = "dev.stamp" if dev else "play.stamp"
    return Stamp(VENV / name, fingerprint(files, _missing_for_compiler()))


def _install(python: Path, *, dev: bool) -> None:
    apt.offer(_missing_for_compiler(), "the computer's full strength")
    apt.offer(_missing_for_sound(), "sound")
    say("Installing TicTac into .venv and compiling its search (the first time takes minutes)")
    for stamp in ("play.stamp", "dev.stamp"):
        (VENV / stamp).unlink(missing_ok=True)
    # Python prefers a compiled module to its source, so a stale one must not outlive a failure.
    for module in [*SEARCH.rglob("*.so"), *SEARCH.rglob("*.pyd")]:
        module.unlink()
    empty_if_stale(ROOT / "build" / "search", fingerprint([ROOT / "hatch_build.py"]))
    # With the build's own tools in .venv, compiling again is incremental and needs no network.
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pip_install(*project["build-system"]["requires"], "editables", python=python)
    pip_install("--no-build-isolation", "--editable", ".[dev]" if dev else ".", python=python)
    _installed(dev=False).write()
    if dev:
        _installed(dev=True).write()


def _missing_for_venv() -> list[str]:
    # Debian packages this part of the standard library separately.
    return [] if importlib.util.find_spec("ensurepip") else [f"{_DEBIAN_PYTHON}-venv"]


def _missing_for_sound() -> list[str]:
    return apt.missing_libraries(system.SOUND_LIBRARIES)


def _missing_for_compiler() -> list[str]:
    if sys.platform != "linux":
        return []
    missing = [] if shutil.which("gcc") else ["gcc", "libc6-dev"]
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append(f"{_DEBIAN_PYTHON}-dev")
    return missing
