"""Time every search, compiled and as plain Python, and check that the two forms agree."""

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
from tictac_desktop.ai.core.grid import Grid
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.searches.classic.brain import Brain
from tictac_desktop.ai.searches.classic.deepening import Deepening
from tictac_desktop.ai.searches.classic.weights import load_weights
from tictac_desktop.ai.searches.drop_four.layout import SQUARES, sides
from tictac_desktop.ai.searches.drop_four.root import estimates
from tictac_desktop.ai.searches.drop_four.root import sensible_moves as sensible_drops
from tictac_desktop.ai.searches.drop_four.search import DropFourSearch
from tictac_desktop.ai.searches.drop_four.table import PairTable
from tictac_desktop.ai.searches.line_choice.book import Book
from tictac_desktop.ai.searches.line_choice.estimator import WIDTH, best_move
from tictac_desktop.ai.searches.line_choice.prover import LineChoiceProver
from tictac_desktop.ai.searches.line_choice.root import sensible_moves
from tictac_desktop.ai.searches.line_choice.scores import MAX_DEPTH
from tictac_desktop.ai.searches.line_choice.search import LineChoiceSearch
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.ai.searches.three.tree import Tree
from tictac_desktop.ai.searches.ultimate import board as ultimate_board
from tictac_desktop.ai.searches.ultimate import deepening as ultimate_deepening
from tictac_desktop.ai.searches.ultimate.judge import Judge
from tictac_desktop.ai.searches.ultimate.search import Search
from tictac_desktop.ai.searches.ultimate.table import Table
from tictac_desktop.ai.searches.ultimate.weights import Weights
from tictac_desktop.engine import PRESETS, Position, Rules, Square

NO_HURRY = 3600.0
STEPS_A_NODE = 20  # The Classic search counts whole positions, which cost about this much more.

# A search that is set up and ready to be timed. It is cut off after so much work, and returns the
# work done and all it has, down to the marks it was trying: equal results mean the same path.
Job = Callable[[], tuple[int, object]]


def _classic_brain(position: Position) -> Brain:
    brain = Brain(position.rules, load_weights())
    brain.load(position, Budget(NO_HURRY))
    return brain


def _play_classic(position: Position, steps: int) -> Job:
    brain = _classic_brain(position)

    def job() -> tuple[int, object]:
        deepening = Deepening(brain, brain.ambitious_search, brain.candidates())
        choice = deepening.run(Budget(NO_HURRY), steps // STEPS_A_NODE)
        return brain.meter.steps, choice

    return job


def _prove_classic(position: Position, steps: int) -> Job:
    brain = _classic_brain(position)
    brain.meter.start(Budget(NO_HURRY), steps // STEPS_A_NODE)

    def job() -> tuple[int, object]:
        proofs = [(brain.prover.attack(limit), brain.meter.steps) for limit in range(2, 12)]
        return brain.meter.steps, proofs

    return job


def _prove_line_choice(position: Position, steps: int) -> Job:
    meter = Meter(Budget(NO_HURRY), steps)
    prover = LineChoiceProver(position, BucketTable(12), Book(), meter, random.Random(1))

    def job() -> tuple[int, object]:
        with contextlib.suppress(Spent):
            prover.find_distance()
        return meter.steps, (prover.known, list(prover.search.grid.cells))

    return job


def _estimate_line_choice(position: Position, steps: int) -> Job:
    meter, rng = Meter(Budget(NO_HURRY), steps), random.Random(1)
    search = LineChoiceSearch(Grid(position), position.rules, BucketTable(12), WIDTH, meter)

    def job() -> tuple[int, object]:
        found = best_move(search, sensible_moves(position, search, rng), MAX_DEPTH, 0, rng)
        return meter.steps, (found, list(search.grid.cells))

    return job


def _estimate_drop_four(position: Position, steps: int) -> Job:
    meter, (own, rival) = Meter(Budget(NO_HURRY), steps), sides(position)
    search = DropFourSearch(PairTable(12), meter)

    def job() -> tuple[int, object]:
        found = estimates(search, own, rival, sensible_drops(own, rival), SQUARES)
        return meter.steps, found

    return job


def _estimate_ultimate(position: Position, steps: int) -> Job:
    meter = Meter(Budget(NO_HURRY), steps)
    search = Search(ultimate_board.Board(position), Judge(Weights()), Table(16), meter)
    moves = dict.fromkeys(map(ultimate_board.SQUARES.index, position.legal_moves()), 0)

    def job() -> tuple[int, object]:
        found = ultimate_deepening.best_move(search, moves)
        return meter.steps, found

    return job


def _sample(position: Position, steps: int) -> Job:
    meter, grid = Meter(Budget(NO_HURRY), steps), Grid(position)
    assert isinstance(position.last_move, Square)
    tree = Tree(grid, position.rules.index(position.last_move), 1, meter)

    def job() -> tuple[int, object]:
        with contextlib.suppress(Spent):
            tree.search(10**9)
        return meter.steps, (tree.moves(), list(grid.cells))

    return job


_CLUB_GAME = "h8 i9 i7 g9 h9 h10 j6 k5"

SEARCHES: dict[str, tuple[Callable[[Position, int], Job], Rules, str]] = {
    "Classic 11×11, estimate": (_play_classic, Rules(11, 11, 5), "f6 g7 g5 e7 f7 f8 h4 i3"),
    "Classic 11×11, exact": (_prove_classic, Rules(11, 11, 5), "f6 g7 g5 e7 f7 f8 h4 i3"),
    "Classic 26×12, estimate": (_play_classic, Rules(26, 12, 6), "z1 x3 y2 w3 y3 y4 x2 v2"),
    "Classic 6×6, exact": (_prove_classic, Rules(6, 6, 4), "a1 f6"),
    "Exactly five, estimate": (_play_classic, Rules(15, 15, 5, variant="exact"), _CLUB_GAME),
    "Renju, estimate": (_play_classic, Rules(15, 15, 5, variant="renju"), _CLUB_GAME),
    "Renju, exact": (_prove_classic, Rules(15, 15, 5, variant="renju"), _CLUB_GAME),
    "Line choice 5×5, exact": (_prove_line_choice, Rules(5, 5, 3, 2, True), "b1 b b2"),
    "Line choice 9×8, estimate": (_estimate_line_choice, Rules(9, 8, 4, 2, True), "e5 1 c1 e e3"),
    "Drop four": (_estimate_drop_four, PRESETS["drop-four"], "d d d c c e e f g f"),
    "Ultimate": (_estimate_ultimate, PRESETS["ultimate"], "d4 b2 f6 h8 e5 c1 h2"),
    "Three, Line choice 6×6": (_sample, Rules(6, 6, 3, 3, True), "c3 a a2"),
    "Three, Classic 11×11": (_sample, Rules(11, 11, 5, 3), "f6 g7 e7 f5"),
}


class Run(NamedTuple):
    compiled: bool
    speed: float
    found: str


def measure(steps: int) -> dict[str, Run]:
    """Give each search `steps` steps."""
    runs = {}
    for name, (prepare, rules, moves) in SEARCHES.items():
        job = prepare(Position.after(rules, moves.split()), steps)
        start = time.perf_counter()
        work, found = job()
        runs[name] = Run(is_compiled(), work / (time.perf_counter() - start), repr((found, work)))
    return runs


def measure_uncompiled(steps: int) -> dict[str, Run]:
    """`measure`, in a process that runs the plain Python."""
    command = [sys.executable, "-m", "tools.uncompiled", "tools.search_speed", "--json"]
    root = Path(__file__).resolve().parent.parent
    output = subprocess.check_output([*command, f"--steps={steps}"], cwd=root)
    return {name: Run(*run) for name, run in json.loads(output).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000, help="default: %(default)s")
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
        compiled, plain = fast[name].speed, slow[name].speed
        print(f"{name}: {compiled:,.0f} a second, {plain:,.0f} plain, {compiled / plain:.0f} times")


if __name__ == "__main__":
    main()
