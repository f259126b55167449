import subprocess
import sys
from itertools import pairwise, product

import pytest
from hypothesis import given

from tests import strategies
from tests.kinds import toy
from tictac_desktop.ai import LEVELS, borrowed_from, choose_move, even_rung, ladder, rung_of
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.ratings import level_ratings
from tictac_desktop.engine import PRESETS, Position, Rules

SMALLEST = PRESETS["3x3"]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_preset_has_its_own_ladder_which_climbs_to_master(rules):
    rungs = ladder(rules)
    assert borrowed_from(rules) is None
    assert [rung.level for rung in rungs if rung.stars == 3] == list(LEVELS)
    assert rungs[0].rating > 0
    assert rungs[-1].skill == MASTER
    for low, high in pairwise(rungs):
        assert (low.level, low.stars) < (high.level, high.stars)
        assert low.skill < high.skill
        assert 0 < high.rating - low.rating < 164  # A score of 72%.


@pytest.mark.parametrize("game", ["6x6", "11x11", "15x15", "line-choice"])
def test_the_larger_games_have_a_dozen_rungs_and_3x3_has_fewer(game):
    assert len(ladder(SMALLEST)) < 12 <= len(ladder(PRESETS[game]))


@pytest.mark.parametrize(
    ("rules", "preset"),
    [
        (Rules(4, 4, 3), "3x3"),
        (Rules(8, 7, 4), "6x6"),
        (Rules(9, 9, 5), "11x11"),
        (Rules(19, 19, 6), "15x15"),
        (Rules(15, 15, 5, variant="renju"), "15x15"),
        (Rules(6, 6, 3, line_choice=True), "line-choice"),
        (Rules(6, 6, 4, players=3), "line-choice-3"),
    ],
    ids=str,
)
def test_other_rules_borrow_the_nearest_ladder(rules, preset):
    assert borrowed_from(rules) == preset
    assert level_ratings(rules) == level_ratings(PRESETS[preset])


def test_a_kind_that_brings_only_its_rules_borrows_a_ladder_and_plays_it(monkeypatch):
    toy.add(toy.Avoid(), monkeypatch.setitem)
    start = Position(Rules(3, 3, 3, kind=toy.Avoid.id))
    assert borrowed_from(start.rules) == "3x3"
    for rung in ladder(start.rules):
        assert choose_move(start, rung.level, 0.01, stars=rung.stars) in start.legal_moves()


@given(strategies.rules(max_side=26))
def test_any_level_and_stars_have_a_rung_of_that_level(rules):
    for level, stars in product(LEVELS, (1, 2, 3)):
        own = {rung.stars: rung for rung in ladder(rules) if rung.level == level}
        assert rung_of(rules, level, stars) == own.get(stars, own[min(own)])
    assert level_ratings(rules) == tuple(rung_of(rules, level).rating for level in LEVELS)


@pytest.mark.parametrize(
    ("rules", "drawn"),
    [
        (SMALLEST, True),
        (Rules(4, 5, 4), True),
        (Rules(4, 3, 3), False),
        (Rules(3, 3, 3, players=3), False),
        (Rules(3, 3, 3, line_choice=True), False),
        (PRESETS["6x6"], False),
    ],
    ids=str,
)
def test_only_master_in_a_drawn_game_is_unbeatable(rules, drawn):
    *lower, top = ladder(rules)
    assert top.unbeatable is drawn
    assert not any(rung.unbeatable for rung in lower)


def test_the_even_rung_is_the_nearest_and_of_two_the_easier():
    first, second, *_, top = ladder(SMALLEST)
    between = (first.rating + second.rating) / 2
    chosen = [even_rung(SMALLEST, rating) for rating in (-50, between, between + 1, 9000)]
    assert chosen == [first, first, second, top]


@pytest.mark.parametrize("stars", [0, 4, 2.0, True, None])
def test_bad_stars_are_refused(stars):
    with pytest.raises(ValueError, match="stars must be a whole number from 1 to 3"):
        choose_move(Position(SMALLEST), 3, stars=stars)


def test_reading_a_ladder_loads_no_search():
    script = (
        "import sys; from tictac_desktop import ai, engine;"
        "ai.ladder(engine.Rules(9, 9, 5)); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "ai.ratings" in modules
    assert not any(f"ai.{part}" in modules for part in ("searches", "kinds", "interface"))
