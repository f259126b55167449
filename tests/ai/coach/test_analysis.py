import pytest

from tests.ai.coach import oracle
from tests.ai.coach.values import analyse
from tictac_desktop.ai import is_compiled
from tictac_desktop.ai.coach.analysis import rank_moves
from tictac_desktop.ai.coach.hints import hint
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


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES, ids=str)
def test_the_best_moves_come_in_order_each_with_its_best_play(rules):
    for position in oracle.endings(rules, 2):
        *_, analysis = rank_moves(position, count=3)
        merits = [each.value.merit for each in analysis.best]
        assert 0 < len(merits) <= 3
        assert merits == sorted(merits, reverse=True)
        assert oracle.best_end(position.play(analysis.best[0].move)) == oracle.best_end(position)
        assert analysis.values[hint(position).move] == analysis.best[0].value
        for each in analysis.best:
            assert each.line[0] == each.move
            assert oracle.end_of(position, each.line) == oracle.best_end(position.play(each.move))


@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
def test_against_a_three_the_blocks_lead_until_it_is_stopped():
    position, answers = oracle.play(Rules(15, 15, 5), "h8 h9 i8 i9 j8"), []
    for analysis in rank_moves(position, count=2, stop=lambda: len(answers) >= 3):
        answers.append(analysis)
    assert len(answers) >= 3
    assert {str(each.move) for each in answers[2].best} == {"g8", "k8"}
    for each in answers[2].best:
        assert oracle.continued(position, each.line).marks > position.marks + 1


def test_a_proved_loss_ranks_below_any_move_that_is_not_proved():
    assert Value(True, -1, 9).merit < Value(False, -0.99, within=2).merit < Value(False, -0.9).merit


@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
def test_far_moves_are_not_listed_and_look_no_better_than_near_ones():
    position = oracle.play(Rules(15, 15, 5), "d4 d5 g5 g4 f6 e7 h6")
    for analysis in rank_moves(position, seconds=2):
        scores = [each.value.score for each in analysis.best]
        assert len(scores) == 3
        assert scores == sorted(scores, reverse=True)
        assert all(each.move.row < 9 and each.move.column < 10 for each in analysis.best)
        assert analysis.values[parse_move("g15")].score <= max(scores[-1], -0.99)
