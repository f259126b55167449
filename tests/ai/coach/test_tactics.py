import pytest
from hypothesis import given

from tests.ai.coach import oracle
from tests.ai.coach.bounded import wins_within
from tests.strategies import positions
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import PRESETS, Position, Rules
from tictac_desktop.engine.symmetry import alike_moves, pattern, symmetries
from tictac_desktop.engine.threats import finishing_squares


@given(positions())
def test_finishing_squares_are_those_of_a_plain_count(position):
    for player in range(position.rules.players):
        assert set(finishing_squares(position, player)) == oracle.finishing(position, player)


@given(positions())
def test_every_legal_move_is_ranked_once(position):
    if position.outcome is None:
        ranked = ai_of(position.rules).likeliest_first(position)
        assert sorted(ranked, key=str) == sorted(position.legal_moves(), key=str)


@given(positions(max_side=5))
def test_the_image_of_a_game_is_a_game_with_the_same_pattern(position):
    for symmetry in symmetries(position.rules):
        image = Position.after(position.rules, map(symmetry.move, position.moves))
        assert pattern(image) == pattern(position)
        rules = position.rules
        assert symmetry.indices() == [rules.index(symmetry.square(s)) for s in rules.squares()]


def test_the_first_moves_of_3x3_are_of_three_kinds():
    position = Position(PRESETS["3x3"])
    groups = alike_moves(position, position.legal_moves())
    assert {str(move): len(group) for move, group in groups.items()} == {"a1": 4, "b1": 4, "b2": 1}


@pytest.mark.parametrize("rules", [Rules(3, 3, 3), Rules(4, 3, 3), Rules(4, 4, 3)], ids=str)
def test_the_bounded_search_agrees_with_a_full_one(rules):
    for position in oracle.endings(rules, 6, most_empty=8):
        for player in 0, 1:
            score, needed = oracle.worth(position, player)
            for moves in range(6):
                expected = score == 1 and needed <= moves
                assert wins_within(position, player, moves, Budget(60)) is expected, position


def test_the_bounded_search_claims_nothing_when_out_of_time():
    position = oracle.play(PRESETS["11x11"], "f6 a1 g6 a3")
    assert wins_within(position, 0, 5, Budget(0)) is None
