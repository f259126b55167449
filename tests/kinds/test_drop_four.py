"""Drop four's boards, threats and endings, against what playing the moves shows."""

import math
import random
from functools import cache

from tests.forms import short_and_long
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches import drop_four
from tictac_desktop.engine import PRESETS, Position, Square
from tictac_desktop.engine.causes import Cause
from tictac_desktop.engine.kinds.drop_four import DropCause
from tictac_desktop.engine.threats import anyone_can_win, finishing_squares, losing_lines, why_ended

RULES = PRESETS["drop-four"]


def after(columns):
    return Position.after(RULES, columns)


@cache
def game(seed):
    """Every position of a game between two weak robots."""
    rng, positions = random.Random(seed), [Position(RULES)]
    while positions[-1].outcome is None:
        move = drop_four.choose(positions[-1], 0.2 + seed % 4 / 15, Budget(math.inf), rng)
        positions.append(positions[-1].play(move))
    return positions


def wins(position):
    ends = ((move, position.play(move).outcome) for move in position.legal_moves())
    return {move for move, end in ends if end and end.runs}


def safe(position):
    return {move for move in position.legal_moves() if not wins(position.play(move))}


def on_top(square):
    return Square(square.column, square.row + 1)


@short_and_long("marks", 5, 8)
def test_the_counts_of_distinct_boards(marks):
    level = [Position(RULES)]
    for count in (7, 49, 238, 1120, 4263, 16422, 54859, 184275)[:marks]:
        played = (each.play(move) for each in level for move in each.legal_moves())
        level = {each.cells: each for each in played}.values()
        assert len(level) == count


def test_a_threat_counts_before_it_can_be_reached():
    assert [*map(str, finishing_squares(after("cdceegd"), 0))] == ["b2", "f2"]


def test_a_column_loses_if_the_rival_wins_on_top():
    warned = 0
    for position in (each for seed in range(6) for each in game(seed)):
        moves = position.legal_moves()
        urgent = wins(position) or any(wins(position.play(m)) - {on_top(m)} for m in moves)
        under = [] if urgent else [m for m in moves if wins(position.play(m))]
        assert [line.index for line in losing_lines(position)] == sorted(m.column for m in under)
        warned += bool(under)
    assert warned


def test_a_game_with_no_room_for_four_is_known_to_be_drawn():
    columns = "aaaaaabbbbbbcccccceddddddeeeeeffffff"
    assert [anyone_can_win(after(columns[:marks])) for marks in (24, 36)] == [True, False]


def test_why_a_game_was_won_is_true():
    told = set()
    for *_, earlier, before, end in map(game, range(40)):
        why, last = why_ended(end), before.last_move
        told.add(why.cause)
        match why.cause:
            case Cause.MISSED_BLOCK:
                (block,) = why.instead
                assert block in wins(before)
                assert block in safe(earlier)
            case Cause.FORK:
                assert not safe(earlier) - wins(earlier)
                assert len(set(why.squares) & set(earlier.legal_moves())) > 1
            case DropCause.STACKED:
                lower, upper = why.squares[:2]
                assert upper == on_top(lower)
                assert upper in wins(earlier.play(lower))
                assert not safe(earlier) - wins(earlier)
            case DropCause.DROPPED_UNDER:
                assert (end.last_move,) == why.squares == (on_top(last),)
                assert set(why.instead) == safe(earlier) != set()
            case DropCause.NO_SAFE_COLUMN:
                assert all(wins(earlier.play(m)) == {on_top(m)} for m in earlier.legal_moves())
    assert told >= {Cause.MISSED_BLOCK, Cause.FORK, *DropCause}
