"""Games and settings that use the keys which the stored samples leave out."""

from dataclasses import replace

from tests.storage.games import game_of
from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result, Square
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match, Round
from tictac_desktop.engine.players import Helps, Person

PEOPLE = (
    Player(Person("Zoë", "0a1b", 2, Helps(time=True), "owl")),
    Player(level=3),
    Player(engine="Fake"),
    Player.named("Fox"),
)
OTHER_KINDS = {
    "ultimate": "e5 d4 b2 e4 e2 e6 e8",
    "drop-four": "d1 d2 c1 e1 d3",
    "vanishing": "b2 a1 c1 a3 a2 c2 b1 b3 c3 b2",
}


def full_games():
    """A game of three in a match, one from a set-up, one opened with Swap2, and other kinds."""
    rounds = Round((0, 1, 2), (0,)), Round((3, 2, 0), (2, 3))
    match = Match(PEOPLE, goal=3, even_start=True, rounds=rounds, id="m", away=(1,))
    deal = Position.after(PRESETS["line-choice-3"], ["c3", "a", "a5", "2"])
    evening = Game.of_match(match, deal, TimeControl(60, 2))
    evening.declared, evening.spent = Result.lost_by(1, Ending.TIME, 3), 1500
    start = Position.from_setup(PRESETS["6x6"], {"a1": 0, "b2": 1}, to_move=1)
    study = Game.reaching(start.play("c3").play("d4"), Match(PEOPLE[:2]))
    study.played.comment, study.played.labels = "Why?", {Square(0, 0): "A"}
    study.played.millis, study.event, study.date = 700, "Club", "1996-12"
    opened = game_of("h8 i9 g7 f6 j10", PRESETS["15x15"], PEOPLE[2:], swap2=("more", "o"))
    games = {"evening": evening, "study": study, "opened": opened}
    for preset, moves in OTHER_KINDS.items():
        games[preset] = game_of(moves, PRESETS[preset], PEOPLE[:2])
    for name, game in games.items():
        game.id, game.started = name, game.started.fromisoformat("2026-03-01T18:30+00:00")
        game.match = replace(game.match, id="m")
    return games
