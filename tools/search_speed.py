"""Time the searches for Line choice and for three players, compiled and as plain Python."""

import argparse
import contextlib
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tictac_desktop.ai import is_compiled
from tictac_desktop.ai.budget import Budget
from tictac_desktop.ai.grid import Grid
from tictac_desktop.ai.line_choice.book import Book
from tictac_desktop.ai.line_choice.estimator import WIDTH, best_move
from tictac_desktop.ai.line_choice.prover import Prover
from tictac_desktop.ai.line_choice.root import sensible_moves
from tictac_desktop.ai.line_choice.scores import MAX_DEPTH
from tictac_desktop.ai.line_choice.search import Search
from tictac_desktop.ai.line_choice.table import Table
from tictac_desktop.ai.meter import Meter, Spent
from tictac_desktop.ai.three.tree import Tree
from tictac_desktop.engine import Position, Rules, Square


def _prove(position: Position, meter: Meter) -> object:
    prover = Prover(position, Table(12), Book(), meter, random.Random(1))
    with contextlib.suppress(Spent):
        prover.find_distance()
    return prover.known, list(prover.search.grid.cells)


def _estimate(position: Position, meter: Meter) -> object:
    rng = random.Random(1)
    search = Search(Grid(position), position.rules, Table(12), WIDTH, meter)
    found = best_move(search, sensible_moves(position, search, rng), MAX_DEPTH, 0, rng)
    return found, list(search.grid.cells)


def _sample(position: Position, meter: Meter) -> object:
    grid = Grid(position)
    assert isinstance(position.last_move, Square)
    tree = Tree(grid, position.rules.index(position.last_move), 1, meter)
    with contextlib.suppress(Spent):
        tree.search(10**9)
    return tree.moves(), list(grid.cells)


# Each search is cut off after a number of steps, and returns all it has, down to the marks that
# it was trying: two runs that return the same have taken the same path.
SEARCHES: dict[str, tuple[Callable[[Position, Meter], object], Rules, str]] = {
    "Line choice 5×5, exact": (_prove, Rules(5, 5, 3, 2, True), "b1 b b2"),
    "Line choice 9×8, estimate": (_estimate, Rules(9, 8, 4, 2, True), "e5 1 c1 e e3"),
    "Three, Line choice 6×6": (_sample, Rules(6, 6, 3, 3, True), "c3 a a2"),
    "Three, Classic 11×11": (_sample, Rules(11, 11, 5, 3), "f6 g7 e7 f5"),
}


class Run(NamedTuple):
    compiled: bool
    steps_a_second: float
    found: str


def measure(steps: int) -> dict[str, Run]:
    """Give each search `steps` steps."""
    runs = {}
    for name, (search, rules, moves) in SEARCHES.items():
        position, meter = Position.after(rules, moves.split()), Meter(Budget(3600), steps)
        start = time.perf_counter()
        found = search(position, meter)
        speed = meter.steps / (time.perf_counter() - start)
        runs[name] = Run(is_compiled(), speed, repr((found, meter.steps)))
    return runs


def measure_uncompiled(steps: int) -> dict[str, Run]:
    """`measure`, in a process that runs the plain Python."""
    command = [sys.executable, "-m", "tools.uncompiled", "tools.search_speed", "--json"]
    root = Path(__file__).resolve().parent.parent
    output = subprocess.check_output([*command, f"--steps={steps}"], cwd=root)
    return {name: Run(*run) for name, run in json.loads(output).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print this form's runs alone")
    options = parser.parse_args()
    if options.json:
        print(json.dumps(measure(options.steps)))
        return
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    fast, slow = measure(options.steps), measure_uncompiled(options.steps)
    for name in SEARCHES:
        if fast[name].found != slow[name].found:
            sys.exit(f"{name}: the two forms disagree")
        compiled, plain = fast[name].steps_a_second, slow[name].steps_a_second
        print(f"{name}: {compiled:,.0f} steps/s, {plain:,.0f} plain, {compiled / plain:.0f} times")


if __name__ == "__main__":
    main()
