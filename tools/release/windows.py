"""The Windows packages: an installer and a portable zip. Built on Windows, or under wine."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

from tictac_desktop import __version__
from tools.bootstrap import apt
from tools.bootstrap.shell import Failure, run, say
from tools.release import toolchain, wine
from tools.release.freeze import freeze, package_path

INSTALLER = package_path("windows-x64-setup.exe")
ZIP = package_path("windows-x64.zip")


def build() -> list[Path]:
    makensis = _find_makensis()
    native = sys.platform == "win32"
    frozen = freeze("windows", toolchain.native() if native else wine.windows_toolchain())
    files = sorted(path for path in frozen.folder.rglob("*") if path.is_file())

    say(f"Writing {INSTALLER.name}")
    definitions = {
        "VERSION": __version__,
        "FOLDER": frozen.folder,
        "ICON": frozen.icons / "tictac.ico",
        "KIBIBYTES": sum(file.stat().st_size for file in files) // 1024,
        "OUTPUT": INSTALLER,
        # NSIS's own release makes only 32-bit installers, and a 64-bit wine cannot run those.
        "TARGET": "x86-unicode" if native else "amd64-unicode",
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    options += ["-WX", "-INPUTCHARSET", "UTF8"]
    run(makensis, *options, toolchain.PACKAGING / "windows/installer.nsi", capture=True)

    say(f"Writing {ZIP.name}")
    with zipfile.ZipFile(ZIP, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            archive.write(file, file.relative_to(frozen.folder.parent))
    return [INSTALLER, ZIP]


def _find_makensis() -> str:
    if sys.platform != "win32":
        apt.need({"makensis": "nsis"}, "the Windows installer")
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if found is None:
        raise Failure("The installer needs NSIS. Install it with: winget install NSIS.NSIS")
    return found
