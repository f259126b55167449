"""Plays pairs of contestants against each other, and keeps the results so that a run can resume."""

import json
import math
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Move, Position, Rules
from tools.journal import open_journal
from tools.match_players import STYLES

# As in the window, but of processor time, so that a busy machine does not weaken Master.
MASTER_SECONDS = 2.0

Contestant = float | str  # A skill, or the name of one of STYLES.


class Bout(NamedTuple):
    """`points` are those of `one`, whose seats get equal shares of a draw with the others."""

    one: Contestant
    other: Contestant
    games: int
    points: float
    seconds: float = 0  # Of processor time.

    @property
    def score(self) -> float:
        return self.points / self.games


def line_ups(players: int) -> list[list[bool]]:
    """Every way to share the seats between two contestants. True is a seat of the first."""
    return [
        [bool(seats >> seat & 1) for seat in range(players)] for seats in range(1, 2**players - 1)
    ]


class Bouts:
    """Games from the empty board. Two `series` have no game in common."""

    def __init__(self, rules: Rules, journal: Path, series: str) -> None:
        self.rules, self._journal, self._series = rules, journal, series
        with open_journal(journal) as (lines, _):
            rows = [Bout(*row) for name, *row in map(json.loads, lines) if name == series]
        self._bouts = {(bout.one, bout.other): bout for bout in rows}

    def played(self) -> list[Bout]:
        return list(self._bouts.values())

    def play(
        self, one: Contestant, other: Contestant, games: int, seconds: float = math.inf
    ) -> Bout:
        """Their bout, played on until it has `games` games or has taken `seconds`.

        It goes by whole rounds, in which both have each seat equally often.
        """
        bout = known = self._bouts.get((one, other), Bout(one, other, 0, 0.0))
        try:
            while bout.games < games and bout.seconds < seconds:
                bout = self._after_a_round(bout)
        finally:
            if bout is not known:
                self._bouts[one, other] = bout
                with open_journal(self._journal) as (_, write):
                    write([self._series, *bout])
        return bout

    def _after_a_round(self, bout: Bout) -> Bout:
        started, games = time.process_time(), bout.games + len(line_ups(self.rules.players))
        points = sum(self._points(*bout[:2], number) for number in range(bout.games, games))
        seconds = bout.seconds + time.process_time() - started
        return bout._replace(games=games, points=bout.points + points, seconds=seconds)

    def _points(self, one: Contestant, other: Contestant, number: int) -> float:
        ways = line_ups(self.rules.players)
        seats = ways[number % len(ways)]
        rng = random.Random(f"{self._series} {one} {other} {number}")
        winner = play_out(Position(self.rules), [one if own else other for own in seats], rng)
        return sum(seats) / len(seats) if winner is None else seats[winner]


def play_out(position: Position, seats: Sequence[Contestant], rng: random.Random) -> int | None:
    """The winner."""
    while position.outcome is None:
        position = position.play(_move(position, seats[position.to_move], rng))
    return position.outcome.winner


def _move(position: Position, contestant: Contestant, rng: random.Random) -> Move:
    if isinstance(contestant, str):
        return STYLES[contestant](position, rng)
    # Nobody else has a clock.
    budget = Budget(MASTER_SECONDS if contestant == MASTER else math.inf, clock=time.process_time)
    return ai_of(position.rules).search(position.rules).choose(position, contestant, budget, rng)
