"""The players that the match tool can seat: our levels, a simple player, Gomocup executables."""

import contextlib
import random
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from tictac_desktop.ai import LEVELS, choose_move
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.gomocup.client import EngineClient
from tictac_desktop.ai.gomocup.faults import EngineFailed, EngineFault, FaultKind
from tictac_desktop.ai.searches import classic
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.engine.threats import finishing_squares, losing_lines

Player = Callable[[Position, random.Random], Move]
SIMPLE = "simple"
_FAULTS = {
    FaultKind.CANNOT_START: "did not start",
    FaultKind.NOT_AN_ENGINE: "does not speak the protocol",
    FaultKind.HANGS: "did not answer in time",
    FaultKind.CRASHED: "has ended",
    FaultKind.FLOODS: "flooded its output",
    FaultKind.INTERRUPTED: "was interrupted",
}


class PlayerFailed(Exception):
    """An executable crashed, hung, refused the game or answered with an illegal move."""


@dataclass(frozen=True)
class Entrant:
    """Who plays (a level, `simple` or a path), and its seconds and nodes a move."""

    name: str
    seconds: float
    nodes: int = 0  # No limit. The lower levels have their own.

    @classmethod
    def parse(cls, text: str, seconds: float, nodes: int = 0) -> Self:
        """Read `NAME`, which gets `seconds`, or `NAME@SECONDS`."""
        timed = re.fullmatch(r"(.+)@(\d*\.?\d+)", text)
        return cls(timed[1], float(timed[2]), nodes) if timed else cls(text, seconds, nodes)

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
        if not rules.five_in_a_row:
            raise ValueError("the Gomocup protocol has only two-player Classic with target 5")

    @contextlib.contextmanager
    def seated(self, rules: Rules) -> Iterator[Player]:
        """This entrant, ready to play."""
        if self.level == MAX_LEVEL and self.nodes:
            yield lambda position, rng: classic.search(
                position, Budget(self.seconds), self.nodes, rng
            )
        elif level := self.level:
            yield lambda position, rng: choose_move(
                position, level, self.seconds, rng.getrandbits(32)
            )
        elif self.name == SIMPLE:
            yield win_or_block
        else:
            client = EngineClient(shutil.which(self.name) or self.name, nodes=self.nodes)
            with contextlib.closing(client):
                with self._blamed():
                    client.start(rules)
                yield partial(self._engine_move, client)

    def _engine_move(self, client: EngineClient, position: Position, _: random.Random) -> Move:
        with self._blamed():
            return client.move(position, Limit(self.seconds))

    @contextlib.contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except EngineFailed as failure:
            raise PlayerFailed(f"{self.name} {_describe(failure.fault)}") from None


def _describe(fault: EngineFault) -> str:
    if fault.refusal:
        return f"played {fault.detail}, but {fault.refusal.value}"
    if fault.kind in (FaultKind.REFUSES, FaultKind.ILLEGAL_MOVE):
        return f"answered {fault.detail}"
    return _FAULTS[fault.kind] + (f": {fault.detail}" if fault.detail else "")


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
