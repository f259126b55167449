"""The puzzles of Line choice."""

import random
from collections.abc import Sequence
from functools import partial

from tictac_desktop.ai.coach.results import Aim, Puzzle
from tictac_desktop.engine import PRESETS, Move, Position, Rules, Square
from tictac_desktop.engine.threats import finishing_squares, rivals, safe_lines
from tools import line_choice_thumb as thumb
from tools.puzzles.ideas import stops_a_win, wins_at_once
from tools.puzzles.plan import Batch, Plan

_COUNTABLE = 5  # Empty squares.
_USUAL, _THREE = PRESETS["line-choice"], PRESETS["line-choice-3"]
_SMALL = Rules(4, 4, 3, line_choice=True)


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


def punishes_a_corner(puzzle: Puzzle) -> bool:
    """The rival began in a corner, and one of the learner's first marks wins, near the middle."""
    position = puzzle.position
    early = position.rules.columns > 3 and position.marks <= position.rules.columns + 2
    if not early or puzzle.aim is not Aim.WIN or position.to_move == 0:
        return False
    return position.moves[0] in _corners(position) and follows([thumb.keep_to_the_middle], puzzle)


def binds_one_rival(puzzle: Puzzle) -> bool:
    """Among three, a line is safe for X to give even though the triangle would win in it."""
    position = puzzle.position
    if position.rules != _THREE or position.to_move != 0 or not position.choosing:
        return False
    theirs = finishing_squares(position, rivals(position)[1])
    return any(at in line for at in theirs for line in safe_lines(position, position.to_move))


def _corners(position: Position) -> list[Square]:
    ends = (0, position.rules.columns - 1)
    return [Square(column, row) for column in ends for row in ends]


def _cornered(position: Position, rng: random.Random) -> Move:
    """X begins in a corner, and O has taken the course."""
    if not position.marks:
        return rng.choice(_corners(position))
    return thumb.choose(position, thumb.COURSE if position.to_move else (), rng)


def _threatening(position: Position, rng: random.Random) -> Move:
    return thumb.choose(position, [thumb.make_threats], rng)


_OPENING = Batch("line-5x5", _USUAL, idea=punishes_a_corner, player=_cornered, most_marks=8)
PLAN = Plan(
    {
        "three-players": binds_one_rival,
        "opening": punishes_a_corner,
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
        Batch("line-4x4", _SMALL, (4, 8, 8, 8, 6), (4, 5, 5)),
        Batch("line-5x5", _USUAL, (4, 10, 12, 10, 7, 4), (4, 7, 7, 4)),
        _OPENING._replace(name="line-4x4", rules=_SMALL, wins=(0, 0, 3, 2), most_marks=6),
        _OPENING._replace(wins=(0, 0, 1, 2)),
        Batch("line-three", _THREE, (), (7,), binds_one_rival, _threatening, 20, most_defences=4),
    ],
)
