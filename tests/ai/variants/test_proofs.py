"""What is proved under each variant, against trying every move."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from tests.ai.searches.classic.reference import ample
from tests.ai.variants.referee import (
    OVERLINE,
    TRAP,
    VARIANTS,
    five,
    forces_win,
    late,
    minimax,
    set_up,
    skirmish,
    under,
)
from tests.forms import short_and_long
from tictac_desktop.ai import Solution, best_line, choose_move, solve
from tictac_desktop.ai.searches.classic import wins_within
from tictac_desktop.engine import Position


def solved(position):
    """As `minimax` gives it."""
    solution = solve(position, 600)
    return replace(solution, marks=None) if solution.winner is None else solution


def assert_perfect(position):
    known = {}
    truth = minimax(position, known)
    assert solved(position) == truth, position
    assert minimax(position.play(choose_move(position, 6, 600, 1)), known) == truth, position
    end = Position.after(position.rules, best_line(position, 600), position.setup)
    assert end.outcome is not None, position
    assert minimax(end) == truth, position


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("winner", [0, 1, None])
@short_and_long("count", 2, 5)
def test_late_positions_are_solved_and_played_perfectly(variant, winner, count):
    rng = random.Random(2)
    positions = (late(five(variant, 9, 8), rng.randint(4, 7), rng) for _ in range(1000))
    # Most are drawn, so the solver picks them, and the referee then says whether it was right.
    picked = list(islice((each for each in positions if solved(each).winner == winner), count))
    assert len(picked) == count
    for position in picked:
        assert_perfect(position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_short_wins_on_an_open_board(variant):
    rng, answers = random.Random(3), set()
    for _ in range(8):
        position = skirmish(five(variant, 8, 8), rng)
        mover = position.to_move
        for player, moves in (mover, 2), (1 - mover, 2), (mover, 3):
            truth = forces_win(position, player, moves)
            answers.add(truth)
            assert wins_within(position, player, moves, ample()) == truth, (position, player, moves)
    assert answers == {True, False}


def test_one_board_has_a_different_answer_under_each_variant():
    # Asked in turn, so that a table that outlived its variant would show.
    for variant, wins in [("freestyle", True), ("exact", False), ("renju", False)] * 2:
        assert wins_within(under(variant, OVERLINE), 0, 1, ample()) is wins
    for variant, wins in [("freestyle", False), ("renju", True), ("exact", False)] * 2:
        assert wins_within(under(variant, TRAP), 1, 2, ample()) is wins


def test_o_wins_by_a_four_that_x_may_not_block():
    assert solve(TRAP, 600) == Solution(1, TRAP.marks + 3)
    assert solve(TRAP.play("g9"), 600) == Solution(1, TRAP.marks + 3)


def test_x_with_only_forbidden_squares_draws_even_against_a_four():
    crosses = "a1 b1 c1 e1 f1 a2 c2 f2 b3 c3 e3 a4 e4 f4 b5 c5 f5"
    noughts = "b2 d2 e2 a3 d3 f3 b4 c4 d4 a5 e5"
    position = set_up(five("renju", 6, 5), crosses, noughts, to_move=1)
    assert [str(square) for square in position.empty_squares()] == ["d1", "d5"]
    assert position.play("d5").outcome.winner is None
    assert solve(position, 600) == minimax(position) == Solution(None, None)
