"""Writing and moving files so that no failure or crash loses the old contents."""

import errno
import itertools
import os
import stat
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from tictac_desktop.storage.user.folders import PRIVATE

_RETRY_PAUSES = (0.005, 0.02, 0.05)


def write_atomic(path: Path, data: bytes) -> None:
    """Make `data` the contents of `path`, or raise OSError and leave the old file whole.

    Missing folders are made private, a symbolic link is followed, and permissions are kept.
    """
    target = Path(os.path.realpath(path))
    mode = _mode_to_keep(target)
    _make_folder(target.parent)
    _remove_leftovers(target)
    for pause in _RETRY_PAUSES:
        try:
            return _replace(target, data, mode)
        except (FileNotFoundError, PermissionError) as error:
            # Only the rename is worth another try: a second copy of the app took our temporary
            # file for a leftover, or a virus scanner on Windows has the target open.
            if error.filename2 is None:
                raise
            time.sleep(pause)
    return _replace(target, data, mode)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a free name beside it, and return that. Raises OSError."""
    return path.rename(free_name(path, "damaged"))


def keep_old_version(path: Path, data: bytes, version: int) -> None:
    """Before `path` is migrated, write `data`, its contents, beside it. Raises OSError."""
    copy = path.with_name(f"{path.stem}.version-{version}{path.suffix}")
    if not (copy.is_file() and copy.read_bytes() == data):  # An earlier try may have failed.
        write_atomic(free_name(path, f"version-{version}"), data)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir(PRIVATE, exist_ok=True)


def free_name(path: Path, label: str) -> Path:
    """A name beside `path` that has `label` in it, and that no file has."""
    labels = itertools.chain([label], (f"{label}-{number}" for number in itertools.count(2)))
    names = (path.with_name(f"{path.stem}.{each}{path.suffix}") for each in labels)
    return next(name for name in names if not os.path.lexists(name))


def _mode_to_keep(target: Path) -> int | None:
    """The permissions of `target` if it exists. Refuses what a rename should not replace."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        code = errno.EISDIR
    elif not stat.S_ISREG(mode):
        code = errno.EINVAL
    elif not os.access(target, os.W_OK):
        code = errno.EACCES
    else:
        return stat.S_IMODE(mode)
    raise OSError(code, os.strerror(code), str(target))


def _replace(target: Path, data: bytes, mode: int | None) -> None:
    temporary = target.with_name(f"{_prefix(target)}{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # FAT and some network drives have no permissions.
                    temporary.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _prefix(target: Path) -> str:
    # A checksum, because the target's own name may already be as long as a name can be.
    return f".tictac-{zlib.crc32(os.fsencode(target.name)):08x}-"


@cache
def _remove_leftovers(target: Path) -> None:
    """Delete what killed runs left beside `target`. Once a run is enough, hence the cache."""
    with suppress(OSError):
        for leftover in target.parent.glob(f"{_prefix(target)}*.tmp"):
            leftover.unlink(missing_ok=True)
