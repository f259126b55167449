import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import strategies
from tests.ai.coach import oracle
from tictac_desktop.ai import even_start, starter_wins
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.symmetry import pattern
from tictac_desktop.engine.threats import finishing_squares, threats_made

UNTABLED = [Rules(15, 15, 5), Rules(26, 3, 26), Rules(7, 7, 3), Rules(8, 5, 3, 3, True)]


@given(strategies.rules(max_side=26), st.integers())
def test_any_rules_get_a_quiet_deal_of_whole_turns(rules, seed):
    deal = even_start(rules, seed)
    assert deal == even_start(rules, seed) == Position.after(rules, deal.moves)
    assert deal.marks in ([12] if rules == PRESETS["line-choice-3"] else [2, 3, 4])
    assert deal.outcome is None
    assert not deal.choosing
    assert not any(finishing_squares(deal, player) for player in range(rules.players))


@pytest.mark.parametrize("rules", UNTABLED, ids=str)
def test_without_a_table_consecutive_seeds_differ(rules):
    assert len({even_start(rules, seed).cells for seed in range(100, 124)}) == 24


@pytest.mark.parametrize("game", ["6x6", "11x11", "line-choice", "line-choice-3"])
def test_consecutive_seeds_give_deals_that_differ_even_under_symmetry(game):
    deals = [even_start(PRESETS[game], seed) for seed in range(7, 39)]
    assert len(set(map(pattern, deals))) == 32
    for deal in deals:
        assert not deal.choosing
        assert not any(finishing_squares(deal, player) for player in range(deal.rules.players))


def test_line_choice_for_three_is_dealt_a_third_of_the_board():
    assert {even_start(PRESETS["line-choice-3"], seed).marks for seed in range(32)} == {12}


def test_with_a_target_of_three_the_starter_has_no_fork():
    for deal in (even_start(Rules(7, 7, 3), seed) for seed in range(32)):
        assert all(len(threats_made(deal, square, 0)) < 2 for square in deal.empty_squares())


def test_the_deals_of_3x3_are_draws():
    deals = [even_start(PRESETS["3x3"], seed) for seed in range(32)]
    assert {oracle.best_end(deal) for deal in deals} == {(None, 9)}


@pytest.mark.parametrize(
    ("rules", "wins"),
    [
        (PRESETS["3x3"], False),
        (PRESETS["6x6"], True),
        (PRESETS["11x11"], False),
        (PRESETS["line-choice"], True),
        (PRESETS["line-choice-3"], False),
        (Rules(4, 3, 3), True),
        (Rules(3, 4, 3), True),
        (Rules(4, 4, 4), False),
        (Rules(26, 26, 3), True),
        (Rules(15, 15, 5), True),
        (Rules(6, 6, 4, players=3), False),
    ],
    ids=str,
)
def test_whether_the_starter_wins(rules, wins):
    assert starter_wins(rules) is wins


@pytest.mark.parametrize("seed", [None, 1.0, "1", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number"):
        even_start(PRESETS["6x6"], seed)


def test_dealing_loads_no_search():
    script = (
        "import sys; from tictac_desktop import ai, engine;"
        "[(ai.even_start(r), ai.starter_wins(r)) for r in engine.PRESETS.values()"
        " if r.has(engine.rules.Feature.EVEN_START)];"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "ai.deals" in modules
    assert "ai.core.meter" not in modules
