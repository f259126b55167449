"""The puzzles of five in a row."""

import random
from dataclasses import replace

from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle
from tictac_desktop.engine import PRESETS, Move, Position, Rules, Square
from tictac_desktop.engine.rules import DIRECTIONS, EXACT, FREESTYLE
from tictac_desktop.engine.threats import finishing_squares, threats_made
from tools.puzzles.ideas import wins_or_blocks
from tools.puzzles.plan import Batch, Plan
from tools.puzzles.players import fallible
from tools.puzzles.shapes import (
    made,
    makes_a_four_three,
    opens_both_ends,
    stops_a_fork,
)

_SIX = (0, 5, 1, 4, 3)  # In an order that threatens nothing on the way.


def uses_an_open_three(puzzle: Puzzle) -> bool:
    """The learner makes a four of their own, or the answer is where the rival would."""
    position, at = puzzle.position, puzzle.answer
    blocks = isinstance(at, Square) and len(threats_made(position, at, 1 - position.to_move)) > 1
    return opens_both_ends(puzzle) or (stops_a_fork(puzzle) and blocks)


def runs_on_fours(puzzle: Puzzle) -> bool:
    by_fours = puzzle.theme is Motif.FOURS and puzzle.aim is Aim.WIN and bool(made(puzzle))
    return by_fours and not makes_a_four_three(puzzle)


def has_a_false_five(puzzle: Puzzle) -> bool:
    """Under the rule of exactly five, a square would make six for whoever is about to win."""
    position = puzzle.position
    winner = position.to_move if puzzle.aim is Aim.WIN else 1 - position.to_move
    exact = position.rules.variant == EXACT
    return exact and puzzle.win_in == 1 and bool(_sixes(position, winner))


def _sixes(position: Position, mark: int) -> set[Square]:
    squares = ((at, position.mark_at(at)) for at in position.rules.squares())
    marks: dict[Square | str, int] = {at: who for at, who in squares if who is not None}
    freestyle = Position.from_setup(replace(position.rules, variant=FREESTYLE), marks)
    return set(finishing_squares(freestyle, mark)) - set(finishing_squares(position, mark))


def _six_builder(position: Position, rng: random.Random) -> Move:
    """X begins with all but the third of six in a line, while O keeps clear of it."""
    if position.marks >= 2 * len(_SIX):
        return fallible(position, rng)
    if not position.marks:
        return Square(rng.randrange(4, 7), rng.randrange(5, 8))
    first = position.moves[0]
    assert isinstance(first, Square)
    across, up = DIRECTIONS[first.row % 3]
    line = [Square(first.column + n * across, first.row + n * up) for n in range(-1, 7)]
    if not position.to_move:
        return line[1 + _SIX[position.marks // 2]]
    near = (at for at in position.empty_squares() if max(abs(at.column - 7), abs(at.row - 7)) < 4)
    return rng.choice([at for at in near if at not in line])


_EXACT = Rules(15, 15, 5, variant=EXACT)
PLAN = Plan(
    {
        "club": has_a_false_five,
        "gap": wins_or_blocks,
        "open-three": uses_an_open_three,
        "four-three": makes_a_four_three,
        "fours": runs_on_fours,
    },
    [
        Batch("11x11", PRESETS["11x11"], (5, 10, 18, 18, 13), (3, 4, 8, 6)),
        Batch("15x15", Rules(15, 15, 5), (3, 8, 16, 16, 12), (2, 4, 8, 6)),
        Batch("11x11", PRESETS["11x11"], (0, 0, 0, 3), idea=runs_on_fours),
        Batch("exact", _EXACT, (2,), (2,), has_a_false_five, _six_builder, most_marks=30),
    ],
)
