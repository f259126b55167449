"""The Pythons that packages are frozen from, kept in a cache outside the checkout.

They come from conda-forge, whose Linux build asks for an older glibc than a distribution's own,
and whose Windows build can be unpacked on Linux.
"""

import os
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tools.bootstrap.shell import ROOT, Failure, Stamp, fingerprint, run, say

CACHE = Path(os.environ.get("TICTAC_BUILD_CACHE") or Path.home() / ".cache/tictac-build").resolve()
PACKAGING = ROOT / "packaging"
PINS = PACKAGING / "requirements.txt"
PYTHON = "python=3.11"  # With 3.12, PyInstaller hangs under wine 8.

# PyInstaller bundles every plugin that it finds, and all that those link to. Only these are left.
QT_PLUGINS = (
    "iconengines/*qsvgicon.*",
    "imageformats/*qsvg.*",
    "platforminputcontexts/libcompose*",
    "platforminputcontexts/libibus*",
    "platforms/*qoffscreen.*",
    "platforms/libqcocoa.*",
    "platforms/libqwayland.*",
    "platforms/libqxcb.*",
    "platforms/qwindows.*",
    "platformthemes/libqxdgdesktopportal.*",
    "styles/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell.*",
)


@dataclass(frozen=True)
class Toolchain:
    """A Python with the pinned requirements, for the system that a package will run on."""

    prefix: Path
    python: Path
    site_packages: Path
    extension_suffix: str
    launcher: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    # What makes the native Python compile for this one.
    compiler_env: Mapping[str, str] = field(default_factory=dict)

    def run(self, *arguments: str | Path, cwd: Path = ROOT) -> str:
        isolated = {"PYTHONNOUSERSITE": "1", "PYTHONPATH": "", **self.env}
        return run(*self.launcher, self.python, *arguments, cwd=cwd, env=isolated, capture=True)


def native() -> Toolchain:
    """The toolchain for the system that this runs on."""
    prefix = conda_environment("python", PYTHON, "uv")
    if sys.platform == "win32":
        search_path = f"{prefix / 'Library/bin'};{os.environ['PATH']}"
        toolchain = Toolchain(
            prefix,
            prefix / "python.exe",
            prefix / "Lib/site-packages",
            ".pyd",
            env={"PATH": search_path},
        )
    else:
        site_packages = prefix / "lib/python3.11/site-packages"
        toolchain = Toolchain(prefix, prefix / "bin/python", site_packages, ".so")
    if sys.platform == "linux":
        toolchain = replace(
            toolchain,
            env={"LD_LIBRARY_PATH": str(prefix / "lib")},
            # Python's own command would have every module look for libraries in this cache.
            compiler_env={"LDSHARED": "gcc -shared -s"},
        )
    install_requirements(toolchain, "--python", toolchain.python)
    return toolchain


def conda_environment(name: str, *arguments: str) -> Path:
    """The folder of a cached conda-forge environment, made with `micromamba create arguments`."""
    prefix = CACHE / name
    stamp = Stamp(prefix / "environment.stamp", fingerprint([], arguments, prefix))
    if not stamp.is_current():
        micromamba = os.environ.get("MAMBA_EXE") or shutil.which("micromamba")
        if not micromamba:
            raise Failure(
                "Packages are built with conda-forge's Python, which needs micromamba. Install "
                "it (Homebrew and winget have it, as do its own releases) and put it on PATH."
            )
        say(f"Fetching {name} from conda-forge into {prefix}")
        shutil.rmtree(prefix, ignore_errors=True)
        options = ["--yes", "--override-channels", "--channel", "conda-forge", "--always-copy"]
        root = {"MAMBA_ROOT_PREFIX": str(CACHE / "conda")}
        run(micromamba, "create", *options, "--prefix", prefix, *arguments, env=root, capture=True)
        stamp.write()
    return prefix


def install_requirements(toolchain: Toolchain, *where: str | Path) -> None:
    """Install the pinned wheels, with the options that point uv at `toolchain`."""
    stamp = Stamp(toolchain.prefix / "requirements.stamp", fingerprint([PINS], QT_PLUGINS))
    if stamp.is_current():
        return
    say(f"Installing the pinned requirements into {toolchain.prefix}")
    uv = CACHE / "python" / ("Library/bin/uv.exe" if sys.platform == "win32" else "bin/uv")
    options = ["--no-config", "--reinstall", "--require-hashes", "--only-binary", ":all:"]
    cache = {"UV_CACHE_DIR": str(CACHE / "uv")}
    run(uv, "pip", "install", *options, *where, "-r", PINS, env=cache, capture=True)
    pyside = toolchain.site_packages / "PySide6"
    for plugin in [*pyside.glob("plugins/*/*"), *pyside.glob("Qt/plugins/*/*")]:
        if plugin.is_file() and not any(map(plugin.match, QT_PLUGINS)):
            plugin.unlink()
    stamp.write()
