"""The `smoke` command: one way of installing TicTac, tried on a screen of its own."""

import argparse
import tempfile
from pathlib import Path

from tictac_desktop import system
from tools.bootstrap import apt
from tools.smoke import linux, windows
from tools.smoke.screen import virtual_screen

TESTS = {
    "wheel": linux.wheel,
    "manylinux": linux.manylinux,
    "folder": linux.folder,
    "wayland": linux.wayland,
    "deb": linux.deb,
    "wine": windows.installer,
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="dev.py smoke",
        epilog="\n".join(f"{name:10} {test.__doc__}" for name, test in TESTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("what", choices=TESTS)
    name = parser.parse_args(arguments).what
    apt.install(apt.missing_libraries(system.ALL_WINDOW_LIBRARIES), "Qt")
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)) as screen:
        TESTS[name](Path(scratch), screen)
    print(f"The smoke test passed: {name}. Its screenshots are in dist/smoke/.")
    return 0
