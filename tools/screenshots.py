"""Takes the guide's pictures and the README's animation from the real window.

    python -m tools.screenshots

Needs Linux with Xvfb.
"""

import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from tictac_desktop.assets import GUIDE
from tictac_desktop.engine import PRESETS, Game, Position, parse_move
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.kit.motion import Motion
from tictac_desktop.ui.shell.desktop import Desktop
from tools.live_app import running_app, settle, virtual_screen

FOLDER = GUIDE / "images"
ANIMATION = Path(__file__).parents[1] / "docs" / "line-choice.gif"
FILMED = "c3 b b3 4 d4 d d3 a a3 3 e3 1 c1 a a4 1 b1 b b4 4 c4 4 e4 b b2"  # Level 5 beat level 3.
FRAME_MS, MOVE_MS, END_MS = 60, 480, 3500
OFFSET = QPoint(14, 5)  # From the middle of a board to that of its picture, which has the numbers.
BOARDS = {  # The name of a picture: its preset, table and moves.
    "3x3": ("3x3", "toy", "b2 a2 a1 c1 c3"),
    "6x6": ("6x6", "toy", "c3 c4 d3 d4 e3"),
    "line-choice": ("line-choice", "toy", "c3 b b3 4 d4 d"),
    "line-choice-3": ("line-choice-3", "toy", "c3 a a5 2 e2 e e4 5 d5 b"),
    "vanishing": ("vanishing", "toy", "b2 a3 c3 a1 a2 c2"),
    "ultimate": ("ultimate", "toy", "c1 h2 f4 g1 c3 h8 e5 f6 i7 i3 g7 a2 c5 h5 d6 c9 i9 h7 f3"),
    "drop-four": ("drop-four", "toy", "c1 d1 d2 e1 c2 b1 c3 d3 e2 c4"),
    "five-in-a-row": ("15x15", "wood", "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8"),
}


def grab(widget: QWidget, part: QRect | None = None) -> Image.Image:
    image = widget.grab(part or widget.rect()).toImage()
    image.convertTo(QImage.Format.Format_RGB888)
    size, bits = (image.width(), image.height()), bytes(image.constBits())
    return Image.frombytes("RGB", size, bits, "raw", "RGB", image.bytesPerLine())


def keep(picture: Image.Image, name: str) -> None:
    picture.save(FOLDER / f"{name}.png", optimize=True)


def save(widget: QWidget, name: str) -> None:
    wait_until(lambda: True)
    keep(grab(widget), name)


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


def board(desktop: Desktop, preset: str, table: str, moves: str) -> Image.Image:
    """The board with its letters and numbers, and no words, so that it suits every language."""
    desktop.session.stored_settings.change(board_look=table)
    start(desktop, preset, moves)
    wait_until(lambda: True)
    view = desktop.window.pages.play.board
    side = view.height() + 28
    part = QRect(0, 0, side, side)
    part.moveCenter(view.mapTo(desktop.window, view.rect().center()) - OFFSET)
    return grab(desktop.window, part)


def take_boards(desktop: Desktop) -> None:
    for name, shown in BOARDS.items():
        keep(board(desktop, *shown).resize((440, 440), Image.Resampling.BOX), name)
    side, tables = 300, ("toy", "paper", "chalk", "wood")
    strip = Image.new("RGB", (side * len(tables), side))
    for number, table in enumerate(tables):
        picture = board(desktop, "3x3", table, "b2 a3 c3 a1 a2")
        strip.paste(picture.resize((side, side), Image.Resampling.BOX), (number * side, 0))
    keep(strip, "tables")
    desktop.session.stored_settings.change(board_look="toy")


def film(desktop: Desktop) -> None:
    """Time is stepped by hand, so the film is the same however busy the machine is."""
    window, frames, durations = desktop.window, [], []
    start(desktop, "line-choice", "")
    desktop.session.stored_settings.change(animations=True)
    wait_until(lambda: True)
    for move in FILMED.split():
        desktop.session.activities.turn.submit(parse_move(move))
        while True:
            QApplication.sendPostedEvents()
            moving = [m for m in window.findChildren(Motion) if m.state() == m.State.Running]
            if not moving:
                break
            for motion in moving:
                motion.setCurrentTime(motion.currentTime() + FRAME_MS)
            frames.append(grab(window))
            durations.append(FRAME_MS)
        frames.append(grab(window))
        durations.append(MOVE_MS)
    durations[-1] = END_MS
    desktop.session.stored_settings.change(animations=False)
    # One palette and no dithering, so that a frame holds only the pixels that changed.
    width, height = frames[0].size
    samples = [frames[len(frames) * part // 8 - 1] for part in (2, 3, 5, 6, 7, 8)]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * height))
    # The commonest colours keep the ground smooth, and the most varied keep the confetti bright.
    common, varied = sheet.quantize(80), sheet.quantize(175, Image.Quantize.MAXCOVERAGE)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(common.getpalette() or []), *(varied.getpalette() or [])])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ANIMATION, save_all=True, append_images=rest, duration=durations, loop=0)


def take_pages(desktop: Desktop) -> None:
    activities, window = desktop.session.activities, desktop.window
    play_evening(desktop)
    for room in ("ladder", "learn", "standings"):
        window.commands.run(room)
        save(window, room)

    start(desktop, "15x15", "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8")
    window.commands.run("review")
    wait_until(lambda: activities.activity.sketch)
    save(window, "review")

    desktop.session.stored_settings.change(board_look="wood", show_threats=True)
    start(desktop, "11x11", "f6 g7 g5 e7 f7 f5 h4 e8 i3")
    window.commands.run("hint")
    wait_until(lambda: activities.adviser.hint)
    window.commands.run("hint")
    save(window, "hint")
    desktop.session.stored_settings.change(board_look="toy", show_threats=False)


if __name__ == "__main__":
    with virtual_screen(), running_app() as running:
        running.session.stored_settings.change(animations=False)
        running.window.resize(1280, 800)
        take_pages(running)
        take_boards(running)
        running.window.resize(960, 620)
        film(running)
