"""The systems that Qt's wheels run on. Elsewhere pip would only say that it found no version."""

import platform
import re
import sys
from typing import NamedTuple

GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
MACOS = (14, 4)  # What Qt's libraries declare, although the wheel's name says 14.0.
WINDOWS = (10,)
PYSIDE_MACOS = (26,)  # What PySide's own libraries declare.

_MACOS_IN_DISGUISE = (10, 16)  # Every later one tells this to a Python that was built before it.


class Computer(NamedTuple):
    system: str  # As `sys.platform`.
    machine: str
    version: tuple[int, ...]  # Of the system, or on Linux of glibc. Empty if there is none.
    bits: int = 64  # Of Python.


def this_computer() -> Computer:
    if sys.platform == "darwin":
        version = platform.mac_ver()[0]
    elif sys.platform == "win32":
        version = platform.version()
    else:
        library, version = platform.libc_ver()
        version = version if library == "glibc" else ""
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    return Computer(sys.platform, platform.machine(), numbers, sys.maxsize.bit_length() + 1)


def obstacle(computer: Computer) -> str | None:
    """Why Qt cannot be installed on `computer`, if it cannot."""
    system, machine, version, bits = computer
    if bits != 64:
        return f"Qt needs a 64-bit Python, and this is a {bits}-bit one."
    if system == "darwin":
        return None if version[:2] == _MACOS_IN_DISGUISE else _too_old("macOS", MACOS, version)
    if system == "win32":
        return _too_old("Windows", WINDOWS, version)
    if system != "linux" or machine not in GLIBC:
        return f"PySide6 is not published for {system} on {machine}."
    if not version:
        return "Qt needs a Linux with glibc, and this one has another C library."
    return _too_old("glibc", GLIBC[machine], version)


def doubt(computer: Computer) -> str | None:
    """Why Qt may not start on `computer`, although it can be installed."""
    if computer.system == "darwin" and computer.version < PYSIDE_MACOS:
        return (
            f"PySide6's libraries are marked for macOS {_dotted(PYSIDE_MACOS)}. "
            "If TicTac does not start, update macOS."
        )
    return None


def _too_old(name: str, oldest: tuple[int, ...], version: tuple[int, ...]) -> str | None:
    if version >= oldest:
        return None
    return f"Qt needs {name} {_dotted(oldest)} or later here, and this is {_dotted(version)}."


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
