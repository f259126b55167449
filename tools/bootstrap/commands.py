"""The commands of tools/dev.py. Each takes its arguments and returns an exit status."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tictac_desktop import system
from tools.bootstrap import apt, environment, search
from tools.bootstrap.shell import ROOT, Failure, say

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
)


def play(arguments: list[str]) -> int:
    # Whoever has to install by hand is asked only for what their own display needs.
    by_hand = sys.platform == "linux" and not apt.can_install()
    libraries = system.window_libraries() if by_hand else system.ALL_WINDOW_LIBRARIES
    python = environment.prepare(dev=False, missing=apt.missing_libraries(libraries))
    search.compile_in_background(python)
    command = [os.fspath(python), "-P", "-m", "tictac_desktop", *arguments]
    if sys.platform != "win32":  # There, exec would hand the console back while the game runs.
        os.execv(command[0], command)
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    if "--wine" in arguments:
        if sys.platform != "linux":
            raise Failure("The tests run under wine on Linux only.")
        from tools.release.wine_tests import main

        return main([argument for argument in arguments if argument != "--wine"])
    missing = apt.missing_libraries(system.ALL_WINDOW_LIBRARIES)
    if sys.platform == "linux" and not any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")):
        missing.append("fonts-dejavu-core")
    python = environment.prepare(dev=True, missing=missing)
    search.compile_now(python)
    return subprocess.call([python, "-m", "pytest", "-n", "auto", *arguments], cwd=ROOT)


def check(arguments: list[str]) -> int:
    if arguments:
        raise Failure("check takes no arguments.")
    environment.prepare(dev=True)
    failed = []
    for tool, *options in CHECKS:
        name = " ".join([tool, *options])
        say(name)
        if subprocess.call([environment.program(tool), *options], cwd=ROOT):
            failed.append(name)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
    return 0


def package(arguments: list[str]) -> int:
    from tools.release.targets import main

    return main(arguments)


def smoke(arguments: list[str]) -> int:
    if sys.platform != "linux":
        raise Failure("The smoke tests run on Linux only.")
    from tools.smoke.targets import main

    return main(arguments)


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command for command in (play, test, check, package, smoke)
}
