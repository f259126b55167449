"""Run a module with the search as plain Python, even where it has been compiled.

python -m tools.uncompiled tools.match 6 3 --game line-choice
"""

import runpy
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from types import ModuleType


class SourceOnly:
    """An import hook that finds only the .py files of the search."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path and name.startswith("tictac_desktop.ai."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    sys.meta_path.insert(0, SourceOnly)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
