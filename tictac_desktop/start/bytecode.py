"""Keeps the bytecode of source that Python would otherwise compile anew at every start.

That is the Python which Shiboken embeds, and the methods that `dataclass` and `namedtuple` write:
a tenth of a launch. Code is found by its whole source, so it cannot be stale. The file lies among
the package's own bytecode, and is written only where that would be.
"""

import __future__

import builtins
import collections
import dataclasses
import marshal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from types import CodeType
from typing import Any

FILE = Path(cache_from_source(__file__)).with_suffix(".kept")
MOST = 1000  # Several times what a launch uses. Beyond it the file is begun again.

_SEAL = 8  # Bytes of `source_hash`, which differs between versions of Python too.
_INHERITED = __future__.annotations.compiler_flag


@contextmanager
def kept(file: Path = FILE) -> Iterator[None]:
    """Meanwhile, what is compiled from a string comes from `file`, or is added to it."""
    codes, plain_compile = _read(file), builtins.compile
    found = len(codes)

    def compile_once(source: Any, *rest: Any, **options: Any) -> Any:
        if options or len(rest) != 2 or not isinstance(source, str | bytes):
            return plain_compile(source, *rest, **options)
        flags = sys._getframe(1).f_code.co_flags & _INHERITED  # As `compile` has it.
        key = source_hash(ascii((source, rest, flags)).encode())
        if key not in codes:
            codes[key] = plain_compile(source, rest[0], rest[1], flags, dont_inherit=True)
        return codes[key]

    def runner(run: Any) -> Any:
        def run_compiled(source: Any, *spaces: Any, **options: Any) -> Any:
            if isinstance(source, str):
                source = compile_once(source, "<string>", run.__name__)
            return run(source, *spaces, **options)

        return run_compiled

    # A module's own name hides the builtin. Should it cease to use that, it is merely slower.
    builtins.compile = compile_once
    vars(dataclasses)["exec"], vars(collections)["eval"] = runner(exec), runner(eval)
    try:
        yield
    finally:
        builtins.compile = plain_compile
        del vars(dataclasses)["exec"], vars(collections)["eval"]
    if len(codes) > found and not sys.dont_write_bytecode:
        body = marshal.dumps(codes if len(codes) <= MOST else {})
        with suppress(OSError):
            file.write_bytes(source_hash(body) + body)


def _read(file: Path) -> dict[bytes, CodeType]:
    try:
        data = file.read_bytes()
    except OSError:
        return {}
    seal, body = data[:_SEAL], data[_SEAL:]
    return marshal.loads(body) if seal == source_hash(body) else {}  # It may be half written.
