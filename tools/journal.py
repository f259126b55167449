"""A file of JSON lines, from which a long job goes on where it was cut off."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def open_journal(path: Path) -> Iterator[tuple[list[bytes], Callable[[object], object]]]:
    """The lines that have been written so far, and a way to add one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b", buffering=0) as file:
        file.seek(0)
        written = file.read()
        file.truncate(written.rfind(b"\n") + 1)  # A kill may have left half a line.
        lines = written.split(b"\n")[:-1]
        yield (
            lines,
            lambda item: file.write(json.dumps(item, separators=(",", ":")).encode() + b"\n"),
        )
