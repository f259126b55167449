"""Check level 6 on random Line choice 5×5 positions against the solver, which gets all it needs.

Every move is made with empty tables, as the first move after a restart would be.
"""

import argparse
import random
import time
from collections.abc import Iterable, Iterator

from tqdm import trange

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches import line_choice
from tictac_desktop.ai.searches.line_choice import PROOF_BITS
from tictac_desktop.ai.searches.line_choice.book import RULES, book_for
from tictac_desktop.ai.searches.line_choice.prover import LineChoiceProver
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.engine import Move, Position
from tools.match_starts import random_start


def throws_away(position: Position, move: Move, table: BucketTable) -> bool:
    """Whether `move` gets a worse result than best play would."""
    meter = Meter(Budget(float("inf")))
    prover = LineChoiceProver(position, table, book_for(RULES), meter, random.Random(0))
    if move not in prover.options:
        return True
    prover.best = move
    prover.find_result()
    bound = min(prover.lower, 1)
    return bound >= 0 and prover.score(move, bound) < bound


def proof_steps(position: Position, rng: random.Random) -> int:
    """The work of finding a move that keeps a win or a draw; 0 if there is nothing to keep."""
    meter = Meter(Budget(float("inf")))
    prover = LineChoiceProver(position, BucketTable(PROOF_BITS), book_for(RULES), meter, rng)
    prover.find_result()
    return meter.steps if prover.lower >= 0 else 0


def positions(marks: int, count: int) -> Iterator[Position]:
    """Random ones, in turn with a line to choose and with a mark to place."""
    for number in trange(count, leave=False, disable=None):
        rng = random.Random(f"{marks} {number}")
        position = random_start(RULES, marks, rng)
        placing = position.choosing and number % 2
        yield position.play(rng.choice(position.legal_moves())) if placing else position


def count_errors(sample: Iterable[Position], seconds: float) -> str:
    table, errors, longest = BucketTable(24), 0, 0.0
    for number, position in enumerate(sample):
        line_choice.forget()
        start = time.perf_counter()
        move = choose_move(position, 6, seconds, number)
        longest = max(longest, time.perf_counter() - start)
        if throws_away(position, move, table):
            errors += 1
            print(f"{move} errs after", *position.moves)
    return f"{errors} errors; at most {longest:.2f} s"


def count_steps(sample: Iterable[Position]) -> str:
    steps = sorted(proof_steps(position, random.Random(n)) for n, position in enumerate(sample))
    return f"99 in 100 within {steps[len(steps) * 99 // 100]:,} steps; at most {steps[-1]:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("marks", type=int, nargs="+", help="how many marks the positions have")
    parser.add_argument("--positions", type=int, default=20, help="of each kind (default: 20)")
    parser.add_argument("--seconds", type=float, default=2.0, help="time a move (default: 2)")
    parser.add_argument("--steps", action="store_true", help="count the work of proofs instead")
    options = parser.parse_args()
    for marks in options.marks:
        sample = positions(marks, options.positions)
        found = count_steps(sample) if options.steps else count_errors(sample, options.seconds)
        print(f"{marks} marks, {options.positions} positions: {found}", flush=True)


if __name__ == "__main__":
    main()
