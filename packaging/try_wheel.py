"""Fails unless the installed wheel loads Qt and its sound, and has a compiled search that plays."""

import subprocess
import sys
from importlib import import_module

from tictac_desktop.ai import is_compiled

for module in ("tictac_desktop.ui.shell.desktop", "tictac_desktop.ui.shell.speakers"):
    import_module(module)
if not is_compiled():
    sys.exit("The wheel lacks the compiled search.")
brain = [sys.executable, "-c", "from tictac_desktop.ai.gomocup.brain import main; main()"]
orders = "START 15\nINFO timeout_turn 500\nTURN 7,7\nEND\n"
answer = subprocess.check_output(brain, input=orders, text=True, timeout=60)
if not any(line.replace(",", "", 1).isdigit() for line in answer.splitlines()):
    sys.exit(f"The search did not move:\n{answer}")
