"""The players that the match tool can seat: our levels, a simple player, Gomocup executables."""

import contextlib
import queue
import random
import re
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tictac_desktop.ai import LEVELS, choose_move
from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.engine.threats import finishing_squares, losing_lines

Player = Callable[[Position], Move]
SIMPLE = "simple"
GRACE_SECONDS = 10.0  # How late an executable may be before it counts as hung.


class PlayerFailed(Exception):
    """An executable crashed, hung, refused the game or answered with an illegal move."""


@dataclass(frozen=True)
class Entrant:
    """Who plays (a level, `simple` or a path), and its seconds a move."""

    name: str
    seconds: float

    @classmethod
    def parse(cls, text: str, seconds: float) -> Self:
        """Read `NAME`, which gets `seconds`, or `NAME@SECONDS`."""
        timed = re.fullmatch(r"(.+)@(\d*\.?\d+)", text)
        return cls(timed[1], float(timed[2])) if timed else cls(text, seconds)

    @property
    def is_executable(self) -> bool:
        return self.level is None and self.name != SIMPLE

    @property
    def level(self) -> int | None:
        return next((level for level in LEVELS if str(level) == self.name), None)

    def __str__(self) -> str:
        return f"level {self.level}" if self.level else Path(self.name).name

    def check(self, rules: Rules) -> None:
        """Raise ValueError unless this entrant exists and can play by `rules`."""
        if not 0 < self.seconds < float("inf"):
            raise ValueError(f"the time of {self} must be more than 0 seconds")
        if not self.is_executable:
            return
        if shutil.which(self.name) is None:
            raise ValueError(f"{self.name!r} is not a level, {SIMPLE!r} or an executable")
        if (rules.target, rules.players, rules.line_choice) != (5, 2, False):
            raise ValueError("the Gomocup protocol has only two-player Classic with target 5")

    @contextlib.contextmanager
    def seated(self, rules: Rules, rng: random.Random) -> Iterator[Player]:
        """This entrant, ready for one game."""
        if level := self.level:
            yield lambda position: choose_move(position, level, self.seconds, rng.getrandbits(32))
        elif self.name == SIMPLE:
            yield lambda position: win_or_block(position, rng)
        else:
            with contextlib.closing(Executable(self.name, self.seconds)) as executable:
                executable.start(rules)
                yield executable.move


def win_or_block(position: Position, rng: random.Random) -> Move:
    """Take a win, else block one, else play at random; give no losing line if another is left."""
    legal = position.legal_moves()
    if position.choosing:
        losing = losing_lines(position)
        return rng.choice([line for line in legal if line not in losing] or legal)
    players = position.rules.players
    for turn in range(players):
        squares = finishing_squares(position, (position.to_move + turn) % players)
        if urgent := [square for square in squares if square in legal]:
            return rng.choice(urgent)
    return rng.choice(legal)


class Executable:
    """One game's run of a program that speaks the Gomocup protocol."""

    def __init__(self, path: str, seconds: float) -> None:
        self._path, self._seconds = path, seconds
        self._knows_board = False
        self._replies: queue.Queue[str | None] = queue.Queue()
        try:
            self._process = subprocess.Popen(
                [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
            )
        except OSError as error:
            raise PlayerFailed(f"{path} did not start: {error}") from error
        threading.Thread(target=self._listen, daemon=True).start()

    def start(self, rules: Rules) -> None:
        square = rules.columns == rules.rows
        self._send(f"START {rules.rows}" if square else f"RECTSTART {rules.columns},{rules.rows}")
        self._await("OK")
        self._send(
            f"INFO timeout_turn {round(self._seconds * 1000)}",
            "INFO timeout_match 100000000",
            "INFO time_left 100000000",
            "INFO rule 0",
        )

    def move(self, position: Position) -> Move:
        top = position.rules.rows - 1  # The protocol counts rows from the top.
        marks = [f"{m.column},{top - m.row}" for m in position.moves if isinstance(m, Square)]
        if not marks:
            self._send("BEGIN")
        elif self._knows_board:
            self._send(f"TURN {marks[-1]}")
        else:
            owned = [f"{mark},{1 + (len(marks) - n) % 2}" for n, mark in enumerate(marks)]
            self._send("BOARD", *owned, "DONE")
        self._knows_board = True
        reply = self._await(r"(\d+)\s*,\s*(\d+)")
        square = Square(int(reply[1]), top - int(reply[2]))
        if refusal := position.refusal(square):
            raise PlayerFailed(f"{self._path} played {reply[0]}, but {refusal.value}")
        return square

    def close(self) -> None:
        with contextlib.suppress(PlayerFailed, subprocess.TimeoutExpired):
            self._send("END")
            self._process.wait(1)
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._replies.put(line.strip())
        self._replies.put(None)

    def _send(self, *lines: str) -> None:
        assert self._process.stdin
        try:
            print(*lines, sep="\n", file=self._process.stdin, flush=True)
        except OSError as error:
            raise PlayerFailed(f"{self._path} has ended") from error

    def _await(self, pattern: str) -> re.Match[str]:
        """The next reply that matches `pattern`, skipping messages and debugging lines."""
        deadline = time.monotonic() + self._seconds + GRACE_SECONDS
        while True:
            try:
                reply = self._replies.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise PlayerFailed(f"{self._path} did not answer in time") from None
            if reply is None:
                raise PlayerFailed(f"{self._path} has ended")
            if reply.startswith("ERROR"):
                raise PlayerFailed(f"{self._path} answered {reply}")
            if match := re.fullmatch(pattern, reply):
                return match
