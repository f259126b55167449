"""Space and rate the rungs in resources/ai/ladders/, or check them in new games.

    python -m tools.make_ladders                # every preset
    python -m tools.make_ladders 6x6            # one preset
    python -m tools.make_ladders 6x6 --refine   # play its rungs, and space them again
    python -m tools.make_ladders 6x6 --check    # how well the ratings predict new games
    python -m tools.make_ladders 6x6 --draws    # the small boards of its kind that are draws

Making a ladder takes about 60 times --seconds, and refining or checking one about 20 times. A pair
always plays one round, and with Master that can take two minutes.
Results are kept in build/ladders/, so a run that was cut off goes on where it was, and a larger
--games or --seconds adds to them. Delete that folder after changing how a skill plays.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from tictac_desktop.ai import is_compiled, ladder, solve
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.ratings import VERSION, draws_path, ladder_path
from tictac_desktop.engine import MIN_SIDE, MIN_TARGET, PRESETS, Position, Rules
from tools.ladders.bouts import Bouts
from tools.ladders.making import Plan, check, make, refine

JOURNALS = Path(__file__).resolve().parent.parent / "build" / "ladders"

# The most skill for the rung below Master. X wins Line choice by force, and with more skill than
# this it so seldom lets the win go that Master can do little better than share the games.
_CEILINGS = {"line-choice": 0.84}
_LONGEST_SOLVED, _SOLVE_SECONDS = 6, 0.5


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


def _run(name: str, options: argparse.Namespace) -> str:
    rules, journal = PRESETS[name], JOURNALS / f"{name}.jsonl"
    plan = Plan(options.games, options.seconds, _CEILINGS.get(name, MASTER))
    if options.check:
        return "\n" + check(Bouts(rules, journal, f"checking {options.seed}"), ladder(rules), plan)
    bouts = Bouts(rules, journal, "fitting")
    rungs = refine(bouts, ladder(rules), plan) if options.refine else make(bouts, plan)
    write_table(ladder_path(name), "rungs", [rung[:4] for rung in rungs])
    total = sum(bout.games for bout in bouts.played())
    return f"{len(rungs)} rungs, {rungs[0].rating} to {rungs[-1].rating}, {total} games"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add, task = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("names", nargs="*", metavar="GAME", help=", ".join(PRESETS))
    task("--refine", action="store_true", help="add games between the rungs, and fit again")
    task("--check", action="store_true", help="play new games, and change nothing")
    task("--draws", action="store_true", help="solve the small boards of that kind of game")
    add("--games", type=int, default=150, help="of a pair, at most (default: 150)")
    add("--seconds", type=float, default=10, help="of processor time for a pair (default: 10)")
    add("--seed", type=int, default=1, help="of the games that check")
    options = parser.parse_args(arguments)
    if unknown := set(options.names) - set(PRESETS):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if options.games < 1:
        parser.error("--games must be at least 1")
    if not options.seconds > 0:
        parser.error("--seconds must be more than 0")
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    names = options.names or [*PRESETS]
    if options.refine and (new := [name for name in names if not ladder_path(name).exists()]):
        parser.error(f"no ladder to refine yet: {', '.join(new)}")
    if options.draws:
        for kind in {PRESETS[name].kind for name in names}:
            write_table(draws_path(kind), "boards", proved_draws(kind))
        return 0
    for name in names:
        print(f"{name}:", _run(name, options), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
