"""A Windows toolchain on Linux: Windows' Python under wine, with mingw as its compiler."""

import re
import shutil
from pathlib import Path

from tools.bootstrap import apt
from tools.bootstrap.shell import Stamp, empty_folder, fingerprint, run, say
from tools.release import toolchain
from tools.release.toolchain import CACHE, Toolchain

PREFIX = CACHE / "wine"
ENV = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No prompts for .NET or a browser, no entries in the Linux menu, and our own mscms.dll.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;mscms=n",
}
# Under wine, Python cannot start with a Linux file as one of its standard streams.
PIPED = ("bash", "-o", "pipefail", "-c", 'true | wine "$@" 2>&1 | cat', "wine")
_GCC = "x86_64-w64-mingw32-gcc"
_NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def windows_toolchain() -> Toolchain:
    needed = {"wine": "wine", "/usr/lib/wine/wine64": "wine64", _GCC: "gcc-mingw-w64-x86-64-win32"}
    apt.need(needed, "building for Windows")
    host = toolchain.native()
    prefix = toolchain.conda_environment("python-windows", "--platform=win-64", toolchain.PYTHON)
    windows = Toolchain(
        prefix,
        prefix / "python.exe",
        prefix / "Lib/site-packages",
        ".pyd",
        launcher=("wine",),
        # Without that path, the bundle silently lacks the libraries of sqlite3 and ctypes.
        env={**ENV, **_NO_DISPLAY, "WINEPATH": windows_path(prefix / "Library/bin")},
        compiler_env={
            "CC": _GCC,
            "CFLAGS": f"-DMS_WIN64 -DNDEBUG -fwrapv '-I{prefix}/include'",
            "LDSHARED": f"{_GCC} -shared -s -static-libgcc '{prefix}/python311.dll'",
            "SETUPTOOLS_EXT_SUFFIX": ".cp311-win_amd64.pyd",
        },
    )
    toolchain.install_requirements(
        windows,
        *("--python", host.python),
        *("--python-platform", "x86_64-pc-windows-msvc"),
        *("--target", windows.site_packages),
    )
    _prepare_prefix(windows.site_packages / "PySide6" / "Qt6Core.dll")
    return windows


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def wait_until_idle() -> None:
    """Return once every program in the prefix has ended, and the registry is on disk."""
    run("wineserver", "--wait", env=ENV)


def _prepare_prefix(qt_core: Path) -> None:
    stamp = Stamp(PREFIX / "prefix.stamp", fingerprint([qt_core], _COLOUR_FUNCTIONS))
    if stamp.is_current():
        return
    say(f"Making a wine prefix in {PREFIX}")
    empty_folder(PREFIX)
    run("wine", "wineboot", "--init", env=ENV | _NO_DISPLAY, capture=True)
    run("wine", "winecfg", "-v", "win10", env=ENV | _NO_DISPLAY, capture=True)
    wait_until_idle()
    _add_stand_ins(qt_core, PREFIX / "drive_c/windows/system32")
    stamp.write()


def _add_stand_ins(qt_core: Path, system32: Path) -> None:
    """Supply two libraries that Windows has and wine lacks. They never go into a package."""
    work = empty_folder(CACHE / "stand-ins")
    icu = toolchain.conda_environment("icu-windows", "--platform=win-64", "--no-deps", "icu=78")
    for library in ("icuuc78.dll", "icudt78.dll"):
        shutil.copy(icu / "Library/bin" / library, system32)
    imports = run("x86_64-w64-mingw32-objdump", "-p", qt_core, capture=True)
    names = sorted(set(re.findall(r"\b(?:ucnv_|UCNV_)\w+", imports)))
    forwards = "".join(f"{name} = icuuc78.{name}_78\n" for name in names)
    (work / "icuuc.def").write_text(f"EXPORTS\n{forwards}")
    (work / "mscms.c").write_text(
        "".join(f"long long {name}(void) {{ return 0; }}\n" for name in _COLOUR_FUNCTIONS)
    )
    for source in (work / "icuuc.def", work / "mscms.c"):
        library_path = system32 / f"{source.stem}.dll"
        library_path.unlink(missing_ok=True)
        run(_GCC, "-shared", "-nostdlib", "-Wl,-e,0", source, "-o", library_path, capture=True)
