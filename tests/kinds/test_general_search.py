"""The search that any kind gets, on the toy and against the searches made for one game."""

import itertools
import random
from dataclasses import replace

import pytest

from tests.kinds import oracle
from tictac_desktop.ai import Solution, choose_move, review_game, solve
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.proofs import wins_within
from tictac_desktop.ai.coach.puzzles import puzzle_from
from tictac_desktop.ai.coach.results import Fault, Lapse, Reason
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.kinds import KindAI
from tictac_desktop.ai.searches import general
from tictac_desktop.engine import PRESETS, Position, Rules, parse_move

pytestmark = pytest.mark.usefixtures("steady_clock")


@pytest.fixture
def avoid(toys):
    return Position(Rules(3, 3, 3, kind="avoid"))


def test_where_three_in_a_row_loses_only_the_centre_draws(avoid):
    assert solve(avoid, 60) == Solution(None, None)
    winners = {str(move): solve(avoid.play(move), 60).winner for move in avoid.legal_moves()}
    assert winners == dict.fromkeys(winners, 1) | {"b2": None}
    advice = hint(avoid, 60)
    assert (str(advice.move), advice.reason) == ("b2", Reason.HOLDS_DRAW)


def test_a_mark_that_loses_at_once_is_no_missed_block(avoid):
    game = Position.after(avoid.rules, ["b2", "a1", "c3", "a2", "c2", "a3"])
    finding = next(each for each in review_game(game) if each.decisive)
    assert finding.player == 1
    assert finding.kind in (Fault.LOSING_MOVE, Fault.MISSED_FORCED_WIN)
    assert finding.reason is Lapse.QUICK_WIN
    assert puzzle_from(game, finding) is None


def test_a_win_may_need_no_more_marks_of_the_winner(avoid):
    last = Position.after(avoid.rules, ["a1", "b1", "a2", "b2", "c1", "c2", "b3", "c3"])
    assert [wins_within(last, player, 0, Budget(60)) for player in (0, 1)] == [False, True]
    assert wins_within(last.previous, 1, 1, Budget(60))


@pytest.mark.parametrize(
    "rules", [Rules(3, 3, 3), Rules(3, 3, 3, 2, True), Rules(4, 3, 3)], ids=str
)
def test_it_proves_what_the_special_searches_do(rules):
    for position in oracle.random_game(rules, 1)[2:-1]:
        assert general.prove(position, Budget(60)).solution == solve(position, 60)


def test_a_block_is_named_only_if_every_other_move_loses_there():
    position = Position.after(PRESETS["3x3"], ["a1", "b2", "a2"])
    (block,) = KindAI().reasons(position, parse_move("a3"), None)
    assert (block.reason, block.player) == (Reason.BLOCKS, 0)
    assert not list(KindAI().reasons(position, parse_move("c3"), None))


@pytest.mark.parametrize(("weak", "strong"), [(0, 0.4), (0.4, 0.8)])
def test_a_higher_skill_scores_more(weak, strong):
    lead, rng = 0, random.Random(1)
    for game in range(12):
        position, skills = Position(Rules(4, 3, 3)), [(strong, weak), (weak, strong)][game % 2]
        while position.outcome is None:
            move = general.choose(position, skills[position.to_move], Budget(60), rng)
            position = position.play(move)
        lead += {None: 0, game % 2: 1}.get(position.outcome.winner, -1)
    assert lead > 0


def test_a_seed_repeats_a_move_and_play_varies_without_one(avoid):
    for level in range(1, 6):
        move = choose_move(avoid.play("b2"), level, 60, seed=7)
        solve(avoid, 60)
        assert choose_move(avoid.play("b2"), level, 60, seed=7) == move
    assert len({choose_move(avoid, 2, 60, seed) for seed in range(12)}) > 1


@pytest.mark.parametrize("players", [2, 3])
def test_a_stop_ends_an_hours_thought_on_the_largest_board(players):
    polls = itertools.count()
    position = Position(replace(Rules(26, 26, 5), players=players))
    budget = Budget(3600, lambda: next(polls) > 50)
    assert general.choose(position, MASTER, budget, random.Random(1)) in position.legal_moves()
    assert next(polls) < 60
