"""Run a module with the search as plain Python, even where it has been compiled.

python -m tools.uncompiled tools.match 6 3 --game line-choice
"""

import runpy
import sys

from tictac_desktop.ai.core.compiled import stay_plain

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    stay_plain()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
