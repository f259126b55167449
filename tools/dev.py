"""Play, test, check or package TicTac. Each command first installs whatever it lacks.

python3 tools/dev.py play [FILE] [--game PRESET]
python3 tools/dev.py test [--wine] [pytest's arguments]
python3 tools/dev.py test -m long
python3 tools/dev.py check
python3 tools/dev.py package linux|windows|macos
python3 tools/dev.py smoke wheel|manylinux|folder|wayland|deb|wine
"""

# This file has to run on a Python that is too old for the rest, so that it can say so.

import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def newer_python() -> "list[str] | None":
    """The command of an installed Python that is new enough, if there is one."""
    candidates = [[f"python3.{minor}"] for minor in range(OLDEST_PYTHON[1], 16)] + [["py", "-3"]]
    probe = ["-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]
    for command in candidates:
        if shutil.which(command[0]) and not subprocess.call(
            command + probe, stderr=subprocess.DEVNULL
        ):
            return command
    return None


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        python = newer_python()
        if python is None:
            sys.exit(
                "TicTac needs Python {}.{} or later, and this is {}.{}. Install a newer one and "
                "run the command again.".format(*OLDEST_PYTHON, *sys.version_info[:2])
            )
        return subprocess.call([*python, __file__, *arguments])

    sys.path[0] = os.fspath(Path(__file__).resolve().parent.parent)
    from tools.bootstrap.commands import COMMANDS
    from tools.bootstrap.shell import Failure

    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__, end="")
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        return COMMANDS[arguments[0]](arguments[1:])
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
