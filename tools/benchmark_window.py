"""Measures how quick and light the window is, beside Debian's bovo and pentobi.

Needs Linux with: apt install xvfb xdotool x11-utils dbus bovo pentobi
Run on an idle machine: python -m tools.benchmark_window [--only PART] [--app EXECUTABLE]...
"""

import argparse
import os
import random
import select
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt
from PySide6.QtTest import QTest

from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import PRESETS, Game, Move, Position, Rules, parse_move
from tictac_desktop.engine.match import Match
from tictac_desktop.storage.user.settings import Placing
from tictac_desktop.ui.shell.desktop import Desktop
from tictac_desktop.ui.tables import TABLES
from tools.live_app import running_app, settle, virtual_screen

LAUNCHES = 11
CLICKED = (PRESETS["11x11"], PRESETS["15x15"], Rules(26, 26, 5), Rules(26, 26, 5, 3, True))
GAME = "f6 g7 g5 e7 f7 f5 h4 e8 h6 d8 i3 e6 e9 g4 h3 h5 i4 j2 c9 d7"
WON_GAME = "h8 g7 i9 g6 j10 g5 k11 g4 l12"


def resident_mib(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def cpu_ms(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def p99(values: Iterable[float]) -> float:
    return statistics.quantiles(values, n=100)[98]


class Launch(NamedTuple):
    process: int
    ms: float  # Until X mapped its window.
    cpu_ms: float  # By then. Other work on the machine disturbs this less.


@contextmanager
def launched(command: list[str], home: str) -> Iterator[Launch]:
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")
    env = os.environ | dict.fromkeys(folders, home)
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app is not compiled anew each time.
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, bufsize=0) as events:
        assert events.stdout is not None
        time.sleep(0.15)
        start, seen = time.perf_counter(), b""
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
            try:
                while b"MapNotify" not in seen:
                    if not select.select([events.stdout], [], [], 20)[0]:
                        raise SystemExit(f"{command[0]} showed no window")
                    seen += events.stdout.read(65536) or sys.exit("xev has lost the display")
                yield Launch(program.pid, (time.perf_counter() - start) * 1000, cpu_ms(program.pid))
            finally:
                program.kill()
                events.kill()


@contextmanager
def session_bus() -> Iterator[None]:
    """Bovo needs a bus, and without one each program would start its own and leave it running."""
    command = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as bus:
        assert bus.stdout is not None
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        try:
            yield
        finally:
            bus.terminate()


def rival(name: str) -> list[str]:
    search = f"{os.environ['PATH']}:/usr/games"
    return [shutil.which(name, path=search) or sys.exit(f"{name} is not installed")]


def time_launches(apps: dict[str, list[str]], count: int) -> None:
    """Each app starts at Home, and with a game. Each program has files of its own."""
    programs = {"Pentobi": rival("pentobi"), "Bovo": rival("bovo")}
    for name, app in apps.items():
        programs |= {f"{name}, Home": app, f"{name}, 11×11": [*app, "--game", "11x11"]}
    launches: dict[str, list[Launch]] = {name: [] for name in programs}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        homes = {name: mkdtemp(dir=folder) for name in programs}
        for number in range(count):  # In turn, so that any drift of the machine meets all alike.
            for name, command in programs.items():
                with launched(command, homes[name]) as launch:
                    launches[name].append(launch)
                    time.sleep(0 if number else 0.5)  # A first launch goes on to write its caches.
    wall = {name: statistics.median(each.ms for each in made) for name, made in launches.items()}
    cpu = {name: statistics.median(each.cpu_ms for each in made) for name, made in launches.items()}
    for name in programs:
        print(
            f"{name}: window in {wall[name]:.0f} ms ({wall[name] / wall['Pentobi']:.2f} of "
            f"Pentobi's), with {cpu[name]:.0f} ms of CPU ({cpu[name] / cpu['Pentobi']:.2f})"
        )


def watch_idle(apps: dict[str, list[str]]) -> None:
    """The app is watched after a game of 20 moves, and the others as they start."""
    programs = {name: [*app, "--game", "11x11"] for name, app in apps.items()}
    for name, command in (programs | {"Pentobi": rival("pentobi"), "Bovo": rival("bovo")}).items():
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as home,
            launched(command, home) as launch,
        ):
            time.sleep(1)
            if name in apps:
                keys = GAME.replace(" ", "\r") + "\r"
                subprocess.run(["xdotool", "type", "--delay", "40", keys], check=True)
            time.sleep(2.5)
            before = cpu_ms(launch.process)
            time.sleep(3)
            print(
                f"{name}: {resident_mib(launch.process):.0f} MiB, "
                f"{cpu_ms(launch.process) - before:.1f} ms of CPU in 3 idle seconds"
            )


class FirstFrame(QObject):
    """Notes when a window has next been painted and sent to the screen."""

    def __init__(self, window: QObject) -> None:
        super().__init__()
        self.at = 0.0
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if self.at or event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        self.at = time.perf_counter()
        return True


def click(desktop: Desktop, move: Move) -> tuple[float, float]:
    """The milliseconds from a press on `move` until it is saved, painted and sent to the screen,
    and until all that follows from it is done too, such as the summary of a game."""
    board, window = desktop.window.pages.play.board, desktop.window
    point = board.viewport().mapTo(window, board.board.layout.box(move).center().toPoint())
    QTest.mouseMove(window.windowHandle(), point)  # The pointer arrives before it is pressed.
    settle()
    frame, start = FirstFrame(window), time.perf_counter()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()
    done = time.perf_counter()
    return ((frame.at or done) - start) * 1000, (done - start) * 1000


def time_clicks(desktop: Desktop, rules: Rules, thinking: bool) -> None:
    session, rng = desktop.session, random.Random(1)
    times: list[tuple[float, float]] = []
    quiet_position = Position.after(PRESETS["11x11"], ["f6", "g7", "a1", "k11", "a11"])
    thinker = Thinker()  # The computer's own would be called off by each move made here.
    session.activities.play(Game(rules, Match.of_guests(rules.players)))
    while len(times) < 600:
        if session.activities.model.result is not None:
            session.activities.play(session.match_activity.next_game())
        if thinking and not thinker.busy:
            thinker.ask("move", (quiet_position, 6, 60.0), lambda _: None)
        settle()
        times.append(click(desktop, rng.choice(session.activities.model.position.legal_moves())))
    thinker.close()
    painted, done = zip(*times, strict=True)
    kind = "Line choice" if rules.line_choice else "Classic"
    print(
        f"{kind} {rules.columns}×{rules.rows}{', computer thinking' if thinking else ''}: "
        "click painted in "
        f"{statistics.median(painted):.1f} ms, p99 {p99(painted):.1f} ms; "
        f"all done in {statistics.median(done):.1f} ms, p99 {p99(done):.1f} ms"
    )


def time_frames(desktop: Desktop, look: str) -> None:
    """Five games on 15×15, each to its winning run, with every motion seen to its end."""
    session, board = desktop.session, desktop.window.pages.play.board
    session.stored_settings.change(board_look=look, animations=True)
    desktop.window.resize(1280, 800)
    loop, frames, gaps, costs = QEventLoop(), list[tuple[float, float]](), [], []

    def note_frame() -> None:
        frames.append((time.perf_counter(), time.process_time()))

    board.motion.valueChanged.connect(note_frame)
    board.motion.finished.connect(loop.quit)
    for _ in range(5):
        session.activities.play(Game(PRESETS["15x15"], Match.of_guests(2)))
        for move in WON_GAME.split():
            click(desktop, parse_move(move))
            frames.clear()
            if board.motion.state() == board.motion.State.Running:
                loop.exec()
            gaps += [(later[0] - earlier[0]) * 1000 for earlier, later in pairwise(frames)]
            costs += [(later[1] - earlier[1]) * 1000 for earlier, later in pairwise(frames)]
    board.motion.valueChanged.disconnect(note_frame)
    print(
        f"{look.title()} 15×15: {1000 / statistics.mean(gaps):.0f} frames a second, "
        f"p99 gap {p99(gaps):.1f} ms; CPU a frame "
        f"{statistics.median(costs):.1f} ms, p99 {p99(costs):.1f} ms"
    )


def play_many(desktop: Desktop) -> None:
    model, rng, sizes = desktop.session.activities.model, random.Random(1), []
    for number in range(1, 501):
        rules = rng.choice([rules for rules in PRESETS.values() if rules.columns < 11])
        model.start(Game(rules, Match.of_guests(rules.players)))
        while model.result is None:
            model.play(rng.choice(model.position.legal_moves()))
            if model.position.marks % 5 == 0:
                settle()
        if number % 100 == 0:
            sizes.append(f"{resident_mib(os.getpid()):.1f}")
    print(f"MiB after every 100 of 500 games: {', '.join(sizes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--app",
        action="append",
        help="an installed or packaged tictac-desktop to launch instead of the source",
    )
    parser.add_argument("--only", choices=["launch", "idle", "clicks", "frames", "memory"])
    parser.add_argument("--launches", type=int, default=LAUNCHES, help="of each program")
    arguments = parser.parse_args()
    apps = {app: [app] for app in arguments.app or ()}
    apps = apps or {"TicTac": [sys.executable, "-m", "tictac_desktop"]}
    with virtual_screen(), session_bus():
        if arguments.only in (None, "launch"):
            time_launches(apps, arguments.launches)
        if arguments.only in (None, "idle"):
            watch_idle(apps)
        if arguments.only in ("launch", "idle"):
            return
        with running_app() as desktop:
            desktop.session.stored_settings.change(placing=Placing.ONE_CLICK)
            if arguments.only in (None, "memory"):  # First, or it would count the largest boards.
                play_many(desktop)
            if arguments.only in (None, "clicks"):
                for thinking in (False, True):
                    for rules in CLICKED:
                        time_clicks(desktop, rules, thinking)
            if arguments.only in (None, "frames"):
                for look in TABLES:
                    time_frames(desktop, look)


if __name__ == "__main__":
    main()
