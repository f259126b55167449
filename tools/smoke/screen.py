"""A virtual X screen with a window manager, a keyboard and a camera."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tools.bootstrap import apt
from tools.bootstrap.shell import Failure, run

PATIENCE = 60  # Seconds. Generous, since only a failure ever waits this long.
_DISPLAYS = range(71, 80)
_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "scrot": "scrot", "xdotool": "xdotool"}

_T = TypeVar("_T")


def wait_for(what: str, look: Callable[[], _T | None]) -> _T:
    """The first true value that `look` returns. Fails if none comes in time."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"Waited {PATIENCE} s in vain for {what}.")
        time.sleep(0.05)
    return found


@contextmanager
def running(
    command: Sequence[str | Path], env: Mapping[str, str], log: Path
) -> Iterator[subprocess.Popen[bytes]]:
    """Run `command` in the folder of `log`. On leaving, end it and all that it started."""
    with subprocess.Popen(
        command,
        cwd=log.parent,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=(output := log.open("wb")),
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        output.close()
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.kill(-process.pid, signal.SIGTERM)  # The whole process group.


@dataclass(frozen=True)
class Screen:
    display: str
    scratch: Path

    def focused_title(self) -> str:
        try:
            return self._run("xdotool", "getactivewindow", "getwindowname").strip()
        except Failure:
            return ""

    def press(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "40", *keys)

    def click(self) -> None:
        """Where the pointer starts, in the middle of the screen."""
        self._run("xdotool", "click", "1")

    def photograph(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._run("scrot", "--overwrite", path)

    def wait_until_still(self) -> None:
        """Return once nothing on the screen has changed for a while."""

        def picture() -> bytes:
            self.photograph(self.scratch / "glance.png")
            return (self.scratch / "glance.png").read_bytes()

        def still() -> bool:
            before = picture()
            time.sleep(1.5)
            return picture() == before

        wait_for("the screen to settle", still)

    def _run(self, *command: str | Path) -> str:
        return run(*command, env={"DISPLAY": self.display}, capture=True)


@contextmanager
def virtual_screen(scratch: Path) -> Iterator[Screen]:
    apt.need(_TOOLS, "the smoke test")
    # By its socket, since an Xvfb with -displayfd makes no lock file.
    number = next((n for n in _DISPLAYS if not Path(f"/tmp/.X11-unix/X{n}").exists()), None)
    if number is None:
        raise Failure(f"Displays :{_DISPLAYS[0]} to :{_DISPLAYS[-1]} are all in use.")
    display, log, managed = f":{number}", scratch / "xvfb.log", scratch / "managed"
    env = {"PATH": os.environ["PATH"], "HOME": str(scratch), "DISPLAY": display}
    # Once it is ready, Xvfb writes its number to the -displayfd.
    xvfb = ["Xvfb", display, "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
    with running(xvfb, env, log):
        wait_for("Xvfb", lambda: str(number) in log.read_text().splitlines())
        with running(["openbox", "--startup", "touch managed"], env, scratch / "openbox.log"):
            wait_for("the window manager", managed.exists)
            yield Screen(display, scratch)
