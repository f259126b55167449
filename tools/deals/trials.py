"""Plays deals out between equal levels, and keeps the results so that a run can be resumed."""

import json
import random
from pathlib import Path

from tictac_desktop.ai import choose_move
from tictac_desktop.engine import Position
from tools.journal import open_journal

_NO_HURRY = 600.0  # Levels below Master are limited by work, so a busy machine changes no result.

Winner = int | None


class Trials:
    """Games are numbered within a `series`, and two series have no game in common."""

    def __init__(self, journal: Path, series: str) -> None:
        self._journal, self._series = journal, series
        with open_journal(journal) as (lines, _):
            self._winners: dict[str, list[Winner]] = dict(map(json.loads, lines))

    def winners(self, deal: Position, level: int, games: int) -> list[Winner]:
        """Who wins each of the first `games` games from `deal`."""
        name = f"{self._series} {level} {deal!r}"
        winners = self._winners.setdefault(name, [])
        if len(winners) < games:
            seeds = [f"{name} {number}" for number in range(len(winners), games)]
            winners += [play_out(deal, level, random.Random(seed)) for seed in seeds]
            with open_journal(self._journal) as (_, write):
                write([name, winners])
        return winners[:games]


def play_out(position: Position, level: int, rng: random.Random) -> Winner:
    while position.outcome is None:
        position = position.play(choose_move(position, level, _NO_HURRY, rng.getrandbits(32)))
    return position.outcome.winner


def points(winners: list[Winner], seat: int, players: int) -> float:
    """A point for a win, and an equal share of one for a draw."""
    return winners.count(seat) + winners.count(None) / players
