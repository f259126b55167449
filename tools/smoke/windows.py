"""Installs the Windows package under wine, has it played, upgrades it and uninstalls it."""

import getpass
import os
import shutil
from pathlib import Path

from tools.bootstrap.shell import Failure, run, say
from tools.release import wine
from tools.release.freeze import DIST, NAME
from tools.release.windows import INSTALLER
from tools.smoke.games import Installation, play
from tools.smoke.guards import built, untouched
from tools.smoke.screen import Screen, running, wait_for


def installer(scratch: Path, screen: Screen) -> None:
    """The Windows installer, under wine."""
    built(INSTALLER, "windows")
    wine.windows_toolchain()  # For its prefix. Its Python stays off the program's PATH.
    env = wine.ENV | {"DISPLAY": screen.display}
    user = wine.PREFIX / "drive_c/users" / getpass.getuser()
    program, data = user / "AppData/Local/Programs/TicTac", user / "AppData/Local" / NAME
    shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/TicTac.lnk"
    for earlier in (program, data):
        shutil.rmtree(earlier, ignore_errors=True)

    def silently(setup: Path) -> None:
        run("wine", setup, "/S", env=env, capture=True)
        wine.wait_until_idle()

    def traces() -> dict[str, bool]:
        registry = (wine.PREFIX / "user.reg").read_text("utf-8")
        return {
            "the program's folder": program.exists(),
            "the Start menu entry": shortcut.exists(),
            "the file type": "TicTac.Game" in registry,
            "the entry among the installed apps": r"Uninstall\\TicTac" in registry,
        }

    wine.wait_until_idle()
    say("Installing")
    silently(INSTALLER)
    if missing := [name for name, there in traces().items() if not there]:
        raise Failure(f"The installer did not make {', '.join(missing)}.")
    installed = Installation(
        "wine",
        [*wine.PIPED, program / f"{NAME}.exe"],
        ["wine", program / "pbrain-tictac.exe"],
        {**os.environ, **env, "LANG": "C.UTF-8"},
        data,
        data,
        lambda: "TicTac" in screen.focused_title(),
        scratch / "app.log",
    )
    play(installed, screen)
    _failed_start_is_shown(program / f"{NAME}.exe", installed, screen)

    say("Installing over it, then uninstalling")
    stale = program / "_internal/from-an-older-version.pyd"
    stale.touch()
    with untouched(data):
        silently(INSTALLER)
        if stale.exists() or not (program / f"{NAME}.exe").exists():
            raise Failure("The upgrade did not replace the program's files.")
        silently(program / "uninstall.exe")
    if left := [name for name, there in traces().items() if there]:
        raise Failure(f"Uninstalling left {', '.join(left)}.")


def _failed_start_is_shown(program: Path, installed: Installation, screen: Screen) -> None:
    say("Without a console, a failed start shows a message box")
    # `start` gives it no standard streams, like the Start menu.
    command = ["wine", "start", "/wait", wine.windows_path(program), "--game", "no-such-game"]
    with running(command, installed.env, installed.log) as app:
        wait_for("the message box", lambda: screen.focused_title() == "TicTac")
        screen.wait_until_still()
        screen.photograph(DIST / "smoke" / f"{installed.name}-failed-start.png")
        screen.press("Return")
        wait_for("the app to quit", lambda: app.poll() is not None)
    if not app.returncode:
        raise Failure("The failed start ended with status 0.")
