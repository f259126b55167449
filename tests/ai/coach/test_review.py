from itertools import pairwise

import pytest

from tests.ai.coach import oracle, truths
from tests.forms import short_and_long
from tictac_desktop.ai import best_line, is_compiled, review_game
from tictac_desktop.ai.coach.faults import MOST_FINDINGS
from tictac_desktop.ai.coach.results import Fault, Feat, Lapse, Review, ReviewProgress, Value
from tictac_desktop.ai.coach.review import review
from tictac_desktop.ai.kinds.classic_reasons import ClassicLapse
from tictac_desktop.engine import PRESETS, Position, Rules

THREE = Rules(5, 5, 3, players=3)
needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


def reviewed(position, seconds=60):
    *progress, result = review(position, seconds=seconds)
    assert all(isinstance(step, ReviewProgress) for step in progress)
    assert [step.done for step in progress] == sorted(step.done for step in progress)
    assert progress[-1].done == progress[-1].total
    assert sum(finding.decisive for finding in result.findings) <= 1
    return result


def told(rules, moves):
    findings = reviewed(oracle.play(rules, moves), seconds=0.5).findings
    return [(f.index, f.kind, str(f.better), f.decisive) for f in findings]


def loses_at_once(position, player):
    """Whether a rival wins before `player` places again, whatever is played until then."""
    if position.outcome is not None:
        return position.outcome.winner not in (None, player)
    if position.to_move == player and not position.choosing:
        return False
    if position.to_move != player and oracle.wins_at_once(position):
        return True
    return all(loses_at_once(position.play(move), player) for move in position.legal_moves())


def check_oversight(position, finding):
    played, better = position.play(finding.played), position.play(finding.better)
    if finding.kind is Fault.MISSED_WIN:
        wins = oracle.wins_at_once(position)
        assert finding.better in wins
        assert finding.played not in wins
    elif finding.kind is Fault.GAVE_WINNING_LINE:
        assert oracle.wins_at_once(played)
        assert not oracle.wins_at_once(better)
    else:
        assert finding.kind is Fault.MISSED_BLOCK
        assert loses_at_once(played, finding.player)
        rivals = set(range(position.rules.players)) - {finding.player}
        assert any(finding.better in oracle.finishing(position, rival) for rival in rivals)


def check_finding(position, finding):
    player, played = finding.player, position.play(finding.played)
    before, after = oracle.worth(position, player), oracle.worth(played, player, position)
    assert player == position.to_move
    assert finding.proved
    assert (finding.before, finding.after) == (Value(True, *before), Value(True, *after))
    assert oracle.worth(position.play(finding.better), player, position) == before
    assert oracle.end_of(played, finding.refutation) == oracle.best_end(played)
    assert oracle.end_of(position, finding.better_line) == oracle.best_end(position)
    truths.check_reason(position, finding)
    if finding.kind is Fault.MISSED_FORCED_WIN:
        assert before == (1, finding.moves)
        assert after[0] < 1
    elif finding.kind is Fault.LOSING_MOVE:
        assert before[0] > after[0] == -1
    elif finding.kind is Fault.SLOWER_WIN:
        assert before[0] == after[0] == 1
        assert before[1] < after[1]
    elif finding.kind is Fault.FASTER_LOSS:
        assert before[0] == after[0] == -1
        assert before[1] >= after[1] + 3
    elif finding.kind is Fault.ALLOWED_WIN:
        assert before[0] == after[0] == -1
        assert before[1] > after[1] <= 3
    else:
        check_oversight(position, finding)


def check_praise(position, praise):
    if praise.kind in (Feat.WINNING_FORK, Feat.TOOK_LEAD):
        assert truths.gained(position, praise.player, praise.played)
        return
    others = [position.play(move) for move in position.legal_moves() if move != praise.played]
    score = oracle.worth(position.play(praise.played), praise.player)[0]
    assert score > max(oracle.worth(other, praise.player)[0] for other in others)
    assert score == 1 or praise.kind is not Feat.ONLY_WIN


@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(3, 3, 3, line_choice=True)], ids=str)
def test_all_that_is_said_of_a_small_game_is_true(rules):
    starts = [Position(rules)] * 16 + [p for p in oracle.setups(rules, 4) if not p.moves]
    kinds, praised = set(), 0
    for seed, start in enumerate(starts):
        positions = oracle.history(oracle.random_game(rules, seed, careful=0.3, start=start))
        result = reviewed(positions[-1])
        assert result.standing == tuple(Value(True, *oracle.worth(p, 0)) for p in positions)
        turns = [i for i, (a, b) in enumerate(pairwise(result.standing)) if a.score != b.score]
        assert [f.index for f in result.findings if f.decisive] == turns[-1:]
        for finding in result.findings:
            assert finding.played == positions[finding.index + 1].last_move
            check_finding(positions[finding.index], finding)
            kinds.add(finding.kind)
        for praise in result.praise:
            check_praise(positions[praise.index], praise)
            praised += 1
    assert len(kinds) >= 4
    assert praised


@pytest.mark.parametrize("rules", [THREE, Rules(4, 4, 3, 3, line_choice=True)], ids=str)
def test_three_players_are_told_only_true_oversights(rules):
    found = 0
    for seed in range(3):
        positions = oracle.history(oracle.random_game(rules, seed))
        result = reviewed(positions[-1], seconds=0)
        assert result.standing == ()
        for finding in result.findings:
            check_oversight(positions[finding.index], finding)
            assert finding.overlooked.squares
            found += 1
    assert found


def test_a_large_game_has_a_consistent_standing_and_few_findings():
    positions = oracle.history(oracle.random_game(PRESETS["11x11"], 1, careful=0.5))
    result = reviewed(positions[-1], seconds=0.3)
    assert len(result.standing) == len(positions)
    assert all(v.score in (-1, 0, 1) if v.proved else abs(v.score) < 1 for v in result.standing)
    for position, (before, after) in zip(positions, pairwise(result.standing), strict=False):
        gain = after.score - before.score
        assert (-gain if position.to_move else gain) <= 0
    assert 0 < len(result.findings) <= MOST_FINDINGS


def test_the_edge_reply_to_the_centre_is_what_loses():
    ((index, kind, better, decisive),) = told(PRESETS["3x3"], "b2 b1 a1 c3 a3 a2 c1")
    assert (index, kind, decisive) == (1, Fault.LOSING_MOVE, True)
    assert better in ("a1", "a3", "c1", "c3")


def test_no_move_decides_a_game_that_was_won_from_the_start():
    findings = review_game(oracle.play(Rules(4, 4, 3), "b2 a1 c2 a2 d2"))
    assert not any(finding.decisive for finding in findings)


@pytest.mark.parametrize(
    "rules",
    [*oracle.SMALL_GAMES[:-1], pytest.param(PRESETS["6x6"], marks=needs_speed)],
    ids=str,
)
def test_best_play_gets_no_blame(rules):
    game = Position.after(rules, best_line(Position(rules), 600))
    assert game.outcome is not None
    assert review_game(game) == []


@needs_speed
@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("c3 a1 c4 a6 c5 f6 c6", [(1, 5, 4), (3, 3, 2)]),
        ("c4 c3 d4 d3 e4 b4 f4", [(1, 5, 4), (2, 4, 6), (3, 5, 2)]),
    ],
)
def test_in_a_decided_game_a_move_is_judged_by_its_distance(moves, expected):
    findings = review_game(oracle.play(PRESETS["6x6"], moves))
    assert [(f.index, f.before.moves, f.after.moves) for f in findings] == expected
    kinds = {(5, 4): Fault.SHORTER_DEFENCE, (3, 2): Fault.ALLOWED_WIN, (5, 2): Fault.FASTER_LOSS}
    kinds[4, 6] = Fault.SLOWER_WIN
    assert all(f.kind is kinds[f.before.moves, f.after.moves] for f in findings)
    assert findings[-1].reason is Lapse.FORK


@needs_speed
@short_and_long("seconds", 1, 4)
def test_far_moves_and_an_ignored_three_are_told_with_no_proof_in_reach(seconds):
    findings = review_game(oracle.play(PRESETS["11x11"], "f6 a1 g6 a11 h6 k1 e6 k11 d6"), seconds)
    reasons = {finding.index: finding.reason for finding in findings}
    assert (reasons[1], reasons[5]) == (ClassicLapse.FAR_AWAY, ClassicLapse.OPEN_THREE)
    assert {finding.player for finding in findings} == {1}


@needs_speed
@short_and_long("seconds", 2, 10)
def test_blocking_the_wrong_end_decides_an_unfinished_game(seconds):
    game = oracle.play(Rules(15, 15, 5), "h8 i9 i7 g9 j7 g8 j9 g7 g6 h10 j8")
    (finding,) = [finding for finding in review_game(game, seconds) if finding.decisive]
    assert (finding.index, finding.player, str(finding.better)) == (8, 0, "g10")
    assert finding.reason is ClassicLapse.WRONG_END
    truths.check_finding(game, finding)
    assert finding.refutation


def test_the_only_move_is_praised():
    praise = reviewed(oracle.play(PRESETS["3x3"], "a1 b2 a2 a3")).praise
    assert [(p.index, p.kind) for p in praise] == [(1, Feat.ONLY_DEFENCE), (3, Feat.ONLY_BLOCK)]


def test_a_faultless_draw_has_no_findings():
    assert told(PRESETS["3x3"], "b2 a1 c3 a3 a2 c2 b1 b3 c1") == []


def test_an_unfinished_game_has_a_decisive_move_only_if_it_is_decided():
    assert told(PRESETS["3x3"], "b2 a1 b1 c3") == [(3, Fault.MISSED_BLOCK, "b3", True)]
    assert [f[::3] for f in told(PRESETS["3x3"], "b2 b1 b3")] == [(1, False), (2, False)]


def test_with_three_players_the_last_chance_to_block_decides():
    *doubts, last = told(THREE, "a1 e5 c5 b1 e3 a4 c1")
    assert last == (5, Fault.MISSED_BLOCK, "c1", True)
    assert all(kind is Fault.DOUBTFUL for _, kind, _, _ in doubts)


def test_with_three_players_a_missed_block_is_refuted():
    (finding,) = [f for f in review_game(oracle.play(THREE, "a1 e5 c5 b1 e3 a4 c1"), 1) if f.proved]
    assert (finding.overlooked.player, [*map(str, finding.refutation)]) == (0, ["c1"])


@needs_speed
def test_with_three_players_a_missed_fork_is_doubted():
    # With d4, X would have had four finishing squares, and the others only two marks.
    marks = {"c4": 0, "e4": 0, "d3": 0, "d5": 0}
    game = Position.from_setup(Rules(7, 7, 4, players=3), marks).play("a7")
    (finding,) = review_game(game)
    assert (finding.kind, str(finding.better), finding.proved) == (Fault.DOUBTFUL, "d4", False)


def test_an_empty_board_has_one_standing():
    assert reviewed(Position(PRESETS["3x3"])) == Review(
        (Value(True, 0),), (), chances=((0.5, 0.5),)
    )


def test_a_stopped_review_ends_without_a_result():
    steps = []
    game = oracle.random_game(PRESETS["11x11"], 0)
    for step in review(game, stop=lambda: len(steps) == 2, seconds=600):
        steps.append(step)
    assert [type(step) for step in steps] == [ReviewProgress, ReviewProgress]
