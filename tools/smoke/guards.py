"""What must hold before and after an installer runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bootstrap.shell import Failure


def built(package: Path, target: str) -> Path:
    """`package`, if it has been built."""
    if not package.exists():
        raise Failure(f"{package} is missing. Run: python3 tools/dev.py package {target}")
    return package


@contextmanager
def untouched(folder: Path) -> Iterator[None]:
    """Fail if the player's files under `folder` are any different afterwards."""

    def contents() -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = contents()
    if not before:
        raise Failure(f"There are no files to watch in {folder}.")
    yield
    if contents() != before:
        raise Failure(f"The player's files in {folder} have changed.")
