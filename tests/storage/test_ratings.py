import random
from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictac_desktop.ai.ratings import Rung, ladder, level_ratings, rung_of
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.players import Person, Player
from tictac_desktop.storage.history.ratings import NEWCOMER, Ratings
from tictac_desktop.storage.history.statistics import Played, Who
from tools.ladders.placing import placed

FOX, HARE, OWL = (Who(Player(Person(name, name))) for name in ("Fox", "Hare", "Owl"))
MASTER, RULES = Who(Player(level=6)), PRESETS["6x6"]
ANYONE = [FOX, HARE, OWL, Who(place=0), Who(Player(level=1)), Who(Player(level=1)), MASTER, MASTER]
TABLES = {count: list(permutations(ANYONE, count)) for count in (2, 3)}


def play(ratings, players, winners):
    ratings.add(Played(0, RULES, tuple(players), tuple(winners), rated=True))
    return [ratings.of(who).get(RULES) for who in players]


@st.composite
def results(draw):
    players = draw(st.sampled_from(TABLES[draw(st.integers(2, 3))]))
    seats = st.sampled_from(range(len(players)))
    return players, draw(st.sets(seats, max_size=len(players) - 1))


@given(st.lists(results(), min_size=10, max_size=40))
def test_a_loss_never_raises_a_rating_and_a_win_never_lowers_one(games):
    ratings = Ratings(rung_of)
    for players, winners in games:
        before = [ratings.of(who).get(RULES, NEWCOMER) for who in players]
        for seat, after in enumerate(play(ratings, players, winners)):
            if after is not None and winners:
                assert after >= before[seat] if seat in winners else after <= before[seat]


def test_losing_to_two_far_stronger_robots_lowers_a_rating_a_little():
    ratings = Ratings(lambda rules, *rung: Rung(*rung, 1600, 1))
    after = [play(ratings, (FOX, MASTER, MASTER), [1])[0] for _ in range(3)]
    assert NEWCOMER > after[0] > after[1] > after[2] > 950


@pytest.mark.parametrize(
    ("players", "odds", "lead"),
    [
        ((FOX, HARE), (10, 1), 400),
        ((FOX, HARE), (10**0.5, 1), 200),
        ((FOX, Who(Player(level=3))), (10, 1), 400),
        ((FOX, HARE, OWL), (10, 1, 3), 400),
    ],
)
@pytest.mark.one_case
def test_a_lead_of_400_is_odds_of_ten_to_one(players, odds, lead):
    ratings, rng, leads = Ratings(rung_of), random.Random(1), []
    for winner in rng.choices(range(len(players)), odds, k=10_000):
        first, second, *_ = play(ratings, players, [winner])
        leads.append(first - (second or level_ratings(RULES)[2]))
    assert fmean(leads[100:]) == pytest.approx(lead, rel=0.05)


def test_the_levels_are_worth_what_is_given_for_the_rules():
    ratings = Ratings(lambda rules, *rung: Rung(*rung, 700 if rules == RULES else 0, 1))
    after = [play(ratings, (FOX, MASTER), [])[0] for _ in range(150)]
    assert after[-1] == pytest.approx(700, abs=10)


@pytest.mark.parametrize(("game", "place"), [("6x6", 0), ("6x6", 6), ("6x6", -1), ("15x15", -1)])
@pytest.mark.one_case
def test_forty_games_place_most_players_within_a_hundred_points(game, place):
    strength = ladder(PRESETS[game])[place].rating
    curves = [placed(PRESETS[game], strength, seed) for seed in range(100)]
    assert sum(abs(curve[-1].rating - strength) <= 100 for curve in curves) >= 85
    assert all(curve[5].provisional and not curve[-1].provisional for curve in curves)


def test_the_order_of_the_first_results_does_not_matter():
    def after(winners):
        games = [Played(0, RULES, (FOX, MASTER), (winner,), rated=True) for winner in winners]
        return Ratings(rung_of, games).of(FOX)[RULES]

    assert after([0] * 30 + [1] * 10) == after([1] * 10 + [0] * 30) > ladder(RULES)[-1].rating + 150


def test_a_game_that_cannot_be_won_moves_no_rating():
    games = [Played(0, PRESETS["3x3"], (FOX, MASTER), (), rated=True)] * 20
    assert Ratings(rung_of, games).of(FOX) == {}


def test_nobody_is_rated_above_perfect_play_or_starts_near_it():
    small = PRESETS["3x3"]
    games = [Played(0, small, (FOX, Who(Player(level=5))), (0,), rated=True)] * 20
    curve, perfect = Ratings(rung_of, games).curves[small][FOX], ladder(small)[-1].rating
    assert curve[0].rating + 300 <= max(point.rating for point in curve) == perfect


def test_three_wins_over_the_weakest_robots_do_not_make_an_expert():
    small = PRESETS["3x3"]
    games = [Played(0, small, (FOX, Who(Player(level=n))), (0,), rated=True) for n in (1, 2, 3)]
    assert Ratings(rung_of, games).of(FOX)[small] < rung_of(small, 5).rating


def test_our_own_engine_is_master_and_no_other_is_rated():
    def after_beating(rival):
        return play(Ratings(rung_of), (FOX, rival), [0])[0]

    assert after_beating(Who(Player(engine="TicTac"))) == after_beating(MASTER) > NEWCOMER
    assert after_beating(Who(Player(engine="Other"))) is None


@pytest.mark.parametrize("players", [(FOX, Who()), (FOX, HARE, Who())])
@pytest.mark.parametrize("winners", [(), (0,), (1,)])
def test_a_game_with_a_guest_moves_no_rating(players, winners):
    assert set(play(Ratings(rung_of), players, winners)) == {None}
