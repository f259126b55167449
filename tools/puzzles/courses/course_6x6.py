"""The puzzles of four in a row on 6×6."""

from tictac_desktop.ai.coach.results import Puzzle
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.threats import finishing_squares
from tools.puzzles.ideas import wins_at_once, wins_or_blocks
from tools.puzzles.plan import Batch, Plan
from tools.puzzles.shapes import makes_a_fork, makes_a_four_three, opens_both_ends


def faces_a_threat(puzzle: Puzzle) -> bool:
    position = puzzle.position
    return wins_or_blocks(puzzle) and bool(finishing_squares(position, 1 - position.to_move))


def crosses_two_lines(puzzle: Puzzle) -> bool:
    """The answer adds to two lines: both are threats, or one is and the other has open ends."""
    return (makes_a_fork(puzzle) and not opens_both_ends(puzzle)) or makes_a_four_three(puzzle)


PLAN = Plan(
    {
        "threats": faces_a_threat,
        "runs": wins_at_once,
        "open-ends": opens_both_ends,
        "cross": crosses_two_lines,
    },
    [
        Batch("6x6", PRESETS["6x6"], (6, 15, 18, 18, 12, 6), (4, 8, 12, 8)),
        Batch("6x6", PRESETS["6x6"], (4,), idea=faces_a_threat),
    ],
)
