"""Add to resources/puzzles.json until each set is complete, or check it.

    python -m tools.make_puzzles               # every set
    python -m tools.make_puzzles 6x6 --seed 2  # one set
    python -m tools.make_puzzles --check       # play every puzzle out, and time the judge

It also gives each lesson the puzzles on its idea, so run it after changing the lessons.
No puzzle is ever dropped, since saved progress names them, and each is saved when it is found.
The games are seeded. A puzzle is kept only if it is proved quickly, so another machine may keep a
few others. The search must be compiled.
"""

import argparse
import json
import statistics
import sys
from collections import Counter

from tqdm import tqdm

from tictac_desktop.ai import is_compiled
from tictac_desktop.ai.coach.puzzles import PATH, VERSION, all_puzzles, write_puzzle
from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Rules
from tools.puzzles.chapters import sort_into_chapters
from tools.puzzles.checking import BadPuzzle, Examiner
from tools.puzzles.mining import mine

# By name: the rules, then how many wins are wanted in 1, in 2 and so on, then how many defences.
SETS = {
    "3x3": (PRESETS["3x3"], (3, 5, 6), (3, 5)),
    "line-3x3": (Rules(3, 3, 3, line_choice=True), (2, 3, 3), (2, 2)),
    "line-4x4": (Rules(4, 4, 3, line_choice=True), (4, 8, 8, 8, 6), (4, 5, 5)),
    "6x6": (PRESETS["6x6"], (6, 15, 18, 18, 12, 6), (4, 8, 12, 8)),
    "line-5x5": (PRESETS["line-choice"], (4, 10, 12, 10, 7, 4), (4, 7, 7, 4)),
    "11x11": (PRESETS["11x11"], (5, 10, 18, 18, 13), (3, 4, 8, 6)),
    "15x15": (Rules(15, 15, 5), (3, 8, 16, 16, 12), (2, 4, 8, 6)),
}


def make(names: list[str], seed: int) -> int:
    puzzles = list(all_puzzles())
    for name in names:
        rules, *counts = SETS[name]
        known = [puzzle for puzzle in puzzles if puzzle.position.rules == rules]
        wanted = zip((Aim.WIN, Aim.DEFEND), counts, strict=True)
        missing = Counter({(aim, n): c for aim, each in wanted for n, c in enumerate(each, 1)})
        missing -= Counter((puzzle.aim, puzzle.win_in) for puzzle in known)
        found = mine(name, rules, missing, known, seed)
        for puzzle in tqdm(found, desc=name, total=missing.total(), disable=None):
            puzzles.append(puzzle)
            save(puzzles)
    save(puzzles)  # The lessons may have changed.
    print(f"{len(puzzles)} puzzles in {PATH}")
    return 0


def save(puzzles: list[Puzzle]) -> None:
    order = [rules for rules, _, _ in SETS.values()]
    puzzles.sort(key=lambda p: (p.win_in, order.index(p.position.rules), p.position.marks, p.id))
    entries = ",\n".join(json.dumps(write_puzzle(puzzle)) for puzzle in puzzles)
    chapters = json.dumps(sort_into_chapters(puzzles)).replace("], ", "],\n")
    text = f'{{"version": {VERSION},\n"chapters": {chapters},\n"puzzles": [\n{entries}\n]}}\n'
    PATH.write_text(text, encoding="utf-8")


def check(names: list[str], tries: int) -> int:
    failures = 0
    for name in names:
        examiner = Examiner()
        puzzles = [p for p in all_puzzles() if p.position.rules == SETS[name][0]]
        for puzzle in tqdm(puzzles, desc=name, disable=None, leave=False):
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
