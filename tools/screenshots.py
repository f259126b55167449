"""Takes the pictures in docs/images from the real window: python -m tools.screenshots

Needs Linux with Xvfb.
"""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tictac_desktop.engine import PRESETS, Game, Position, parse_move
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.shell.desktop import Desktop
from tools.live_app import running_app, settle, virtual_screen

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def save(widget: QWidget | None, name: str) -> None:
    assert widget is not None
    wait_until(lambda: True)
    widget.grab().save(str(FOLDER / f"{name}.png"))


def wait_until(condition: Callable[[], object]) -> None:
    """Also gives the window a moment to be laid out and painted."""
    earliest, deadline = time.monotonic() + 0.5, time.monotonic() + 60
    while time.monotonic() < earliest or not condition():
        if time.monotonic() > deadline:
            raise SystemExit("the window never reached the state to be pictured")
        time.sleep(0.01)
        settle()


def start(desktop: Desktop, preset: str, moves: str) -> None:
    position = Position.after(PRESETS[preset], moves.split())
    people = desktop.session.choices.players[: position.rules.players]
    desktop.session.activities.play(Game.reaching(position, Match(people)))


def play_evening(desktop: Desktop) -> None:
    session, window = desktop.session, desktop.window
    table = tuple(session.roster.adopt(name).id for name in ("Fox", "Hare", "Bear", "Owl"))
    rules = PRESETS["line-choice"]
    session.stored_settings.change(table=table, rules=rules, goal=3)
    window.commands.run("new")
    window.commands.run("start")
    x_wins, o_wins = "a1 3 a3 1 b1 3 c3 c c1", "c3 4 b4 1 d1 a a2 e e2 c c4 5 a5 d d4"
    for moves in (x_wins, x_wins, x_wins, o_wins, x_wins, x_wins, x_wins, o_wins, o_wins):
        if session.match_activity.model.match.winner is not None:
            break
        window.commands.run("rematch")
        for move in moves.split():
            session.match_activity.take(parse_move(move))
        if session.match_activity.model.match.played == 3:
            session.archive.update()
            window.commands.run("new")
            save(window, "home")
            window.commands.run("continue")
    save(window, "evening")


def take_all(desktop: Desktop) -> None:
    activities, window = desktop.session.activities, desktop.window
    window.resize(1280, 800)
    desktop.session.stored_settings.change(animations=False)
    play_evening(desktop)
    for room in ("ladder", "learn"):
        window.commands.run(room)
        save(window, room)

    start(desktop, "line-choice-3", "c3 a a5 a a2 a a4 a a1 a a6 a a3 e e4 5 d5 2 d2")
    activities.turn.select(parse_move("3"))
    save(window, "line-choice")

    start(desktop, "15x15", "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8")
    window.commands.run("review")
    wait_until(lambda: activities.activity.sketch)
    save(window, "review")

    window.commands.run("puzzles")
    save(window, "puzzles")

    desktop.session.stored_settings.change(board_look="wood", show_threats=True)
    start(desktop, "11x11", "f6 g7 g5 e7 f7 f5 h4 e8 i3")
    window.commands.run("hint")
    wait_until(lambda: activities.adviser.hint)
    window.commands.run("hint")
    save(window, "hint")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with virtual_screen(), running_app() as running:
        take_all(running)
