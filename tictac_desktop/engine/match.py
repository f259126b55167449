"""People, a goal, and the games so far. The score, and who plays next, are derived from those."""

import os
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import combinations, groupby, permutations
from typing import NamedTuple, Self

from tictac_desktop.engine.players import Player

MAX_PEOPLE = 8
MAX_GOAL = 99


def new_id() -> str:
    return os.urandom(16).hex()


class Rotation(StrEnum):
    """Who plays next when there are more people than seats."""

    WINNER_STAYS = auto()
    EVERYONE = auto()


class Round(NamedTuple):
    """A finished game of a match. Both fields are indexes of `Match.people`."""

    seats: tuple[int, ...]  # In the order of their marks, X first.
    winners: tuple[int, ...]  # Empty for a draw.


@dataclass(frozen=True, slots=True)
class Match:
    """`rounds` are the games before the one that carries this match.

    The `wins` of each of the `people`, and `draws`, are a score brought along from games that
    are not among the rounds, as when a file holds only the running score.
    """

    people: tuple[Player, ...]
    goal: int | None = None  # The wins that take the match; None is no limit.
    rotation: Rotation = Rotation.WINNER_STAYS
    even_start: bool = False
    rounds: tuple[Round, ...] = ()
    draws: int = 0
    id: str = field(default_factory=new_id)
    away: tuple[int, ...] = ()  # Those who have left the table. They keep their score.

    def after(self, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds, played))

    def afresh(self) -> Self:
        """A new match between the same people."""
        people = tuple(replace(person, wins=0) for person in self.people)
        return replace(self, people=people, rounds=(), draws=0, id=new_id())

    def with_person(self, index: int, person: Player) -> Self:
        """`person` takes over the place at `index`, and its score."""
        people = list(self.people)
        people[index] = replace(person, wins=people[index].wins)
        return replace(self, people=tuple(people))

    @property
    def present(self) -> list[int]:
        return [index for index in range(len(self.people)) if index not in self.away]

    @property
    def scores(self) -> list[int]:
        won = Counter(index for each in self.rounds for index in each.winners)
        return [person.wins + won[index] for index, person in enumerate(self.people)]

    @property
    def drawn(self) -> int:
        return self.draws + sum(not each.winners for each in self.rounds)

    @property
    def played(self) -> int:
        """How many games are over."""
        return len(self.rounds) + self.draws + sum(person.wins for person in self.people)

    def games_of(self, index: int) -> int:
        return sum(index in each.seats for each in self.rounds)

    def has_played(self, index: int) -> bool:
        """A score that was brought along does not say who played, so it counts for all."""
        if not self.rounds:
            return self.played > 0
        return self.people[index].wins > 0 or self.games_of(index) > 0

    @property
    def yet_to_play(self) -> list[int]:
        return [index for index in self.present if not self.has_played(index)]

    @property
    def at_goal(self) -> int | None:
        """Whoever has reached the goal and leads alone. Two of three can reach it together."""
        scores = self.scores
        best = max(scores)
        if self.goal is None or best < self.goal or scores.count(best) > 1:
            return None
        return scores.index(best)

    @property
    def winner(self) -> int | None:
        """Nobody loses a match before they have had a turn."""
        leader = self.at_goal
        return None if leader is None or self.yet_to_play else leader

    def at_match_point(self, index: int, seats: tuple[int, ...] = ()) -> bool:
        """Whether a win for `index`, in a game between `seats`, would take the match."""
        return self.winner is None and self.after(Round(seats, (index,))).winner == index

    @property
    def ranking(self) -> list[int]:
        """Everyone, the leader first, and those who have not played last."""
        scores = self.scores
        return sorted(range(len(scores)), key=lambda i: (-scores[i], not self.has_played(i)))

    def place(self, index: int) -> int | None:
        """From 1, and shared by equal scores. None for someone who has not played."""
        scores = self.scores
        ahead = sum(score > scores[index] for score in scores)
        return 1 + ahead if self.has_played(index) else None

    def next_seats(self, count: int) -> tuple[int, ...]:
        """Who sits down for the next game of `count` players, X first."""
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
        return len(table) == count and not table & set(self.away) and together % count > 0

    def queue(self) -> list[int]:
        """Everyone present, starting with whoever has waited longest, or else rested last."""
        latest = self.rounds[::-1]
        return sorted(self.present, key=lambda index: [index in each.seats for each in latest])

    def _winner_stays(self, count: int) -> tuple[int, ...]:
        last = self.rounds[-1]
        # After a draw the challenger stays, or one strong player could hold the board for ever.
        earned = last.winners or last.seats[:1]
        staying = [index for index in earned if index not in self.away][: count - 1]
        coming = [index for index in self.queue() if index not in staying]
        return (*coming[: count - len(staying)], *staying)

    def _next_pairing(self, count: int) -> tuple[int, ...]:
        """Those who met longest ago. Counting meetings would keep a latecomer at the board."""
        # With an even start a table plays several games at one sitting.
        sittings = [table for table, _ in groupby(frozenset(each.seats) for each in self.rounds)]
        last_met = {table: number for number, table in enumerate(sittings)}
        waited = {index: place for place, index in enumerate(self.queue())}
        # Nobody has more sittings in a row than there are seats.
        running = Counter(index for table in sittings[-count:] for index in table)
        tired = {index for index in running if running[index] == count}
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
        """X passes on in a return game. At a first meeting, each gets what they have had least."""
        for each in reversed(self.rounds):
            if table == set(each.seats):
                return (*each.seats[1:], each.seats[0])
        held = Counter(pair for each in self.rounds for pair in enumerate(each.seats))
        return min(
            permutations(sorted(table)), key=lambda seats: sum(held[p] for p in enumerate(seats))
        )
