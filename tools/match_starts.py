"""The positions that a match starts from. Run as a command, it prints even ones, a line each.

python -m tools.match_starts --game 15x15 --count 500 > starts.txt
"""

import argparse
import dataclasses
import math
import random
from itertools import count
from pathlib import Path

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches import classic
from tictac_desktop.engine import PRESETS, IllegalMove, Position, Rules, Square
from tictac_desktop.engine.rules import VARIANTS

START_REACH = 2  # Random Classic starts stay this near the centre, so that their marks matter.
_EVEN_MARKS = (3, 4, 5)
# Nodes, and how far from 0 the estimate may then be. The cheap looks sort out most starts.
_LOOKS = ((300, 0.35), (3000, 0.25), (30_000, 0.15))


def random_start(rules: Rules, marks: int, rng: random.Random) -> Position:
    """An unfinished game of `marks` random marks, or as many as it has room for."""
    position = Position(rules)
    while position.marks < marks:
        moves = position.legal_moves()
        if not rules.line_choice:
            moves = [
                square
                for square in moves
                if isinstance(square, Square)
                and abs(square.column - rules.columns // 2) <= START_REACH
                and abs(square.row - rules.rows // 2) <= START_REACH
            ]
        options = [after for after in map(position.play, moves) if after.outcome is None]
        if not options:
            break
        position = rng.choice(options)
    return position


def scattered_start(rules: Rules, marks: int, rng: random.Random) -> Position:
    """`marks` marks of Classic round some point of the board, too few for a run."""
    position = Position(rules)
    column, row = rng.uniform(1, rules.columns - 2), rng.uniform(1, rules.rows - 2)
    spread = rng.choice((1.2, 2, 3))
    while position.marks < marks:
        square = Square(round(rng.gauss(column, spread)), round(rng.gauss(row, spread)))
        if position.refusal(square) is None:
            position = position.play(square)
    return position


def even_opening(rules: Rules, rng: random.Random) -> Position:
    """A few scattered marks of five in a row, after which the search favours neither side."""
    starts = (scattered_start(rules, rng.choice(_EVEN_MARKS), rng) for _ in count())
    return next(
        start
        for start in starts
        if all(
            abs(classic.assess(start, Budget(math.inf), nodes).score) < lead
            for nodes, lead in _LOOKS
        )
    )


def read_starts(path: Path, rules: Rules) -> tuple[Position, ...]:
    """A start for each line of moves, such as `h8 i9 j7`. Raises ValueError or OSError."""
    starts = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            starts.append(Position.after(rules, line.split()))
        except (IllegalMove, ValueError) as error:
            raise ValueError(f"{path}, line {number}: {error}") from None
        if starts[-1].outcome:
            raise ValueError(f"{path}, line {number}: the game is over")
    if not starts:
        raise ValueError(f"{path} holds no starts")
    return tuple(starts)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    games = [name for name, rules in PRESETS.items() if rules.five_in_a_row]
    parser.add_argument("--game", choices=games, default="15x15")
    parser.add_argument("--variant", choices=VARIANTS, default="freestyle")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules = dataclasses.replace(PRESETS[options.game], variant=options.variant)
    for start in range(options.count):
        print(*even_opening(rules, random.Random(f"{options.seed} opening {start}")).moves)


if __name__ == "__main__":
    main()
