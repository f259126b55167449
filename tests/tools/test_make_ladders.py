import math
import random
from itertools import pairwise

import pytest

from tictac_desktop.ai.ratings import Rung
from tictac_desktop.engine import PRESETS, Position
from tools.ladders.bouts import Bout, Bouts
from tools.ladders.fitting import CHILD, CHILD_RATING, CHILD_SCORE, expected, fit, floor_of, space
from tools.ladders.making import SKILLS, Plan, check, make, refine
from tools.make_ladders import main
from tools.match_players import child

RULES = PRESETS["3x3"]
UNEVEN = [0.013, 0.09, 0.205, 0.31, 0.47, 0.555, 0.69, 0.82]


def test_a_resumed_bout_adds_only_the_games_that_are_missing(tmp_path):
    whole = Bouts(RULES, tmp_path / "whole", "a").play(0.2, CHILD, 60)
    Bouts(RULES, tmp_path / "cut", "a").play(0.2, CHILD, 30)
    resumed = Bouts(RULES, tmp_path / "cut", "a")
    assert [bout.games for bout in resumed.played()] == [30]
    assert resumed.play(0.2, CHILD, 60)[:4] == whole[:4]
    assert Bouts(RULES, tmp_path / "cut", "b").played() == []


@pytest.mark.parametrize("players", [2, 3])
def test_the_fit_finds_the_ratings_that_gave_the_results(players):
    true = {skill: 500 + 1500 * skill for skill in SKILLS} | {CHILD: CHILD_RATING}
    pairs = [*pairwise(SKILLS), (CHILD, SKILLS[3])]
    bouts = [Bout(a, b, 9000, 9000 * expected(true[a] - true[b], players)) for a, b in pairs]
    found = fit(bouts, players)
    assert {who: found[who] for who in true} == pytest.approx(true, abs=1)


def test_the_curve_goes_through_any_skills_and_leads_to_a_master_who_has_not_played():
    bouts = [Bout(b, a, 9000, 9000 * expected(2000 * (b - a), 2)) for a, b in pairwise(UNEVEN)]
    bouts.append(Bout(CHILD, UNEVEN[0], 9000, 4500))
    assert fit(bouts, 2)[1] == pytest.approx(CHILD_RATING + 2000 * (1 - UNEVEN[0]), abs=3)
    even = fit([*bouts, Bout(1.0, UNEVEN[-1], 9000, 4500)], 2)
    assert even[1] == pytest.approx(CHILD_RATING + 2000 * (UNEVEN[-1] - UNEVEN[0]), abs=3)
    assert max(skill for skill in even if skill not in (CHILD, 1)) == 0.82


def test_two_games_of_masters_do_not_outweigh_the_curve():
    bouts = [Bout(b, a, 9000, 9000 * expected(2000 * (b - a), 2)) for a, b in pairwise(SKILLS[:-1])]
    bouts += [Bout(CHILD, 0.0, 9000, 4500), Bout(1.0, SKILLS[-2], 2, 2)]
    found = fit(bouts, 2)
    assert 80 < found[1] - found[SKILLS[-2]] < 130


def test_a_bout_that_is_out_of_time_ends_with_its_round(tmp_path):
    bouts = Bouts(PRESETS["line-choice-3"], tmp_path / "journal", "a")
    bout = bouts.play(0.2, 0.1, 600, seconds=1e-9)
    assert (bout.games % 6, bout.games < 600) == (0, True)
    assert bouts.play(0.2, 0.1, 600, seconds=1e-9) == bout


def test_refining_mends_a_wrong_rating_and_plays_every_rung(tmp_path):
    bouts = Bouts(RULES, tmp_path / "journal", "a")
    wrong = [Rung(1, 3, 540, 0.0), Rung(2, 3, 560, 0.3), Rung(6, 3, 600, 1.0)]
    rungs = refine(bouts, wrong, Plan(90, math.inf))
    assert max(rung.rating for rung in rungs if rung.skill <= 0.3) > 650
    assert {bout.one for bout in bouts.played()} == {CHILD, 0.3, 1.0}


def test_a_wrong_rating_does_not_move_the_lowest_rung(tmp_path):
    def floor(rating):
        rungs = [Rung(1, 3, rating, 0.05), Rung(2, 3, 900, 0.3)]
        bouts = Bouts(PRESETS["6x6"], tmp_path / "journal", "a")
        return refine(bouts, rungs, Plan(15, math.inf))[0].skill

    assert floor(850) == floor(300) > 0


def test_a_lead_of_400_is_odds_of_ten_to_one():
    assert expected(400, 2) == pytest.approx(10 / 11)
    assert expected(400, 3) == pytest.approx((10 / 12 + 20 / 21) / 2)


@pytest.mark.parametrize(("span", "count"), [(100, 6), (600, 10), (3400, 18)])
def test_rungs_are_as_many_as_can_be_told_apart_and_evenly_spaced(span, count):
    rungs = space({skill: 500 + span * skill**2 for skill in SKILLS}, floor=0)
    assert len(rungs) == count
    for step, rung in enumerate(rungs):
        assert rung.rating == round(500 + span * step / (count - 1))
        assert rung.skill**2 == pytest.approx(step / (count - 1), abs=0.002)


def test_a_ceiling_widens_only_the_last_gap():
    rungs = space({skill: 500 + 2000 * skill for skill in SKILLS}, floor=0, ceiling=0.8)
    assert [rung.rating for rung in rungs] == [*range(500, 2101, 100), 2500]
    assert [rung.skill for rung in rungs[-2:]] == [0.8, 1]


def test_the_floor_is_where_the_childs_score_falls_too_low():
    bouts = [Bout(CHILD, 0.0, 1, CHILD_SCORE + 0.1), Bout(CHILD, 0.2, 1, CHILD_SCORE - 0.1)]
    assert floor_of(bouts) == pytest.approx(0.1)


def test_a_ladder_is_made_from_real_games(tmp_path):
    rungs = make(Bouts(RULES, tmp_path / "journal", "a"), Plan(2, math.inf))
    assert rungs[0].rating < CHILD_RATING < rungs[-1].rating


def test_a_one_sided_bout_is_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.ladders.making.SKILLS", SKILLS[:8])
    bouts = Bouts(RULES, tmp_path / "journal", "a")
    make(bouts, Plan(24, math.inf))
    games = {(bout.one, bout.other): bout.games for bout in bouts.played()}
    assert (games["simple", 0], games[SKILLS[7], SKILLS[6]], games[CHILD, 0]) == (18, 24, 24)


def test_the_check_shows_up_a_wrong_rating(tmp_path):
    def error(rating):
        rungs = [Rung(1, 3, 500, 0.0), Rung(2, 3, rating, 0.4)]
        report = check(Bouts(RULES, tmp_path / "journal", "a"), rungs, Plan(30, math.inf))
        return float(report.split("Mean error: ")[1].split()[0])

    assert error(900) < 6 < 25 < error(520)


@pytest.mark.parametrize(
    "arguments",
    [
        ["chess"],
        ["3x3", "--games=0"],
        ["--seconds=0"],
        ["--check", "--refine"],
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


@pytest.mark.parametrize(
    ("game", "moves", "wanted", "least", "most"),
    [
        ("6x6", "a1 a6 b1 b6 c1 c6", "d1", 200, 200),
        ("6x6", "a1 f4 b1 f6 c1", "d1", 105, 135),
        ("line-choice", "a1 e e5 b b1 5 a5", "c 1", 5, 30),
    ],
    ids=["wins", "blocks", "gives an unsafe line"],
)
def test_the_child_takes_a_win_and_sees_six_threats_in_ten(game, moves, wanted, least, most):
    position, rng = Position.after(PRESETS[game], moves.split()), random.Random(1)
    assert least <= sum(str(child(position, rng)) in wanted.split() for _ in range(200)) <= most
