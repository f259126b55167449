"""Space and rate the rungs in resources/ai/ladders/, or check them in new games.

    python -m tools.make_ladders                # every preset
    python -m tools.make_ladders 6x6            # one preset
    python -m tools.make_ladders 6x6 --draws    # the small boards of its kind that are draws
    python -m tools.make_ladders 6x6 --check    # how well the ratings predict new games
    python -m tools.make_ladders 6x6 --longer 4 # the last step, with four times Master's time

Results are kept in build/ladders/, so a run that was cut off goes on where it was, and a larger
--games adds to them. Delete that folder after changing how a skill plays.
"""

import argparse
import json
import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from tictac_desktop.ai import is_compiled, ladder, solve
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.ratings import VERSION, Rung, draws_path, ladder_path
from tictac_desktop.engine import MIN_SIDE, MIN_TARGET, PRESETS, Position, Rules
from tools.ladders.bouts import Bouts, Contestant
from tools.ladders.fitting import CHILD, expected, fit, floor_of, space
from tools.match_players import STYLES

JOURNALS = Path(__file__).resolve().parent.parent / "build" / "ladders"
SKILLS = [MASTER * step / 25 for step in range(26)]

_APART = (1, 2, 3, 6)  # Steps of skill between those who meet.
_STYLES_MEET = 10  # The lowest skills. Against the others they would score next to nothing.
# Above this skill a game takes ever longer, so there are half as many for each further step.
_COSTLY, _STEP, _FEWEST = 0.76, 0.08, 1 / 6
# The most skill for the rung below Master. X wins Line choice by force, and with more skill than
# this it so seldom lets the win go that Master can do little better than share the games.
_CEILINGS = {"line-choice": 0.84}
_TRIAL, _ONE_SIDED = 18, 0.88  # A bout that begins so unevenly has little more to tell.
_RUNGS_APART = 3  # In a check, besides neighbours.
_LONGEST_SOLVED, _SOLVE_SECONDS = 6, 0.5

Pairing = tuple[Contestant, Contestant, int]


def pairings(skills: Sequence[float], apart: int, games: int) -> Iterator[Pairing]:
    for low, high in zip(skills, skills[apart:], strict=False):
        share = min(1, max(_FEWEST, 0.5 ** ((high - _COSTLY) / _STEP)))
        yield high, low, math.ceil(games * share)


def make(bouts: Bouts, games: int, ceiling: float = MASTER) -> list[Rung]:
    wanted: list[Pairing] = [(style, at, games) for style in STYLES for at in SKILLS[:_STYLES_MEET]]
    wanted += [pairing for apart in _APART for pairing in pairings(SKILLS, apart, games)]
    for one, other, most in tqdm(wanted, unit="bout", disable=None, leave=False):
        if one == CHILD or bouts.play(one, other, min(most, _TRIAL)).score < _ONE_SIDED:
            bouts.play(one, other, most)
    played = bouts.played()
    return space(fit(played, bouts.rules.players), floor_of(played), ceiling)


def check(bouts: Bouts, rungs: Sequence[Rung], games: int) -> str:
    """A table of each rung's score against the one below, and the figures that sum it up."""
    by_skill = {rung.skill: rung for rung in rungs}
    wanted = [*pairings([*by_skill], 1, 2 * games), *pairings([*by_skill], _RUNGS_APART, games)]
    played = [bouts.play(*each) for each in tqdm(wanted, unit="bout", disable=None, leave=False)]
    lines, errors, neighbours = [], [], played[: len(rungs) - 1]
    for bout in played:
        high, low = by_skill[float(bout.one)], by_skill[float(bout.other)]
        predicted = expected(high.rating - low.rating, bouts.rules.players)
        errors.append(abs(bout.score - predicted))
        lines.append(
            f"  {high.level}.{high.stars} ({high.rating}) against {low.level}.{low.stars}: "
            f"{bout.score:.0%} of {bout.games}, predicted {predicted:.0%}"
        )
    least, most = (pick(neighbours, key=lambda bout: bout.score) for pick in (min, max))
    child = bouts.play(CHILD, rungs[0].skill, 4 * games)
    return "\n".join(
        [
            *lines,
            f"  Mean error: {100 * statistics.fmean(errors):.1f} points, over {len(played)} pairs",
            f"  Neighbours: {least.score:.0%} of {least.games} to {most.score:.0%} of {most.games}",
            f"  The child against the lowest rung: {child.score:.0%} of {child.games}",
        ]
    )


def proved_draws(kind: str) -> list[tuple[int, int, int]]:
    """The columns, rows and target of each small board that the solver finds drawn."""
    sides = range(MIN_SIDE, _LONGEST_SOLVED + 1)
    boards = [(c, r, t) for c in sides for r in sides for t in range(MIN_TARGET, c + 1) if r <= c]

    def drawn(columns: int, rows: int, target: int) -> bool:
        try:
            rules = Rules(columns, rows, target, kind=kind)
        except ValueError:  # The kind is not played on this board.
            return False
        solution = solve(Position(rules), _SOLVE_SECONDS)
        return solution is not None and solution.winner is None

    return [board for board in boards if drawn(*board)]


def write_table(path: Path, key: str, rows: Sequence[Sequence[float]]) -> None:
    lines = ",\n".join(f"  {json.dumps(row)}" for row in rows)
    text = f'{{\n "version": {VERSION},\n "{key}": [\n{lines}\n ]\n}}\n'
    path.write_text(text, encoding="utf-8")


def _store(name: str, games: int) -> None:
    bouts = Bouts(PRESETS[name], JOURNALS / f"{name}.jsonl", "fitting")
    rungs = make(bouts, games, _CEILINGS.get(name, MASTER))
    write_table(ladder_path(name), "rungs", [rung[:4] for rung in rungs])
    total = sum(bout.games for bout in bouts.played())
    print(f"{name}: {len(rungs)} rungs, {rungs[0].rating} to {rungs[-1].rating}, {total} games")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="GAME", help=", ".join(PRESETS))
    add("--draws", action="store_true", help="solve the small boards of that kind of game")
    add("--check", action="store_true", help="play new games, and change nothing")
    add("--games", type=int, default=150, help="of a pair; fewer at the top (default: 150)")
    add("--longer", type=float, metavar="TIMES", help="check Master with that much of its time")
    add("--seed", type=int, default=1, help="of the games that check")
    options = parser.parse_args(arguments)
    if unknown := set(options.names) - set(PRESETS):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.longer is not None and not 1 < options.longer < math.inf:
        parser.error("--longer must be more than 1")
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    names = options.names or [*PRESETS]
    if options.draws:
        for kind in {PRESETS[name].kind for name in names}:
            write_table(draws_path(kind), "boards", proved_draws(kind))
        return 0
    for name in names:
        if not (options.check or options.longer):
            _store(name, options.games)
            continue
        bouts = Bouts(PRESETS[name], JOURNALS / f"{name}.jsonl", f"checking {options.seed}")
        if options.longer:
            below = ladder(PRESETS[name])[-2]
            bout = bouts.play(options.longer * MASTER, below.skill, options.games)
            print(f"{name}: Master against the rung below: {bout.score:.0%} of {bout.games}")
        else:
            print(name, check(bouts, ladder(PRESETS[name]), options.games), sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
