"""Make resources/puzzles.json, or check it.

    python -m tools.make_puzzles               # every set
    python -m tools.make_puzzles 6x6 --seed 2  # one set, keeping the others
    python -m tools.make_puzzles --check       # play every puzzle out, and time the judge

The games are seeded. A puzzle is kept only if it is proved quickly, so another machine may keep a
few others. The search must be compiled.
"""

import argparse
import dataclasses
import json
import statistics
import sys

from tqdm import tqdm

from tictac_desktop.ai import is_compiled
from tictac_desktop.ai.coach.puzzles import VERSION, load_puzzles
from tictac_desktop.ai.coach.results import Puzzle, Verdict
from tictac_desktop.assets import resource
from tictac_desktop.engine import PRESETS, Rules
from tools.puzzles.checking import BadPuzzle, Examiner
from tools.puzzles.mining import mine

# By name: the rules, and how many puzzles are wanted of a win in 1, in 2, and so on.
SETS = {
    "3x3": (PRESETS["3x3"], (3, 5, 6)),
    "line-3x3": (Rules(3, 3, 3, line_choice=True), (2, 3, 3)),
    "line-4x4": (Rules(4, 4, 3, line_choice=True), (3, 5, 5, 5, 4)),
    "6x6": (PRESETS["6x6"], (4, 8, 9, 9, 7, 4)),
    "line-5x5": (PRESETS["line-choice"], (3, 5, 6, 5, 4, 2)),
    "11x11": (PRESETS["11x11"], (4, 7, 10, 10, 9)),
}


def make(names: list[str], seed: int) -> int:
    path = resource("puzzles.json")
    remade = [SETS[name][0] for name in names]
    puzzles = [p for p in load_puzzles() if p.position.rules not in remade] if path.exists() else []
    for name in names:
        rules, counts = SETS[name]
        found = mine(name, rules, dict(enumerate(counts, start=1)), seed)
        puzzles += tqdm(found, desc=name, total=sum(counts), disable=None)
    order = [rules for rules, _ in SETS.values()]
    puzzles.sort(key=lambda p: (p.win_in, order.index(p.position.rules), p.position.marks, p.id))
    entries = ",\n".join(json.dumps(_entry(puzzle)) for puzzle in puzzles)
    path.write_text(f'{{"version": {VERSION}, "puzzles": [\n{entries}\n]}}\n', encoding="utf-8")
    print(f"{len(puzzles)} puzzles in {path}")
    return 0


def _entry(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "win_in": puzzle.win_in,
        "rules": dataclasses.asdict(puzzle.position.rules),
        "moves": " ".join(str(move) for move in puzzle.position.moves),
        "answer": str(puzzle.answer),
    }


def check(names: list[str], tries: int) -> int:
    failures = 0
    for name in names:
        examiner = Examiner()
        puzzles = [p for p in load_puzzles() if p.position.rules == SETS[name][0]]
        for puzzle in tqdm(puzzles, desc=name, disable=None, leave=False):
            try:
                examiner.play_out(puzzle)
                if examiner.try_first_moves(puzzle, tries)[Verdict.UNPROVEN]:
                    raise BadPuzzle(f"{puzzle.id}: a first move could not be judged")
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
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--tries", type=int, default=3, help="likely first moves to check as well")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(SETS):
        parser.error(f"no such set: {', '.join(sorted(unknown))}")
    if not is_compiled():
        parser.error("the search is not compiled: run python hatch_build.py")
    names = list(dict.fromkeys(arguments.sets or SETS))
    return check(names, arguments.tries) if arguments.check else make(names, arguments.seed)


if __name__ == "__main__":
    sys.exit(main())
