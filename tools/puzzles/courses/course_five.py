"""The puzzles of five in a row."""

from tictac_desktop.ai.coach.results import Aim, Motif, Puzzle
from tictac_desktop.engine import PRESETS, Rules, Square
from tictac_desktop.engine.threats import threats_made
from tools.puzzles.ideas import wins_or_blocks
from tools.puzzles.plan import Batch, Plan
from tools.puzzles.shapes import (
    made,
    makes_a_four_three,
    opens_both_ends,
    stops_a_fork,
)


def uses_an_open_three(puzzle: Puzzle) -> bool:
    """The learner makes a four of their own, or the answer is where the rival would."""
    position, at = puzzle.position, puzzle.answer
    blocks = isinstance(at, Square) and len(threats_made(position, at, 1 - position.to_move)) > 1
    return opens_both_ends(puzzle) or (stops_a_fork(puzzle) and blocks)


def runs_on_fours(puzzle: Puzzle) -> bool:
    by_fours = puzzle.theme is Motif.FOURS and puzzle.aim is Aim.WIN and bool(made(puzzle))
    return by_fours and not makes_a_four_three(puzzle)


PLAN = Plan(
    {
        "gap": wins_or_blocks,
        "open-three": uses_an_open_three,
        "four-three": makes_a_four_three,
        "fours": runs_on_fours,
    },
    [
        Batch("11x11", PRESETS["11x11"], (5, 10, 18, 18, 13), (3, 4, 8, 6)),
        Batch("15x15", Rules(15, 15, 5), (3, 8, 16, 16, 12), (2, 4, 8, 6)),
    ],
)
