"""What else there is to cheer when a match is over. An award is given only where it is true."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from tictac_desktop.engine.match import Match, Round

_LONG_RUN = 3  # Wins in a row.


class Title(Enum):
    GIANT_KILLER = auto()
    COMEBACK = auto()
    QUICKEST_WIN = auto()
    HOT_STREAK = auto()
    FLYING_START = auto()
    UNBEATEN = auto()


class Award(NamedTuple):
    title: Title
    place: int
    figure: int  # What its function says.


def awards(match: Match) -> list[Award]:
    """Those of others than the champion come first, so that few are shared widely."""
    feats = (each(match) for each in (giant_killer, comeback, quickest_win, hot_streak))
    found = list(filter(None, feats))
    cheered = {award.place for award in found}
    lesser = filter(None, (flying_start(match), unbeaten(match)))
    found += [award for award in lesser if award.place not in cheered]
    return sorted(found, key=lambda award: award.place == match.winner)


def giant_killer(match: Match) -> Award | None:
    """Of several who played the champion, the only one to beat them; and how often."""
    champion = match.winner
    games = [each for each in match.rounds if champion in each.seats]
    rivals = {place for each in games for place in each.seats} - {champion}
    beat = [place for each in games if champion not in each.winners for place in each.winners]
    if len(rivals) < 2 or len(set(beat)) != 1:
        return None
    return Award(Title.GIANT_KILLER, beat[0], len(beat))


def comeback(match: Match) -> Award | None:
    """The champion, if they were once two wins behind, or one in a match to two; and how many.

    Someone who has not lost yet is not behind, but only waiting for their turn.
    """
    if (champion := match.winner) is None:
        return None
    scores, behind, lost = [0] * len(match.players), 0, False
    for each in match.rounds:
        for place in each.winners:
            scores[place] += 1
        lost |= _lost(each, champion)
        if lost:
            behind = max(behind, max(scores) - scores[champion])
    enough = 1 if match.goal == 2 else 2
    return Award(Title.COMEBACK, champion, behind) if behind >= enough else None


def quickest_win(match: Match) -> Award | None:
    """Whoever alone won in the fewest turns, if every win was played out; and how many."""
    wins = [each for each in match.rounds if each.winners]
    turns = [each.turns for each in wins if each.turns is not None]
    if len(turns) < len(wins) or len(set(turns)) < 2:
        return None
    place, *others = {each.winners[0] for each in wins if each.turns == min(turns)}
    return None if others else Award(Title.QUICKEST_WIN, place, min(turns))


def hot_streak(match: Match) -> Award | None:
    """Whoever alone won the most of their games in a row, if that is many; and how many."""

    def longest_run(place: int) -> int:
        won = (place in each.winners for each in match.rounds if place in each.seats)
        return max((len(list(run)) for winning, run in groupby(won) if winning), default=0)

    runs = [longest_run(place) for place in range(len(match.players))]
    if (best := max(runs)) < _LONG_RUN or runs.count(best) > 1:
        return None
    return Award(Title.HOT_STREAK, runs.index(best), best)


def flying_start(match: Match) -> Award | None:
    """Whoever alone won the first game, though not the match."""
    first = match.rounds[0].winners if match.rounds else ()
    alone = len(first) == 1 and first[0] != match.winner
    return Award(Title.FLYING_START, first[0], 1) if alone else None


def unbeaten(match: Match) -> Award | None:
    """The champion, if they lost none of several games; and how many they played."""
    if (champion := match.winner) is None or any(_lost(each, champion) for each in match.rounds):
        return None
    games = match.games_of(champion)
    return Award(Title.UNBEATEN, champion, games) if games > 1 else None


def _lost(played: Round, place: int) -> bool:
    return place in played.seats and bool(played.winners) and place not in played.winners
