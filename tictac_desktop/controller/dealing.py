"""Seats and deals the next game of a match."""

import zlib
from dataclasses import replace

from tictac_desktop import ai
from tictac_desktop.engine import Game, Position, Rules, swap2
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match


def game_of(
    match: Match,
    rules: Rules,
    clock: TimeControl | None,
    last: Game | None = None,
    seats: tuple[int, ...] = (),
    with_swap2: bool = False,
) -> Game:
    """The next game of `match`. The deal of the `last` game is played from each side.

    `seats` are who sits down, X first, where that is not left to the match.
    """
    with_swap2 = with_swap2 and swap2.suits(rules)
    if with_swap2 or not match.even_start:
        deal = Position(rules)
    elif last and last.dealt and last.rules == rules and match.deal_is_due(rules.players):
        deal = deal_of(last)
    else:
        deal = ai.even_start(rules, seed=zlib.crc32(match.id.encode()) + match.played)
    seats = seats or match.next_seats(rules.players)
    game = Game.of_match(replace(match, skipping=()), deal, clock, seats)
    game.swap2 = () if with_swap2 else None
    return game


def deal_of(game: Game) -> Position:
    return Position.after(game.rules, game.played.moves()[: game.dealt], game.setup)
