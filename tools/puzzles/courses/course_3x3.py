"""The puzzles of 3×3."""

from tictac_desktop.engine import PRESETS
from tools.puzzles.ideas import stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, Plan
from tools.puzzles.shapes import makes_a_fork, stops_a_fork

PLAN = Plan(
    {"turns": wins_at_once, "block": stops_a_win, "fork": makes_a_fork, "stop-fork": stops_a_fork},
    [
        Batch("3x3", PRESETS["3x3"], (6, 6, 6), (6,)),
        Batch("3x3", PRESETS["3x3"], defences=(0, 6), idea=stops_a_fork, most_defences=3),
    ],
)
