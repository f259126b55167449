"""Small real programs that speak the protocol, or fail to."""

import subprocess
import sys
import time

import pytest

from tictac_desktop.ai.gomocup import engines

needs_scripts = pytest.mark.skipif(sys.platform == "win32", reason="runs a script as a program")

# Fills the top row from the left, then the next. `quirks` may define any function again.
SOURCE = """\
import os, sys, time
ending, taken, width = "\\n", [], 0
log = open(sys.argv[0] + ".log", "a", buffering=1)
def note(pid): print(pid, file=open(sys.argv[0] + ".pids", "a"), flush=True)
def say(*lines): os.write(1, "".join(line + ending for line in lines).encode())
def free(): return next(p for n in range(999) if (p := f"{n % width},{n // width}") not in taken)
def play(point): taken.append(point); say(point)
def think(): play(free())
def swap2(): say("UNKNOWN")
def about(): say('version="1", name="Fake One"')
def start(): say("OK")
def rectstart(): say("OK")
def restart(): say("OK")
def info(): pass
def end(): sys.exit()
def tell(): open(sys.argv[0] + ".signal", "w").close()
def wait():
    while not os.path.exists(sys.argv[0] + ".signal"): time.sleep(0.01)
def have_child():
    if not (pid := os.fork()):
        time.sleep(60)
        os._exit(0)
    note(pid)
note(os.getpid())
QUIRKS
for line in sys.stdin:
    print(line.strip(), file=log)
    word, _, rest = line.strip().partition(" ")
    if word in ("START", "RECTSTART"):
        width = int(rest.split(",")[0])
    if word in ("RESTART", "BOARD", "SWAP2BOARD"):
        taken, block = [], word
    if word == "TURN":
        taken.append(rest)
    if word[0].isdigit():
        taken.append(",".join(word.split(",")[:2]))
    if word == "PLAY":
        play(rest)
    elif word in ("BEGIN", "TURN") or (word == "DONE" and block == "BOARD"):
        think()
    elif word == "DONE":
        swap2()
    elif word in ("ABOUT", "START", "RECTSTART", "RESTART", "INFO", "END"):
        globals()[word.lower()]()
time.sleep(60)  # Like some real engines, it takes no hint from a closed input.
"""


def close_engines():
    """The app ends its engines by ending their process, which here is that of the tests."""
    while engines._clients:
        engines._clients.popitem()[1].close()


class FakeEngine:
    def __init__(self, path, quirks=""):
        path.write_text(f"#!{sys.executable} -IS\n{SOURCE.replace('QUIRKS', quirks)}", "utf-8")
        path.chmod(0o755)
        self._path, self.program = path, str(path)

    def heard(self, info=False):
        lines = self._path.with_name(f"{self._path.name}.log").read_text().splitlines()
        return [line for line in lines if line.startswith("INFO") == info]

    def processes(self):
        """The id of each run, and of each child."""
        return self._path.with_name(f"{self._path.name}.pids").read_text().split()

    def is_running(self):
        command = ["ps", "-o", "stat=", "-p", ",".join(self.processes())]
        states = subprocess.run(command, capture_output=True, text=True).stdout.split()
        return any(not state.startswith("Z") for state in states)

    def ends_soon(self):
        deadline = time.monotonic() + 30  # Patience, and well short of the engine's own sleep.
        while self.is_running() and time.monotonic() < deadline:
            time.sleep(0.01)
        return not self.is_running()
