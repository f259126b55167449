"""The puzzles of Line choice."""

from collections.abc import Sequence
from functools import partial

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Move, Rules
from tictac_desktop.engine.threats import safe_lines
from tools import line_choice_thumb as thumb
from tools.puzzles.ideas import stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, Plan

_COUNTABLE = 5  # Empty squares.


def follows(rules: Sequence[thumb.Rule], puzzle: Puzzle) -> bool:
    """One of `rules` narrows the careful moves down, and the answer is among those it leaves."""
    position = puzzle.position
    moves: Sequence[Move] = (
        safe_lines(position, position.to_move) if position.choosing else position.legal_moves()
    )
    likings = ({move: rule(position, move) for move in moves} for rule in rules)
    return not wins_at_once(puzzle) and any(
        liking.get(puzzle.answer) == max(liking.values()) > min(liking.values())
        for liking in likings
    )


def can_be_counted(puzzle: Puzzle) -> bool:
    """The learner is to give a line, and the rival's safe lines have only a few squares left."""
    position = puzzle.position
    lines = safe_lines(position, position.to_place)
    left = {square for line in lines for square in position.empty_squares(line)}
    return puzzle.aim is Aim.WIN and position.choosing and 0 < len(left) <= _COUNTABLE


PLAN = Plan(
    {
        "line-choice": wins_at_once,
        "safe": stops_a_win,
        "count": can_be_counted,
        "bar": partial(follows, [thumb.make_threats]),
        "where": partial(follows, [thumb.keep_a_safe_line, thumb.block, thumb.keep_to_the_middle]),
        "guard": partial(follows, [thumb.guard_your_threats]),
        "quiet": partial(follows, [thumb.give_no_threat]),
    },
    [
        Batch("line-3x3", Rules(3, 3, 3, line_choice=True), (2, 3, 3), (2, 2)),
        Batch("line-4x4", Rules(4, 4, 3, line_choice=True), (4, 8, 8, 8, 6), (4, 5, 5)),
        Batch("line-5x5", PRESETS["line-choice"], (4, 10, 12, 10, 7, 4), (4, 7, 7, 4)),
    ],
)
