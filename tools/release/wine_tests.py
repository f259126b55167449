"""Runs the test suite on Windows' Python and Qt under wine, in a copy of the checkout."""

import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

from tools.bootstrap import apt
from tools.bootstrap.shell import ROOT, Stamp, fingerprint, say
from tools.release import wine
from tools.release.freeze import compiled_copy
from tools.release.toolchain import CACHE, PINS, Toolchain

_FOR_TESTS = ("LICENSE", "README.md", "docs", "pyproject.toml", "tests", "tools")
# It has the widths of Arial, which comes first among Windows' own fonts.
_FONT = Path("/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf")
# Microsoft's own C library, since wine's lacks functions that NumPy needs. And no sound.
_LIBRARIES = "ucrtbase=n,b;winealsa.drv,winepulse.drv=d"


def main(arguments: list[str]) -> int:
    """`arguments` are pytest's."""
    apt.need({str(_FONT): "fonts-liberation"}, "the tests under wine")
    toolchain = wine.windows_toolchain()
    for font in _FONT.parent.glob("LiberationSans-*.ttf"):
        shutil.copy(font, wine.PREFIX / "drive_c/windows/Fonts")
    source = compiled_copy("windows", toolchain, _FOR_TESTS)
    venv = _environment(toolchain, source)

    say(f"Testing under wine in {source}")
    env = {**os.environ, **venv.env, "PYTHONPATH": "", "TICTAC_REQUIRE_COMPILED": "1"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python again and again.
    env["WINEDLLOVERRIDES"] += f";{_LIBRARIES}"
    command = [*wine.PIPED, str(venv.python), "-m", "pytest", *arguments]
    return subprocess.call(command, cwd=source, env=env)


def _environment(toolchain: Toolchain, source: Path) -> Toolchain:
    """A virtual environment like the .venv of a developer on Windows."""
    folder = CACHE / "tests-windows"
    venv = replace(toolchain, prefix=folder, python=folder / "Scripts/python.exe")
    made = Stamp(folder / "made.stamp", str(toolchain.python.stat().st_mtime))
    if not made.is_current():
        toolchain.run("-m", "venv", "--clear", wine.windows_path(folder))
        made.write()
    installed = Stamp(folder / "dev.stamp", fingerprint([ROOT / "pyproject.toml", PINS]))
    if not installed.is_current():
        say(f"Installing the tests' requirements into {folder}")
        # Qt has to be the pinned one, for which wine's stand-ins were made.
        pins = re.findall(r"^pyside6\S+", PINS.read_text("utf-8"), re.MULTILINE)
        pip = replace(venv, env={**venv.env, "HATCH_BUILD_NO_HOOKS": "true"})
        pip.run("-m", "pip", "install", *pins, "--editable", ".[dev]", cwd=source)
        installed.write()
    return venv
