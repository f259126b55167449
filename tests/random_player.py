"""Run as a program: plays a random evening in the real app until killed, and reports on it."""

import os
import random
import signal
import sys
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.driver import App
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.storage.user.folders import Folders


def report(app):
    """How many games came before this one, who plays it, and its moves after the deal."""
    game = app.game
    moves = app.moves.split()[game.dealt :]
    print(f"{game.match.played}:{game.dealt}:{'-'.join(app.seated)}", *moves, flush=True)


def kill_after(steps):
    """At a call or a return, Python's or C's, so that it may be in the middle of a save."""
    made = count(1)

    def step(*_):
        if next(made) == steps:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    sys.setprofile(step)


if __name__ == "__main__":
    application = QApplication([])
    folder, rng = Path(sys.argv[1]), random.Random(sys.argv[2])
    app = App(Folders(folder, folder, folder))
    if not app.activities.match_activity.has_game:
        options = {"even_start": True, "clock": TimeControl(600, 1)}
        app.seat("Fox", "Hare", "Bear", "Owl", rules=sys.argv[4], **options)
    assert app.notice == "", app.notice
    report(app)
    kill_after(int(sys.argv[3]))
    while True:
        if app.model.result is None:
            app.wait(rng.uniform(0, 7))
            app.play(str(rng.choice(app.model.position.legal_moves())))
        else:
            app.press("Return")
        report(app)
