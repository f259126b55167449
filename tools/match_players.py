"""The players that the match tool can seat: our rungs, two simple players, Gomocup executables."""

import contextlib
import random
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Self

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.gomocup.client import EngineClient
from tictac_desktop.ai.gomocup.faults import EngineFailed, EngineFault, FaultKind
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.kinds.in_a_row import distance
from tictac_desktop.ai.kinds.ultimate_effects import makes_a_pair
from tictac_desktop.ai.ratings import MAX_STARS
from tictac_desktop.ai.searches import classic
from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.engine.bitboard import gaps
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.kinds import ultimate
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.engine.threats import finishing_squares, losing_lines, rivals, winning_squares

Player = Callable[[Position, random.Random], Move]
_CHILD_NOTICES = 0.6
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
    """Who plays (a rung, one of STYLES or a path), and its seconds and nodes a move."""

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
        return self.rung is None and self.name not in STYLES

    @property
    def rung(self) -> tuple[int, int] | None:
        """The level and stars that `4` or `4.2` names."""
        named = re.fullmatch(rf"([1-{MAX_LEVEL}])(?:\.([1-{MAX_STARS}]))?", self.name)
        return (int(named[1]), int(named[2] or MAX_STARS)) if named else None

    def __str__(self) -> str:
        return f"level {self.name}" if self.rung else Path(self.name).name

    def check(self, rules: Rules) -> None:
        """Raise ValueError unless this entrant exists and can play by `rules`."""
        if not 0 < self.seconds < float("inf"):
            raise ValueError(f"the time of {self} must be more than 0 seconds")
        if not self.is_executable:
            return
        if shutil.which(self.name) is None:
            raise ValueError(f"{self.name!r} is not a level, simple, child or an executable")
        if not rules.five_in_a_row:
            raise ValueError("the Gomocup protocol has only two-player Classic with target 5")

    @contextlib.contextmanager
    def seated(self, rules: Rules) -> Iterator[Player]:
        """This entrant, ready to play."""
        if self.rung == (MAX_LEVEL, MAX_STARS) and self.nodes:
            yield lambda position, rng: classic.search(
                position, Budget(self.seconds), self.nodes, rng
            )
        elif self.rung:
            level, stars = self.rung
            yield lambda position, rng: choose_move(
                position, level, self.seconds, rng.getrandbits(32), stars=stars
            )
        elif self.name in STYLES:
            yield STYLES[self.name]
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


def child(position: Position, rng: random.Random) -> Move:
    """Take a win, see a threat or an unsafe line six times in ten, and else extend a row."""
    if own := _CHILDREN.get(position.rules.kind):
        return own(position, rng)
    legal, notices = position.legal_moves(), rng.random() < _CHILD_NOTICES
    if position.choosing:
        losing = losing_lines(position) if notices else []
        return rng.choice([line for line in legal if line not in losing] or legal)
    if wins := winning_squares(position):
        return rng.choice(wins)
    for rival in rivals(position) if notices else ():
        if blocks := [square for square in finishing_squares(position, rival) if square in legal]:
            return rng.choice(blocks)
    for missing in range(2, position.rules.target):
        if row := [at for at in gaps(position, position.to_move, missing) if at in legal]:
            return rng.choice([at for at in row if _touches(position, at)] or row)
    return rng.choice(legal if position.line else _central(position.rules, legal))


def _ultimate_child(position: Position, rng: random.Random) -> Move:
    """The same habits within a small board. Only a lost game makes it think of where it sends."""
    mark, moves = position.to_move, position.legal_moves()
    notices = rng.random() < _CHILD_NOTICES
    if notices and finishing_squares(position, 1 - mark):
        moves = ai_of(position.rules).saving_moves(position) or moves
    for wanted in (
        winning_squares(position),
        ultimate.taking_squares(position, mark),
        ultimate.taking_squares(position, 1 - mark) if notices else [],
    ):
        if found := [move for move in moves if move in wanted]:
            return rng.choice(found)
    rng.shuffle(moves)
    return next((move for move in moves if makes_a_pair(position, move)), moves[0])


def _touches(position: Position, square: Square) -> bool:
    """Whether the mover has a mark next to `square`."""
    steps = product((-1, 0, 1), repeat=2)
    around = (Square(square.column + across, square.row + up) for across, up in steps)
    return any(
        position.mark_at(at) == position.to_move for at in around if position.rules.on_board(at)
    )


def _central(rules: Rules, moves: list[Move]) -> list[Square]:
    middle = Square(rules.columns // 2, rules.rows // 2)
    squares = (move for move in moves if isinstance(move, Square))
    return sorted(squares, key=partial(distance, middle))[:9]


# For the kinds in which a row on the whole board means nothing.
_CHILDREN: dict[str, Player] = {"ultimate": _ultimate_child}
STYLES: dict[str, Player] = {"simple": win_or_block, "child": child}
