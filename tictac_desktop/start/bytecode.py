"""Keeps the bytecode that a launch runs, so that the next one has less to compile and to read.

The files lie among the package's own bytecode, and are written only where that would be.
"""

import __future__

import builtins
import collections
import dataclasses
import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source, source_hash
from pathlib import Path
from typing import Any

STRINGS = Path(cache_from_source(__file__)).with_suffix(".strings")
MODULES = STRINGS.with_suffix(".modules")
MOST = 1000  # Twice what a launch uses. Beyond it a file is begun again.

_SEAL = 8  # Bytes of `source_hash`, which differs between versions of Python too.
_INHERITED = __future__.annotations.compiler_flag


@contextmanager
def of_modules(file: Path = MODULES) -> Iterator[None]:
    """Meanwhile, modules come from `file` unless their source has changed, or are added to it.

    One file is read in far less time than 400, and holds the names that they share only once.
    """
    plain = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        status = os.stat(loader.path)  # noqa: PTH116, since a Path would cost a tenth of the gain.
        stamp = (status.st_mtime_ns, status.st_size)
        if codes.get(loader.path, [None])[0] != stamp:
            codes[loader.path] = (stamp, plain(loader, name))
        return codes[loader.path][1]

    with _kept(file) as codes:
        type.__setattr__(SourceFileLoader, "get_code", get_code)
        try:
            yield
        finally:
            del SourceFileLoader.get_code  # It inherits the plain one.


@contextmanager
def of_strings(file: Path = STRINGS) -> Iterator[None]:
    """Meanwhile, what is compiled from a string comes from `file`, or is added to it.

    That is the Python which Shiboken embeds, and the methods that `dataclass` and `namedtuple`
    write: a tenth of a launch. Code is found by its whole source, so it cannot be stale.
    """
    plain_compile = builtins.compile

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

    with _kept(file) as codes:
        # A module's own name hides the builtin. Should it cease to use that, it is merely slower.
        builtins.compile = compile_once
        vars(dataclasses)["exec"], vars(collections)["eval"] = runner(exec), runner(eval)
        try:
            yield
        finally:
            builtins.compile = plain_compile
            del vars(dataclasses)["exec"], vars(collections)["eval"]


@contextmanager
def _kept(file: Path) -> Iterator[dict[Any, Any]]:
    found = _read(file)
    codes = dict(found)
    yield codes
    if codes != found and not sys.dont_write_bytecode:
        body = marshal.dumps(codes if len(codes) <= MOST else {})
        with suppress(OSError):
            file.write_bytes(source_hash(body) + body)


def _read(file: Path) -> dict[Any, Any]:
    try:
        data = memoryview(file.read_bytes())
    except OSError:
        return {}
    seal, body = data[:_SEAL], data[_SEAL:]
    return marshal.loads(body) if seal == source_hash(body) else {}  # It may be half written.
