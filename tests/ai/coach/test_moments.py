import random
from itertools import pairwise, permutations

import pytest

from tests.ai.coach import oracle, truths
from tests.forms import long
from tictac_desktop.ai import choose_move, is_compiled, key_moments, review_game
from tictac_desktop.ai.coach.results import Fault, Feat, Finding
from tictac_desktop.ai.coach.review import review
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.kinds.classic_reasons import ClassicLapse
from tictac_desktop.ai.kinds.line_choice_reasons import LineLapse
from tictac_desktop.engine import PRESETS, Position, Rules, Square, parse_move
from tictac_desktop.engine.threats import safe_lines

LINES, FIVE = PRESETS["line-choice"], PRESETS["11x11"]
needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


def played(rules, seed, levels=(2, 3, 2)):
    position = Position(rules)
    while position.outcome is None:
        position = position.play(choose_move(position, levels[position.to_move], seed=seed))
    return position


def careful(rules, seed):
    """A game of players who give a safe line while they have one, and otherwise guess."""
    position, rng = Position(rules), random.Random(seed)
    while position.outcome is None:
        plain = oracle.wins_at_once(position)
        if position.choosing:
            plain = safe_lines(position, position.to_move)
        position = position.play(rng.choice(plain or position.legal_moves()))
    return position


def reviewed(game, seconds, **options):
    *_, result = review(game, seconds=seconds, **options)
    return result


def checked_lapses(rules, games):
    """The reasons for preferring one plausible move to another, all through some games."""
    for seed in range(games):
        for position in oracle.history(careful(rules, seed))[:-1]:
            who = position.to_move
            moves = safe_lines(position, who) if position.choosing else position.legal_moves()
            for move, better in permutations(moves[:4], 2):
                if idea := ai_of(rules).plain_lapse(position, move, better):
                    finding = Finding(0, Fault.SQUEEZED, who, move, better, overlooked=idea)
                    truths.check_reason(position, finding)
                    yield idea.reason


def test_what_is_said_of_the_count_is_true_in_a_few_games():
    assert (
        len({*checked_lapses(LINES, 1), *checked_lapses(Rules(4, 4, 3, line_choice=True), 5)}) >= 5
    )


@pytest.mark.long
def test_whatever_is_said_of_the_count_is_true_of_the_position():
    told = {*checked_lapses(LINES, 6), *checked_lapses(Rules(4, 4, 3, line_choice=True), 40)}
    assert told == set(LineLapse) - {LineLapse.GAVE_WINNING_LINE, LineLapse.NO_SAFE_LINE}


@pytest.mark.long
def test_it_is_true_among_three_too():
    assert len({*checked_lapses(PRESETS["line-choice-3"], 2)}) >= 5


@needs_speed
@pytest.mark.parametrize("name", ["3x3", "6x6", "11x11", "line-choice", "line-choice-3"])
@pytest.mark.parametrize("seed", [0, long(1), long(2)])
def test_the_losers_get_a_few_true_moments(name, seed):
    game = played(PRESETS[name], seed, levels=(2, 1, 2) if name == "3x3" else (3, 2, 2))
    result, winner = reviewed(game, 1), game.outcome.winner
    assert (winner is not None) <= len(result.moments) <= 3
    assert winner not in {moment.player for moment in result.moments}
    assert all(a.index < b.index for a, b in pairwise(result.moments))
    for finding in (*result.moments, *result.findings):
        truths.check_finding(game, finding)


def slips(game):
    """The loser's moves that lost the game within three marks, or gave up such a win."""
    loser = 1 - game.outcome.winner
    for index, (before, after) in enumerate(pairwise(oracle.history(game))):
        had, got = oracle.worth(before, loser), oracle.worth(after, loser, before)
        quick = any(score == side and n <= 3 for (score, n), side in ((had, 1), (got, -1)))
        if before.to_move == loser and got[0] < had[0] and quick:
            yield index


@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(3, 3, 3, line_choice=True)], ids=str)
def test_a_quick_win_that_was_missed_or_allowed_is_a_moment(rules):
    games = (oracle.random_game(rules, seed, careful=0.3) for seed in range(20))
    slipped = [game for game in games if game.outcome.winner is not None and [*slips(game)]]
    assert len(slipped) > 5
    for game in slipped:
        moments = key_moments(game, 60)
        assert {moment.index for moment in moments} & set(slips(game)), game
        for moment in moments:
            truths.check_finding(game, moment)


@needs_speed
@pytest.mark.long
def test_a_squeeze_is_shown_where_the_count_tipped():
    squeezes = 0
    for seed in range(4):
        game = careful(LINES, seed)
        result, winner = reviewed(game, 1), game.outcome.winner
        leads = [
            len(truths.safe(each, winner)) - len(truths.safe(each, 1 - winner))
            for each in oracle.history(game)[:-3]
        ]
        if leads[-1] > 0:
            assert leads[result.tipped] <= 0 < min(leads[result.tipped + 1 :])
            squeezes += any(abs(each.index - result.tipped) <= 3 for each in result.moments)
        for praise in result.praise:
            if praise.kind is Feat.TOOK_LEAD:
                assert (praise.index, praise.player) == (result.tipped, winner)
    assert squeezes >= 2


@pytest.mark.parametrize(
    ("moves", "line", "reason", "squares"),
    [
        ("c2 a1 d2 a11 e2 k1", "f2 g2 b2", ClassicLapse.OPEN_THREE, "c2 d2 e2"),
        (
            "b2 a2 c2 a11 d2 k1 e3 k11 e4 k9",
            "e2 f2 e5",
            ClassicLapse.FOUR_THREE,
            "b2 c2 d2 e2 e3 e4",
        ),
        ("e6 a1 f6 a11 g7 k1 g8 k11", "g6 h6", ClassicLapse.DOUBLE_THREE, "e6 f6 g6 g7 g8"),
        ("e6 a1 f6 a11", "g6", ClassicLapse.NEW_THREE, "e6 f6 g6"),
        (
            "b2 a2 c2 e1 d2 k1 e3 k11 e4 k9 f5 a9 g5 a7 h5 i5",
            "e2 f2 e5 e6 d5",
            ClassicLapse.RUN_OF_FOURS,
            "e2 e5 d5",
        ),
    ],
)
def test_an_attack_is_named_by_its_shape(moves, line, reason, squares):
    position, line = oracle.play(FIVE, moves), [*map(parse_move, line.split())]
    idea = ai_of(FIVE).attack(position, line, 0)
    assert (idea.reason, " ".join(map(str, idea.squares))) == (reason, squares)
    finding = Finding(0, Fault.MISSED_FORCED_WIN, 0, Square(9, 9), line[0], overlooked=idea)
    truths.check_reason(position, finding)


@needs_speed
def test_the_move_at_which_the_game_turned_is_told_though_its_reason_comes_again():
    moves = "b3 5 a5 a a4 d d1 d d2 2 c2 e e1 c c3 e e5 3 e3 e e4 5 c5 e e2 2 b2 2 a2 5 b5"
    told = [(each.index, each.reason) for each in key_moments(oracle.play(LINES, moves), 1.5)]
    assert {(13, LineLapse.GAVE_DOUBLE_THREAT), (25, LineLapse.GAVE_DOUBLE_THREAT)} <= set(told)


@needs_speed
def test_a_fault_that_is_only_estimated_names_the_shape_that_it_let_in():
    game = oracle.play(FIVE, "e5 e4 g7 h7 f6 h8 d4 c3 d6 g6 f5 h6 h5 g5 f4 c7 f7 f8 f3")
    (finding,) = [each for each in review_game(game, 4) if each.decisive]
    assert (finding.index, finding.proved, finding.reason) == (3, False, ClassicLapse.NEW_THREE)
    truths.check_finding(game, finding)


def test_the_opening_is_not_judged():
    game = oracle.play(PRESETS["3x3"], "b2 b1 a1 c1 c3")
    assert {each.index for each in key_moments(game)} == {1, 3}
    for findings in key_moments(game, opening=2), review_game(game, opening=2):
        assert [each.index for each in findings] == [3]
    with pytest.raises(ValueError, match="opening"):
        key_moments(game, opening=-1)


def test_the_fork_that_won_is_praised():
    praise = reviewed(oracle.play(PRESETS["3x3"], "b2 b1 a1 c3 a3 a2 c1"), 60).praise
    assert (4, Feat.WINNING_FORK, 0) in [(each.index, each.kind, each.player) for each in praise]


def test_a_distant_win_is_worth_less_to_weaker_players():
    game = oracle.play(PRESETS["3x3"], "b2 b1 a1 c3 a3 a2 c1")
    weak, strong = ([x for x, _ in reviewed(game, 60, level=n).chances] for n in (1, 6))
    assert weak[0] == strong[0] == 0.5
    assert 0.5 < weak[2] < weak[4] < weak[6] == weak[7] == 1
    assert weak[2] < 0.85 < strong[2]


@needs_speed
def test_chances_follow_the_count_and_not_the_proof():
    game = careful(LINES, 0)
    result = reviewed(game, 1)
    assert all(0.35 < x < 0.65 for x, _ in result.chances[:5])
    assert result.chances[-1][game.outcome.winner] == 1
    assert all(sum(each) == pytest.approx(1) for each in result.chances)


def test_a_four_is_no_four_three_for_the_three_in_its_own_line():
    moves = "g7 e5 g9 e7 e4 e9 g6 g8 h7 f5 d5"
    position = Position.after(PRESETS["11x11"], moves.split())
    assert ai_of(position.rules).attack(position, [Square(4, 7)], 1) is None
