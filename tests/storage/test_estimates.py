import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictac_desktop.storage.history.estimates import Estimate


def course(games, trust=1):
    """The estimates before and after each of `games`, which are a rival's rating and a score."""
    estimates = [Estimate.newcomer(1000, trust)]
    for rival, score in games:
        estimates.append(estimates[-1].after([Estimate(rival)], score))
    return estimates


@pytest.mark.parametrize(("trust", "odds"), [(1, 21), (0.5, 41), (4, 6)])
def test_the_start_counts_as_draws(trust, odds):
    last = course([(1000, 1)] * 10, trust)[-1]
    assert last.rating == pytest.approx(1000 + 400 * math.log10(odds), abs=0.1)


@given(st.lists(st.tuples(st.integers(400, 3100), st.sampled_from([0, 0.5, 1])), max_size=8))
def test_results_that_contradict_each_other_still_give_a_rating_near_the_rivals(games):
    for repeats in 1, 6:
        assert all(-600 < each.rating < 4100 for each in course(games * repeats))


def test_the_end_of_placing_brings_no_jump():
    steps = [b.rating - a.rating for a, b in pairwise(course([(1400, 1), (1400, 0)] * 25))]
    assert all(7 < abs(step) < 12 for step in steps[35:])


def test_a_player_who_improves_after_many_games_is_followed():
    before, after = [(1000, 1), (1000, 0)] * 200, [(1300, 1), (1300, 0)] * 50
    assert course(before + after)[-1].rating == pytest.approx(1300, abs=30)
