import itertools
import subprocess
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import positions
from tictac_desktop.ai import (
    LEVELS,
    Solution,
    assess,
    best_line,
    choose_move,
    is_compiled,
    review_game,
    solve,
)
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.interface import prepare
from tictac_desktop.engine import PRESETS, Position, Rules, Square

START = Position(PRESETS["line-choice"])
WON = Position.after(PRESETS["3x3"], ["a1", "b1", "a2", "b2", "a3"])
LARGE = [Rules(26, 26, 5, players, choice) for players in (2, 3) for choice in (False, True)]


def stop_after(polls):
    count = itertools.count()
    return lambda: next(count) >= polls


@given(positions(), st.sampled_from(LEVELS), st.sampled_from([0, 0.005]))
def test_every_level_plays_a_legal_move_under_any_rules(position, level, seconds):
    if position.outcome is None:
        assert choose_move(position, level, seconds, seed=1) in position.legal_moves()


@pytest.mark.parametrize("rules", LARGE, ids=str)
def test_a_stop_ends_an_hours_thought(rules):
    position = Position(rules).play("m13")
    assert choose_move(position, 6, 3600, stop=stop_after(5)) in position.legal_moves()
    if rules.players == 2:
        assert solve(position, 3600, stop=stop_after(5)) is None
        move, estimate = assess(position, 3600, stop=stop_after(5))
        assert move in position.legal_moves()
        assert -1 < estimate < 1


@pytest.mark.skipif(not is_compiled(), reason="plain Python takes longer to set a board up")
@pytest.mark.parametrize("rules", [*PRESETS.values(), *LARGE], ids=str)
def test_every_level_keeps_to_a_hundredth_of_a_second(rules):
    prepare(rules)
    empty = Position(rules)
    position = empty.play("b1" if empty.refusal(Square(1, 1)) else "b2")
    for level in LEVELS:
        # The processor's time, unlike the wall's, is not stretched by a busy machine.
        start = time.thread_time()
        choose_move(position, level, 0.01, seed=1)
        assert time.thread_time() - start < 0.03, level


@pytest.mark.parametrize("level", [0, 7, 2.0, "3", True, None])
def test_a_bad_level_is_refused(level):
    with pytest.raises(ValueError, match="level must be a whole number from 1 to 6"):
        choose_move(START, level)


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1", None, True])
@pytest.mark.parametrize("function", [choose_move, solve, assess, best_line, review_game])
def test_a_bad_time_is_refused(function, seconds):
    with pytest.raises(ValueError, match="seconds must be"):
        function(START, seconds=seconds)


@pytest.mark.parametrize("function", [choose_move, assess])
def test_a_finished_game_has_no_move(function):
    with pytest.raises(ValueError, match="the game is over"):
        function(WON, seconds=1)


def test_a_finished_game_is_its_own_solution():
    assert solve(WON) == Solution(0, 5)


@pytest.mark.parametrize("function", [solve, assess])
def test_three_players_have_no_best_play(function):
    with pytest.raises(ValueError, match="needs a two-player game"):
        function(Position(PRESETS["line-choice-3"]), 1)


@pytest.mark.parametrize(
    ("names", "heavy"),
    [
        ("*", ("ai.searches", "ai.core.grid", "ai.core.meter")),
        ("choose_move, solve, even_start", ("ai.searches", "ai.coach", "ai.core.meter")),
    ],
)
def test_importing_the_package_loads_no_search(names, heavy):
    script = f"import sys; from tictac_desktop.ai import {names}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tictac_desktop.ai.interface" in modules
    assert not [name for name in modules if name.endswith(heavy)]


def test_a_budget_stays_expired_and_ends_its_shares():
    answers = iter([False, True])
    budget = Budget(3600, lambda: next(answers))
    share = budget.share(0.5)
    assert share.expired()
    assert budget.expired()
    assert budget.remaining() == 0


def test_a_share_is_a_part_of_what_is_left():
    assert 800 < Budget(3600).share(0.25).remaining() <= 900
