import pytest

from tests.ai.coach import oracle
from tictac_desktop.ai import is_compiled, review_game
from tictac_desktop.ai.coach.faults import OVERSIGHTS
from tictac_desktop.ai.coach.results import Fault, Finding, Idea, Value
from tictac_desktop.ai.coach.retrying import Answer, Worth, judge_retry
from tictac_desktop.ai.kinds.line_choice_reasons import LineLapse
from tictac_desktop.engine import PRESETS, Rules, parse_move

needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


def is_true(answer, finding, position, move):
    player = finding.player
    score, marks = oracle.worth(position.play(move), player, position)
    best, least = oracle.worth(position.play(finding.better), player, position)
    match answer.worth:
        case Worth.BETTER_MOVE:
            return (score, marks) == (best, least)
        case Worth.AS_GOOD:
            return score == best or finding.kind in OVERSIGHTS
        case Worth.SAME_FAULT:
            return (score, marks) == oracle.worth(position.play(finding.played), player, position)
        case Worth.NO_WIN_NOW:
            return move not in oracle.wins_at_once(position) != []
        case Worth.LOSES:
            return (score, marks, answer.rival) == (-1, answer.moves, 1 - player)
        case Worth.LOSES_SOONER:
            return score == best == -1 and marks < least
        case Worth.LETS_WIN_GO:
            return score < best == 1
    return answer.worth is Worth.WINS_LATER and score == best == 1 and marks > least


@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(3, 3, 3, line_choice=True)], ids=str)
def test_every_move_as_good_is_accepted_and_every_refusal_is_true(rules):
    given = set()
    for seed in range(10):
        game = oracle.random_game(rules, seed, careful=0.3)
        for finding in review_game(game, 60):
            position = oracle.history(game)[finding.index]
            marked = oracle.best_end(position.play(finding.better))
            for move in position.legal_moves():
                answer = judge_retry(finding, position, move)
                assert is_true(answer, finding, position, move), (position, move, answer)
                if oracle.best_end(position.play(move)) == marked and move != finding.played:
                    assert answer.right, (position, move, answer)
                given.add(answer.worth)
    assert given >= {Worth.AS_GOOD, Worth.LOSES, Worth.LETS_WIN_GO, Worth.SAME_FAULT}


def answers(rules, moves, kind, played, better, tries, **more):
    position, pair = oracle.play(rules, moves), map(parse_move, (played, better))
    finding = Finding(len(position.moves), kind, position.to_move, *pair, **more)
    return [judge_retry(finding, position, parse_move(move)) for move in tries.split()]


@needs_speed
def test_without_a_proof_either_end_of_an_open_three_will_do_but_no_idle_move():
    values = {"before": Value(False, -0.2), "after": Value(True, -1.0, 2)}
    opening = "e6 f5 f6 f7 g6"
    found = answers(PRESETS["15x15"], opening, Fault.LOSING_MOVE, "a1", "d6", "h6 e9", **values)
    assert found == [Answer(Worth.AS_GOOD), Answer(Worth.LOSES, 0, 2)]


@needs_speed
def test_by_estimate_a_near_move_will_do_for_a_far_one_and_an_edge_will_not():
    values = {"before": Value(False, -0.3), "after": Value(False, -0.9)}
    found = answers(PRESETS["15x15"], "h8", Fault.DOUBTFUL, "a1", "g7", "h7 b9", **values)
    assert [each.worth for each in found] == [Worth.AS_GOOD, Worth.LOOKS_WEAKER]


@needs_speed
def test_where_time_was_the_fault_time_counts():
    rules, won = PRESETS["6x6"], {"before": Value(True, 1.0, 2), "after": Value(True, 1.0, 4)}
    found = answers(rules, "c3 a1 d3 a6", Fault.SLOWER_WIN, "c4", "e3", "b3 d4", **won)
    assert [each.worth for each in found] == [Worth.AS_GOOD, Worth.WINS_LATER]
    found = answers(rules, "c3 a1 d3", Fault.ALLOWED_WIN, "a6", "e3", "f6")
    assert found == [Answer(Worth.LOSES_SOONER, 0, 2)]


@needs_speed
def test_in_a_squeeze_the_same_lapse_is_refused():
    idea = Idea(LineLapse.GAVE_DOUBLE_THREAT, 0)
    rules = PRESETS["line-choice"]
    found = answers(rules, "c3 d d4", Fault.SQUEEZED, "d", "a", "b e", overlooked=idea)
    assert [each.worth for each in found] == [Worth.SAME_FAULT, Worth.AS_GOOD]


def test_among_three_the_rival_who_would_win_is_named():
    rules = Rules(5, 5, 3, players=3)
    found = answers(rules, "a1 e5 c5 b1 e3", Fault.MISSED_BLOCK, "a4", "c1", "d2")
    assert found == [Answer(Worth.LOSES, 0, 1)]
