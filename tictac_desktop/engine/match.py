"""Players, a goal, and the games so far. The score, and who plays next, are derived from those."""

import os
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import combinations, groupby, permutations
from typing import NamedTuple, Self

from tictac_desktop.engine.players import Player

MAX_PLAYERS = 8
MAX_GOAL = 99


def new_id() -> str:
    return os.urandom(16).hex()


class Rotation(StrEnum):
    """Who plays next when there are more players than seats."""

    WINNER_STAYS = auto()
    EVERYONE = auto()


class Round(NamedTuple):
    """A finished game of a match. `seats` and `winners` hold places."""

    seats: tuple[int, ...]  # In the order of their marks, X first.
    winners: tuple[int, ...]  # Empty for a draw.
    turns: int | None = None  # How many its one winner took, if it was won on the board.


@dataclass(frozen=True, slots=True)
class Match:
    """`rounds` are the games before the one that carries this match.

    A place is an index of `players`. The score belongs to the place, whoever comes to have it.
    """

    players: tuple[Player, ...]
    goal: int | None = None  # The wins that take the match; None is no limit.
    rotation: Rotation = Rotation.WINNER_STAYS
    even_start: bool = False
    rounds: tuple[Round, ...] = ()
    id: str = field(default_factory=new_id)
    away: tuple[int, ...] = ()  # Those who have left the table. They keep their score.
    skipping: tuple[int, ...] = ()  # Those who let the next game pass, and keep their turn.
    ended: bool = False  # Its players stop after the game that carries it, with no goal to reach.

    @classmethod
    def of_guests(cls, count: int) -> Self:
        return cls((Player(),) * count)

    def after(self, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds, played))

    def afresh(self) -> Self:
        """A new match between the same players."""
        return replace(self, rounds=(), id=new_id(), ended=False)

    def with_player(self, place: int, player: Player) -> Self:
        players = list(self.players)
        players[place] = player
        return replace(self, players=tuple(players))

    @property
    def present(self) -> list[int]:
        return [place for place in range(len(self.players)) if place not in self.away]

    @property
    def ready(self) -> list[int]:
        """Those who can be called to the next game."""
        return [place for place in self.present if place not in self.skipping]

    @property
    def scores(self) -> list[int]:
        won = Counter(place for each in self.rounds for place in each.winners)
        return [won[place] for place in range(len(self.players))]

    @property
    def drawn(self) -> int:
        return sum(not each.winners for each in self.rounds)

    @property
    def played(self) -> int:
        """How many games are over."""
        return len(self.rounds)

    def games_of(self, place: int) -> int:
        return sum(place in each.seats for each in self.rounds)

    def has_played(self, place: int) -> bool:
        return any(place in each.seats for each in self.rounds)

    @property
    def yet_to_play(self) -> list[int]:
        return [place for place in self.present if not self.has_played(place)]

    @property
    def leader(self) -> int | None:
        """Whoever alone has the most wins."""
        scores = self.scores
        return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None

    @property
    def at_goal(self) -> int | None:
        """Whoever has reached the goal and leads alone. Two of three can reach it together."""
        return None if self.goal is None or max(self.scores) < self.goal else self.leader

    @property
    def winner(self) -> int | None:
        """Nobody loses a match before they have had a turn, unless the players end it."""
        if self.ended:
            return self.leader
        leader = self.at_goal
        return None if leader is None or self.yet_to_play else leader

    def at_match_point(self, place: int, seats: tuple[int, ...] = ()) -> bool:
        """Whether a win for `place`, in a game between `seats`, would take the match."""
        return self.winner is None and self.after(Round(seats, (place,))).winner == place

    @property
    def ranking(self) -> list[int]:
        """Every place, the leader first, and those who have not played last."""
        scores = self.scores
        return sorted(range(len(scores)), key=lambda i: (-scores[i], not self.has_played(i)))

    def next_seats(self, count: int) -> tuple[int, ...]:
        """Who sits down for the next game of `count` players, X first."""
        if self.skipping and len(self.ready) >= count:
            away = (*self.away, *self.skipping)
            return replace(self, away=away, skipping=()).next_seats(count)
        if not self.rounds:
            return tuple(self.present[:count])
        last = self.rounds[-1].seats
        same_table = len(last) == count and not set(last) & set(self.away)
        if same_table and (len(self.present) == count or self.deal_is_due(count)):
            return (*last[1:], last[0])
        staying = self.rotation is Rotation.WINNER_STAYS
        return self._winner_stays(count) if staying else self._next_pairing(count)

    def deal_is_due(self, count: int) -> bool:
        """Whether the last even start has still to be played from another side.

        Where the winner stays on, the loser leaves at once, so each game has a deal of its own.
        """
        queue = len(self.present) > count and self.rotation is Rotation.WINNER_STAYS
        if not self.even_start or not self.rounds or queue:
            return False
        table, together = set(self.rounds[-1].seats), 0
        for each in reversed(self.rounds):
            if set(each.seats) != table:
                break
            together += 1
        return len(table) == count and table <= set(self.ready) and together % count > 0

    def queue(self) -> list[int]:
        """Everyone present, starting with whoever has waited longest, or else rested last."""
        latest = self.rounds[::-1]
        return sorted(self.present, key=lambda place: [place in each.seats for each in latest])

    def _winner_stays(self, count: int) -> tuple[int, ...]:
        last = self.rounds[-1]
        # After a draw the challenger stays, or one strong player could hold the board for ever.
        earned = last.winners or [place for place in self.queue() if place in last.seats][:1]
        staying = [place for place in earned if place not in self.away][: count - 1]
        coming = [place for place in self.queue() if place not in staying]
        return self._fairest((*coming[: count - len(staying)], *staying))

    def _next_pairing(self, count: int) -> tuple[int, ...]:
        """Those who met longest ago. Counting meetings would keep a latecomer at the board."""
        # With an even start a table plays several games at one sitting.
        sittings = [table for table, _ in groupby(frozenset(each.seats) for each in self.rounds)]
        last_met = {table: number for number, table in enumerate(sittings)}
        waited = {place: turn for turn, place in enumerate(self.queue())}
        # Nobody has more sittings in a row than there are seats.
        running = Counter(place for table in sittings[-count:] for place in table)
        tired = {place for place in running if running[place] == count}
        table = min(
            map(frozenset, combinations(self.present, count)),
            key=lambda table: (
                len(table & tired),
                last_met.get(table, -1),
                sum(map(waited.__getitem__, table)),
            ),
        )
        return self._seating(table)

    def _seating(self, table: frozenset[int]) -> tuple[int, ...]:
        """X passes on in a return game."""
        for each in reversed(self.rounds):
            if table == set(each.seats):
                return (*each.seats[1:], each.seats[0])
        return self._fairest(tuple(sorted(table)))

    def _fairest(self, table: tuple[int, ...]) -> tuple[int, ...]:
        """Each gets the mark that they have had least. Other things equal, the order stays."""
        held = Counter(pair for each in self.rounds for pair in enumerate(each.seats))
        return min(permutations(table), key=lambda seats: sum(held[p] for p in enumerate(seats)))
