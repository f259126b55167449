"""Add to the puzzles in resources/courses/ until each course has all it wants, or check them.

    python -m tools.make_puzzles               # every course
    python -m tools.make_puzzles 6x6 --seed 2  # one course
    python -m tools.make_puzzles --check       # play every puzzle out, and time the judge

It also gives each lesson the puzzles on its idea, so run it after changing the lessons.
No puzzle is ever dropped, since saved progress names them, and each is saved when it is found.
The games are seeded. A puzzle is kept only if it is proved quickly, so another machine may keep a
few others. The search must be compiled.
"""

import argparse
import statistics
import sys

from tqdm import tqdm

from tictac_desktop.ai import is_compiled
from tictac_desktop.storage.courses import COURSES, puzzles_file
from tools.puzzles.checking import BadPuzzle, Examiner
from tools.puzzles.files import puzzles_of, save
from tools.puzzles.mining import mine
from tools.puzzles.plan import plan_of


def make(names: list[str], seed: int, games: int) -> int:
    """Fails if any are still missing, which another seed or more games may mend."""
    lacking = 0
    for name in names:
        puzzles = list(puzzles_of(name)) if puzzles_file(name).exists() else []
        for batch in plan_of(name).batches:
            found, total = mine(batch, puzzles, seed, games), batch.missing(puzzles).total()
            for puzzle in tqdm(found, desc=batch.name, total=total, disable=None):
                puzzles.append(puzzle)
                save(name, puzzles)
            for (aim, moves), count in batch.missing(puzzles).items():
                print(f"{batch.name} lacks {count}: {aim.value} in {moves}", file=sys.stderr)
                lacking += count
        save(name, puzzles)  # The lessons may have changed.
        print(f"{len(puzzles)} puzzles in {puzzles_file(name)}")
    return 1 if lacking else 0


def check(names: list[str], tries: int) -> int:
    failures = 0
    for name in names:
        examiner = Examiner()
        for puzzle in tqdm(puzzles_of(name), desc=name, disable=None, leave=False):
            try:
                examiner.play_out(puzzle)
                examiner.try_first_moves(puzzle, tries)
            except BadPuzzle as error:
                print(error, file=sys.stderr)
                failures += 1
        for verdict, seconds in examiner.seconds.items():
            times = f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
            print(f"{name}: {len(seconds)} {verdict.name.lower()}, {times}")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("courses", nargs="*", metavar="COURSE", help=", ".join(COURSES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=60, help="to try for each missing puzzle")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--tries", type=int, default=3, help="likely first moves to check as well")
    arguments = parser.parse_args()
    if unknown := set(arguments.courses) - set(COURSES):
        parser.error(f"no such course: {', '.join(sorted(unknown))}")
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    names = list(dict.fromkeys(arguments.courses or COURSES))
    if arguments.check:
        return check(names, arguments.tries)
    return make(names, arguments.seed, arguments.games)


if __name__ == "__main__":
    sys.exit(main())
