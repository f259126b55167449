"""People's ratings as the history has them, and the robot that suits them.

A history that cannot be read is taken for an empty one.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from tictac_desktop.ai.ratings import ladder, rung_of
from tictac_desktop.engine import Game, Player, Rules
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.ratings import NEWCOMER, Point, Ratings
from tictac_desktop.storage.history.rows import played_of
from tictac_desktop.storage.history.statistics import Played, Who

_RECENT = 40  # Games that make someone's form.
# In games. So little that a strong player is not kept on the low rungs for a dozen games.
FIRST_FORM_TRUST = 0.5


class RatingChange(NamedTuple):
    before: int
    after: int
    provisional: bool


def rating_in(history: History, rules: Rules, person: Person) -> Point | None:
    """None for a guest, or before their first rated game."""
    games = _results(history, Filter(rules=rules, imported=False))
    return Ratings(rung_of, games).latest(rules, _who(history, person))


def usual_rating(history: History, person: Person) -> int:
    """In the game that they have played most."""
    games = _results(history, Filter(imported=False)) if person.id else []
    return next(iter(Ratings(rung_of, games).of(_who(history, person)).values()), NEWCOMER)


def moves_ratings(game: Game) -> bool:
    """By the very rule that Standings follows."""
    return game.rated and bool(Ratings(rung_of, [played_of(game)]).last_played)


def rating_change(history: History, game: Game, mark: int) -> RatingChange | None:
    """What a finished `game` did to the rating of whoever holds `mark`; None if it did not count.

    The game need not be in the history yet.
    """
    if game.result is None or not game.rated:
        return None
    played, earlier = played_of(game), []
    for each in _results(history, Filter(rules=game.rules, imported=False)):
        if each.id == game.id or each.started > played.started:
            break
        earlier.append(each)
    players = tuple(_who(history, who.person) if who.person.id else who for who in played.players)
    ratings = Ratings(rung_of, earlier)
    last = ratings.latest(game.rules, players[mark])
    ratings.add(played._replace(players=players))
    if ratings.latest(game.rules, players[mark]) is last:
        return None
    before, after = ratings.curves[game.rules][players[mark]][-2:]
    return RatingChange(before.rating, after.rating, after.provisional)


def fitted(history: History, rules: Rules, players: Sequence[Player]) -> tuple[Player, ...]:
    """`players`, with "My level" on the rung that should give the people an even game."""
    if not any(player.adapts for player in players):
        return tuple(players)
    people = [player.person for player in players if player.is_person]
    form = fmean([_form(history, rules, person) for person in people] or [_first_form(rules)])
    beatable = (rung for rung in ladder(rules) if not rung.unbeatable)
    rung = min(beatable, key=lambda rung: abs(rung.rating - form))
    return tuple(
        replace(player, level=rung.level, stars=rung.stars) if player.adapts else player
        for player in players
    )


def _form(history: History, rules: Rules, person: Person) -> int:
    """A rating from recent games against robots. Helped games count, and so do a guest's."""
    who, anyone = _who(history, person), Who(Player.named("anyone"))
    wanted, games = Filter(who if person.id else None, rules, imported=False), []
    for game in _results(history, wanted, _RECENT):
        people = [each for each in game.players if each.player.is_person]
        if len(people) == 1 and people[0].person.id == who.person.id:
            players = tuple(anyone if each in people else each for each in game.players)
            games.append(game._replace(players=players, rated=True))
    first = _first_form(rules)
    return Ratings(rung_of, games, first, FIRST_FORM_TRUST).of(anyone).get(rules, first)


def _first_form(rules: Rules) -> int:
    """That of the lowest rung, since an easy first game does less harm than a hard one."""
    return ladder(rules)[0].rating


def _who(history: History, person: Person) -> Who:
    """As saved, since a match may have dressed them in another colour."""
    with suppress(HistoryError):
        person = history.people.get(person.id) or person
    return Who(Player(person))


def _results(history: History, wanted: Filter, last: int = -1) -> list[Played]:
    with suppress(HistoryError):
        return history.results(wanted, last)
    return []
