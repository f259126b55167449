"""System packages: installed when run as root on Debian or Ubuntu, and otherwise asked for."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from tictac_desktop import system
from tools.bootstrap.shell import Failure, run, say

PYTHON = "python{}.{}".format(*sys.version_info)  # The package of the Python that runs this.


def is_root() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0


def can_install() -> bool:
    return is_root() and shutil.which("apt-get") is not None


def install(packages: list[str], purpose: str) -> None:
    """Install `packages`, or raise `Failure` with the command that would."""
    if not packages:
        return
    if not can_install():
        raise Failure(
            f"System packages are missing for {purpose}. "
            f"On Debian or Ubuntu, run: {system.install_command(packages)}"
        )
    say(f"Installing for {purpose}: {' '.join(packages)}")
    try:
        _apt_get("update")
    except Failure as failure:
        print(failure, file=sys.stderr)  # One dead source need not stop the rest.
    _apt_get("install", "--no-install-recommends", *packages)


def offer(packages: list[str], purpose: str) -> None:
    """Like `install`, for packages that the work can go on without."""
    try:
        install(packages, purpose)
    except Failure as failure:
        print(f"{failure}\nGoing on without them.", file=sys.stderr)


def missing_libraries(libraries: Mapping[str, str]) -> list[str]:
    """The packages of those `libraries` that Linux lacks. Other systems need none."""
    return system.missing_packages(libraries) if sys.platform == "linux" else []


def need(files: Mapping[str, str], purpose: str) -> None:
    """Make sure of `files`, each a program's name or an absolute path, given with its package."""
    missing = {
        package
        for file, package in files.items()
        if not (Path(file).exists() if file.startswith("/") else shutil.which(file))
    }
    install(sorted(missing), purpose)


def _apt_get(*arguments: str) -> None:
    options = ["-y", "-o", "DPkg::Lock::Timeout=300"]
    run("apt-get", *options, *arguments, env={"DEBIAN_FRONTEND": "noninteractive"}, capture=True)
