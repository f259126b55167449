"""Which of its two forms the search is running in.

Compiled modules call each other directly, so they cannot be mixed with plain ones. A checkout is
compiled while the game runs, so each process settles on one form when it imports its first such
module, and keeps to it.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
)
from pathlib import Path
from types import ModuleType


class _OneForm:
    """The import hook for the modules that have a .pxd beside them."""

    compiled: bool | None = None  # None until it is settled.

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (path and name.startswith("tictac_desktop.ai.")):
            return None
        if not Path(path[0], f"{name.rpartition('.')[2]}.pxd").exists():
            return None
        cls.compiled = is_compiled()
        if cls.compiled:
            return FileFinder(path[0], (ExtensionFileLoader, EXTENSION_SUFFIXES)).find_spec(name)
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)


def is_compiled() -> bool:
    """Whether the search runs as machine code. As plain Python it plays more weakly."""
    return _all_built() if _OneForm.compiled is None else _OneForm.compiled


def is_outdated() -> bool:
    """Whether this process is held to plain Python, while a new one would run machine code."""
    return _OneForm.compiled is False and _all_built()


def stay_plain() -> None:
    """Use the sources even where they have been compiled. Call it before any search is loaded."""
    _OneForm.compiled = False


def _all_built() -> bool:
    # A frozen build has no .pxd files, and is never made without all its compiled modules.
    return all(
        any(pxd.with_suffix(suffix).exists() for suffix in EXTENSION_SUFFIXES)
        for pxd in Path(__file__).parents[1].rglob("*.pxd")
        if pxd.with_suffix(".py").exists()
    )


sys.meta_path.insert(0, _OneForm)
