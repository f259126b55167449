"""Check level 6 on random Line choice 5×5 positions against the solver, which gets all it needs.

Every move is made with empty tables, as the first move after a restart would be.
"""

import argparse
import random
import time

from tqdm import trange

from tictac_desktop.ai import choose_move
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches import line_choice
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("marks", type=int, nargs="+", help="how many marks the positions have")
    parser.add_argument("--positions", type=int, default=20, help="of each kind (default: 20)")
    parser.add_argument("--seconds", type=float, default=2.0, help="time a move (default: 2)")
    options = parser.parse_args()
    table = BucketTable(24)
    for marks in options.marks:
        errors, longest = 0, 0.0
        for number in trange(options.positions, leave=False, disable=None):
            rng = random.Random(f"{marks} {number}")
            position = random_start(RULES, marks, rng)
            if position.choosing and number % 2:
                position = position.play(rng.choice(position.legal_moves()))
            line_choice.forget()
            start = time.perf_counter()
            move = choose_move(position, 6, options.seconds, number)
            longest = max(longest, time.perf_counter() - start)
            if throws_away(position, move, table):
                errors += 1
                print(f"{move} errs after", *position.moves)
        print(f"{marks} marks: {errors} errors in {options.positions}; at most {longest:.2f} s")


if __name__ == "__main__":
    main()
