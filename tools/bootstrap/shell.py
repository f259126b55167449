"""Running other programs, and remembering what they have already made."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Failure(Exception):
    """A step could not be done. The message says why, and is all that the user needs to see."""


def say(step: str) -> None:
    print(f"==> {step}", flush=True)


def run(
    *command: str | Path,
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
    capture: bool = False,
) -> str:
    """Run `command` with `env` added to the environment, and raise `Failure` if it fails.

    With `capture`, its output is returned, and shown only on failure.
    """
    words = [os.fspath(word) for word in command]
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            input="",
            stdout=subprocess.PIPE if capture else None,
            stderr=subprocess.STDOUT if capture else None,
            errors="replace",
        )
    except OSError as error:
        raise Failure(f"Cannot run {words[0]}: {error.strerror}") from error
    output = done.stdout or ""
    if done.returncode:
        raise Failure(f"{output}Failed with status {done.returncode}: {shlex.join(words)}")
    return output


def fingerprint(files: Iterable[Path], *facts: object) -> str:
    """A digest that changes with the names or contents of `files`, or with any of `facts`."""
    digest = hashlib.sha256(repr(facts).encode())
    for file in sorted(files):
        digest.update(file.name.encode() + b"\0" + file.read_bytes() + b"\0")
    return digest.hexdigest()


class Stamp:
    """A file that records what something was made from. Write it last, once the thing is whole."""

    def __init__(self, path: Path, made_from: str) -> None:
        self._path, self._made_from = path, made_from

    def is_current(self) -> bool:
        return self._path.is_file() and self._path.read_text("utf-8") == self._made_from

    def write(self) -> None:
        self._path.write_text(self._made_from, "utf-8")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other process holds `path`. The system lets go of it however this one ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # It gives up after ten seconds.
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def empty_folder(folder: Path) -> Path:
    """Make `folder` anew, with nothing in it."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def empty_if_stale(folder: Path, made_from: str) -> None:
    """Empty `folder`, unless the last call for it had the same `made_from`."""
    stamp = Stamp(folder / "folder.stamp", made_from)
    if not stamp.is_current():
        empty_folder(folder)
        stamp.write()
