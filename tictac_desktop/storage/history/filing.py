"""Files results in the two tables of Standings: between people, and against robots."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tictac_desktop.storage.history.statistics import Played, Statistics, Streak, Who, streaks


class Table(NamedTuple):
    statistics: Statistics
    streaks: dict[Who, Streak]


def tables(games: Sequence[Played]) -> dict[bool, Table]:
    """Those that have any game, by whether they are against robots.

    A game of two people and a robot is in both, each time for the rivals that belong there. A match
    is won between people if its champion was also ahead in the games between its people.
    """
    filed = {
        False: list(filter(None, map(_between_people, games))),
        True: [game for game in games if game.with_robot],
    }
    found = {robots: _table(each) for robots, each in filed.items() if each}
    if True in found:
        for who, rivals in found[True].statistics.versus.items():
            for rival in [
                each for each in rivals if each.player.is_person and who.player.is_person
            ]:
                del rivals[rival]
    mixed = {game.match for game in filed[True]}
    wins: defaultdict[str, Counter[Who]] = defaultdict(Counter)
    for game in filed[False]:
        if game.match in mixed:
            wins[game.match].update(game.players[mark] for mark in game.winners)
    for match, champion in {(game.match, game.champion) for game in games if game.champion}:
        others = (count for who, count in wins[match].items() if who != champion)
        robots = match in mixed and wins[match][champion] <= max(others, default=0)
        found[robots].statistics.matches[champion] += 1
    return found


def _between_people(game: Played) -> Played | None:
    """`game` without its robot. None if it has no two people, or set neither above the other."""
    if not game.with_robot:
        return game
    marks = [mark for mark, who in enumerate(game.players) if who.player.is_person]
    winners = tuple(new for new, mark in enumerate(marks) if mark in game.winners)
    if len(marks) < 2 or (game.winners and len(winners) != 1):
        return None
    return game._replace(players=tuple(game.players[mark] for mark in marks), winners=winners)


def _table(games: Sequence[Played]) -> Table:
    statistics = Statistics()
    for (players, winners), count in Counter((g.players, g.winners) for g in games).items():
        statistics.add(players, winners, count)
    return Table(statistics, streaks(games))
