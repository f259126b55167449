"""Who played, and their wins, draws and losses."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tictac_desktop.engine import Player, Rules
from tictac_desktop.engine.players import FACES, FULL_STARS, Person


class Who(NamedTuple):
    """A player across games. A guest is told from the others by their animal's `place` in FACES."""

    player: Player = Player()
    place: int = 0
    removed: bool = False  # A saved person who is no longer listed, but whose games remain.
    namesake: bool = False  # A guest whose animal a saved person has, for a face or a name.

    @property
    def at_table(self) -> Player:
        """With their animal, if they are a guest."""
        return Player.guest(FACES[self.place]) if self.nameless else self.player

    @property
    def person(self) -> Person:
        return self.player.person

    @property
    def nameless(self) -> bool:
        """A guest, who may be someone else in every game."""
        return self.player.is_person and not self.player.name

    @property
    def order(self) -> tuple[int, str, int]:
        """People by name, and then the computer's levels."""
        return self.player.level or 0, self.player.exported_name.casefold(), self.place


class Played(NamedTuple):
    """A finished game. `players` are by mark, X first. No `winners` is a draw."""

    started: int  # In seconds since 1970.
    rules: Rules
    players: tuple[Who, ...]
    winners: tuple[int, ...]
    rated: bool
    stars: tuple[int, ...] = (FULL_STARS,) * 3  # By mark, for the robots.
    id: str = ""
    match: str = ""  # The same for the games of one match.
    champion: Who | None = None  # Of the match, if this game ended it.

    @property
    def with_robot(self) -> bool:
        return not all(who.player.is_person for who in self.players)


class Streak(NamedTuple):
    """Wins in a row. A draw ends a streak too."""

    now: int = 0
    best: int = 0


def streaks(games: Iterable[Played]) -> dict[Who, Streak]:
    """`games` are in the order of play."""
    now: defaultdict[Who, int] = defaultdict(int)
    best: defaultdict[Who, int] = defaultdict(int)
    for game in games:
        for mark, who in enumerate(game.players):
            wins = now[who] = now[who] + 1 if mark in game.winners else 0
            best[who] = max(best[who], wins)
    return {who: Streak(now[who], best[who]) for who in now}


@dataclass(slots=True)
class Tally:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


@dataclass
class Statistics:
    """The results of finished games.

    `versus[a][b]` is the record of `a` against `b`, a person or a computer level. A game of three
    that both of them won, or both lost, counts for neither of them there.
    """

    totals: defaultdict[Who, Tally] = field(default_factory=lambda: defaultdict(Tally))
    versus: defaultdict[Who, defaultdict[Who, Tally]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(Tally))
    )
    matches: Counter[Who] = field(default_factory=Counter)  # How many each has won.

    def ranking(self) -> list[Who]:
        """Saved people, then guests, then computers; each by most wins, then fewest losses."""

        def standing(who: Who) -> tuple[object, ...]:
            group = 0 if who.person.id else 1 if who.player.is_person else 2
            tally = self.totals[who]
            return group, -tally.wins, tally.losses, who.order

        return sorted((who for who in self.totals if not who.removed), key=standing)

    def leader(self) -> Who | None:
        """The saved person at the top, unless they have no win, or are ahead only by name."""
        top = [who for who in self.ranking()[:2] if who.person.id]
        records = [(self.totals[who].wins, self.totals[who].losses) for who in top]
        return top[0] if top and records[0][0] and records[0] not in records[1:] else None

    def add(self, players: Sequence[Who], winners: Collection[int], games: int = 1) -> None:
        """Count `games` that the marks `winners` won. With none, they were drawn."""
        for mark, who in enumerate(players):
            won = mark in winners
            rivals = {
                other
                for rival, other in enumerate(players)
                if other != who and (not winners or (rival in winners) != won)
            }
            for tally in (self.totals[who], *(self.versus[who][other] for other in rivals)):
                if won:
                    tally.wins += games
                elif winners:
                    tally.losses += games
                else:
                    tally.draws += games
