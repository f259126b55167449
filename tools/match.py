"""Play a match between computer players, and print their scores and times.

    python -m tools.match 4 3 --game line-choice --games 200
    python -m tools.match 6 3 3 --game line-choice-3 --seconds 0.2
    python -m tools.match 6 ./pbrain-other@0.13 --game 15x15 --variant renju --even
    python -m tools.match 6 ./pbrain-earlier --game 15x15 --even --nodes 5000 --sprt 0 20

Each start is played once from every rotation of the seats.
"""

import argparse
import contextlib
import dataclasses
import math
import random
import statistics
import sys
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.rules import VARIANTS
from tools.match_players import Entrant, Player, PlayerFailed
from tools.match_starts import even_opening, random_start, read_starts
from tools.match_statistics import Sprt, wilson_interval

_SHORT_GAMES = 20  # Games of fixed nodes for each start of an engine, which takes as long as one.
_AMPLE_SECONDS = 10.0


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, ...]
    random_marks: int
    seed: int
    even: bool = False
    starts: tuple[Position, ...] = ()


@dataclass(frozen=True)
class Game:
    """A finished game. `seats` holds the entrant in each seat; `times` is by entrant."""

    end: Position
    seats: list[int]
    times: list[list[float]]

    @property
    def winner(self) -> int | None:
        assert self.end.outcome
        return None if self.end.outcome.winner is None else self.seats[self.end.outcome.winner]

    @property
    def points(self) -> float:
        """Those of the first entrant, of two."""
        return 0.5 if self.winner is None else 1 - self.winner


def start_of(match: Match, number: int) -> Position:
    if match.starts:
        return match.starts[number % len(match.starts)]
    rng = random.Random(f"{match.seed} opening {number}")
    if match.even:
        return even_opening(match.rules, rng)
    return random_start(match.rules, match.random_marks, rng)


def play_batch(match: Match, numbers: range) -> list[Game]:
    """Play those games of the match, with the same running engines. Raises PlayerFailed."""
    with contextlib.ExitStack() as stack:
        players = [stack.enter_context(each.seated(match.rules)) for each in match.entrants]
        return [_play_game(match, players, number) for number in numbers]


def _play_game(match: Match, players: Sequence[Player], number: int) -> Game:
    start, rotation = divmod(number, len(players))
    position = start_of(match, start)
    rng = random.Random(f"{match.seed} game {number}")
    seats = [(seat + rotation) % len(players) for seat in range(len(players))]
    times: list[list[float]] = [[] for _ in seats]
    while position.outcome is None:
        entrant = seats[position.to_move]
        began = time.perf_counter()
        move = players[entrant](position, rng)
        times[entrant].append(time.perf_counter() - began)
        position = position.play(move)
    return Game(position, seats, times)


def play_games(match: Match, games: int, jobs: int = 1) -> Generator[Game]:
    """The games of the match in order, `jobs` of them played at a time."""
    size = _SHORT_GAMES if match.entrants[0].nodes else 1
    batches = [range(games)[first : first + size] for first in range(0, games, size)]
    if jobs == 1:
        yield from chain.from_iterable(map(partial(play_batch, match), batches))
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from chain.from_iterable(pool.map(partial(play_batch, match), batches))
    finally:
        pool.shutdown(cancel_futures=True)


def report(match: Match, games: Sequence[Game]) -> str:
    """A line for each entrant: with two, its score; with three, its share of decided games."""
    winners = [game.winner for game in games]
    draws = winners.count(None)
    lines = []
    for index, entrant in enumerate(match.entrants):
        wins = winners.count(index)
        line = f"{entrant}: won {wins}, drew {draws}, lost {len(games) - wins - draws}"
        if len(match.entrants) == 2:
            name, points, out_of = "score", wins + draws / 2, len(games)
        else:
            name, points, out_of = "share of decided games", wins, len(games) - draws
        if out_of:
            low, high = wilson_interval(points, out_of)
            line += f"; {name} {points / out_of:.1%} (95%: {low:.1%} to {high:.1%})"
        if times := [1000 * seconds for game in games for seconds in game.times[index]]:
            line += f"; {statistics.mean(times):.0f} ms a move, at most {max(times):.0f}"
        lines.append(line)
    return "\n".join(lines)


def transcript(match: Match, game: Game) -> str:
    """One line: the players in seat order, the winner's mark or `-`, and the moves."""
    assert game.end.outcome
    winner = game.end.outcome.winner
    seats = ", ".join(str(match.entrants[entrant]) for entrant in game.seats)
    moves = " ".join(map(str, game.end.moves))
    return f"{seats}\t{'-' if winner is None else 'XO△'[winner]}\t{moves}\n"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER[@SECONDS]",
        help="a level, or 4.2 for level 4 at two stars; simple; child; or an executable",
    )
    add("--game", choices=PRESETS, default="11x11", help="the rules (default: %(default)s)")
    add("--columns", type=int, help="instead of the game's own")
    add("--rows", type=int, help="instead of the game's own")
    add("--target", type=int, help="instead of the game's own")
    add("--variant", choices=VARIANTS, help="for five in a row (default: freestyle)")
    add("--games", type=int, help="rounded up to whole rotations (default: 60; 20000 for --sprt)")
    add("--seconds", type=float, help="time a move (default: 0.1; ample for --nodes)")
    add("--nodes", type=int, default=0, help="searched for a move, by level 6 and by executables")
    add(
        "--sprt", type=float, nargs=2, metavar=("LOW", "HIGH"), help="until it shows which Elo lead"
    )
    start = parser.add_mutually_exclusive_group().add_argument
    start("--random-marks", "--opening", type=int, default=0, metavar="N", help="to start from")
    start("--even", action="store_true", help="start from even openings of five in a row")
    start("--starts", type=Path, metavar="FILE", help="start from its lines of moves")
    add("--seed", type=int, default=1, help="fixes the starts and the players' seeds")
    add("--jobs", type=int, default=1, help="games at a time (default: 1)")
    add("--record", type=Path, metavar="FILE", help="append each game's moves to this file")
    return parser


def _match(options: argparse.Namespace) -> Match:
    """The match that the command line asks for. Raises ValueError or OSError."""
    if options.games < 1 or options.jobs < 1 or min(options.random_marks, options.nodes) < 0:
        raise ValueError("--games and --jobs must be at least 1, and other counts at least 0")
    if options.sprt and (len(options.players) != 2 or not options.sprt[0] < options.sprt[1]):
        raise ValueError("--sprt needs two players, and LOW below HIGH")
    given = {name: getattr(options, name) for name in ("columns", "rows", "target", "variant")}
    changes = {name: value for name, value in given.items() if value is not None}
    rules = dataclasses.replace(PRESETS[options.game], players=len(options.players), **changes)
    if (options.even or options.nodes) and not rules.five_in_a_row:
        raise ValueError("--even and --nodes need two-player Classic with target 5")
    entrants = tuple(
        Entrant.parse(text, options.seconds, options.nodes) for text in options.players
    )
    for entrant in entrants:
        entrant.check(rules)
    starts = read_starts(options.starts, rules) if options.starts else ()
    return Match(rules, entrants, options.random_marks, options.seed, options.even, starts)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.games is None:
        options.games = 20_000 if options.sprt else 60
    if options.seconds is None:
        options.seconds = _AMPLE_SECONDS if options.nodes else 0.1
    try:
        match = _match(options)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    total = math.ceil(options.games / match.rules.players) * match.rules.players
    test = Sprt(*options.sprt) if options.sprt else None
    games: list[Game] = []
    failed = False
    try:
        with contextlib.closing(play_games(match, total, options.jobs)) as match_activity:
            for game in tqdm(match_activity, total=total, unit="game", disable=None):
                games.append(game)
                if options.record:
                    with options.record.open("a", encoding="utf-8") as record:
                        record.write(transcript(match, game))
                if test and len(games) % 2 == 0:
                    test.add(games[-2].points + game.points)
                    if test.passed is not None:
                        break
    except (PlayerFailed, OSError, KeyboardInterrupt) as error:
        print(f"Stopped after {len(games)} of {total} games. {error}", file=sys.stderr)
        failed = True
    print(report(match, games))
    if test:
        print(test)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
