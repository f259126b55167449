import pytest

from tests.ai.coach import oracle
from tictac_desktop.ai.coach.analysis import analyse
from tictac_desktop.ai.coach.results import Value
from tictac_desktop.engine import PRESETS, Position, Rules, parse_move


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES, ids=str)
def test_a_small_game_ends_with_the_true_value_of_every_move(rules):
    for position in oracle.endings(rules, 2):
        *_, values = analyse(position, seconds=60)
        assert values == {
            move: Value(True, *oracle.worth(position.play(move), position.to_move, position))
            for move in position.legal_moves()
        }


def test_every_answer_covers_every_move_and_keeps_estimates_apart_from_proofs():
    position = oracle.play(Rules(26, 26, 5), "m13 n14 m14")
    answers = list(analyse(position, seconds=0.1))
    assert answers
    for values in answers:
        assert set(values) == set(position.legal_moves())
        assert all(not value.proved and -1 < value.score < 1 for value in values.values())


def test_all_but_the_block_are_proved_to_lose_at_once():
    position = oracle.play(PRESETS["11x11"], "a3 f6 b3 f4 d3 f2 c3")
    block = parse_move("e3")
    for values in analyse(position, seconds=60):
        others = {value for move, value in values.items() if move != block}
        if all(value.proved for value in others):
            break
    assert others == {Value(True, -1, 1)}
    assert values[block].score > -1


def test_a_stopped_analysis_gives_its_first_answer_and_ends():
    position = Position(PRESETS["11x11"])
    (values,) = analyse(position, seconds=600, stop=lambda: True)
    assert len(values) == 121


def test_a_finished_game_has_no_moves_to_value():
    assert list(analyse(oracle.play(PRESETS["3x3"], "a1 b1 a2 b2 a3"))) == [{}]


def test_three_players_are_refused():
    with pytest.raises(ValueError, match="two-player"):
        next(analyse(Position(PRESETS["line-choice-3"])))
