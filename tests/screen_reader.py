"""Run by the system's Python on a session bus: plays the app as a screen reader would.

Arguments: the Python of the app, then the accessible names to press. Prints what it heard.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard, focused = [], []


def wait_for(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline, heard
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
    return found


def usable(name):
    def matches(item):
        return item.name == name and item.getState().contains(pyatspi.STATE_ENABLED)

    applications = (each for each in pyatspi.Registry.getDesktop(0) if each)
    return next(
        filter(None, (pyatspi.findDescendant(each, matches) for each in applications)), None
    )


def press(name):
    actions = wait_for(lambda: usable(name)).queryAction()
    actions.doAction([actions.getName(n) for n in range(actions.nActions)].index("Press"))


def play(names):
    for name in names:
        count = len(heard)
        press(name)
        if name.endswith("empty"):
            wait_for(lambda name=name: name in focused)
        else:
            wait_for(lambda count=count: len(heard) > count)


if __name__ == "__main__":
    listen = pyatspi.Registry.registerEventListener
    listen(lambda event: heard.append(event.any_data), "object:announcement")
    listen(
        lambda event: event.detail1 and focused.append(event.source.name),
        "object:state-changed:focused",
    )
    command = [sys.argv[1], "-m", "tictac_desktop", "--game", "line-choice-3"]
    with subprocess.Popen(command) as app:
        try:
            wait_for(lambda: usable("a1, empty"))
            play(sys.argv[2:])
            wait_for(lambda: usable("d2, triangle"))
        finally:
            app.kill()
    print(json.dumps(heard))
