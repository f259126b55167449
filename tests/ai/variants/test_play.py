"""The levels and the coach under each variant."""

import random

import pytest

from tests.ai.coach.values import analyse
from tests.ai.variants.referee import OVERLINE, TRAP, VARIANTS, five, set_up, skirmish, under
from tictac_desktop.ai import LEVELS, assess, best_line, choose_move, even_start, review_game
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.puzzles import puzzle_from
from tictac_desktop.ai.coach.results import Fault, Motif, Reason
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.engine import Position, parse_move
from tictac_desktop.engine.threats import runs_by_square

pytestmark = pytest.mark.usefixtures("steady_clock")

ALERT_LEVELS = 4, 5, 6  # The others overlook a line now and then.
BLOCK = parse_move("h8")  # Of the four that O makes in TRAP.


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seconds", [0, 0.002])
def test_every_level_plays_whole_games_legally(variant, seconds):
    rng, rules = random.Random(1), five(variant, 8, 7)
    for position in even_start(rules), skirmish(rules, rng), skirmish(rules, rng):
        while position.outcome is None:
            move = choose_move(position, rng.choice(LEVELS), seconds, seed=1)
            assert move in position.legal_moves(), position
            position = position.play(move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seconds", [0, 0.01])
def test_x_does_not_block_on_a_forbidden_square(level, seconds):
    position = TRAP.play("g9")
    assert choose_move(position, level, seconds, seed=1) in set(position.legal_moves()) - {BLOCK}


@pytest.mark.parametrize("level", ALERT_LEVELS)
def test_an_overline_is_taken_only_where_it_wins(level):
    def takes_it(variant, player):
        position = under(variant, OVERLINE, swapped=bool(player))
        return str(choose_move(position, level, 0.05, seed=1)) == "d1"

    assert [takes_it(variant, 0) for variant in ("freestyle", *VARIANTS)] == [True, False, False]
    assert [takes_it(variant, 1) for variant in VARIANTS] == [False, True]


def test_an_even_start_of_renju_makes_up_less_to_o():
    def worth_to_o(variant):
        rules = five(variant)
        squares = (even_start(rules, seed).last_move for seed in range(20))
        return sum(runs_by_square(rules)[rules.index(square)] for square in squares)

    assert worth_to_o("renju") < worth_to_o("exact") == worth_to_o("freestyle")


def test_five_overrides_a_foul():
    position = set_up(five("renju"), "d8 e8 f8 g8 h5 h6 h7 h9 h10", "c8")
    assert {choose_move(position, level, 0.05, seed=1) for level in ALERT_LEVELS} == {BLOCK}


def test_the_coach_sees_the_trap():
    advice = hint(TRAP, 5)
    assert (str(advice.move), advice.reason, advice.moves) == ("g9", Reason.FORCES_WIN, 2)
    assert assess(TRAP, 5) == (advice.move, 1)
    line = best_line(TRAP, 5)
    assert (line[0], line[2:]) == (advice.move, [BLOCK])
    assert ai_of(TRAP.rules).theme(TRAP, line, 1) is Motif.FOURS


def test_the_coach_offers_x_no_forbidden_square():
    position = TRAP.play("g9")
    assert hint(position, 5).reason is Reason.PLAYS_ON
    assert set(next(analyse(position, 0.1))) == set(position.legal_moves())


def test_a_review_blames_nobody_for_a_forbidden_block_or_an_overline():
    trapped = Position.after(TRAP.rules, ["g9", "a15", "h8"], TRAP.setup)
    assert review_game(trapped, 1) == []
    for variant, missed in ("freestyle", True), ("exact", False), ("renju", False):
        findings = review_game(under(variant, OVERLINE).play("h8"), 0.1)
        assert any(finding.kind is Fault.MISSED_WIN for finding in findings) is missed


def test_a_review_finds_the_trap_that_was_missed():
    game = TRAP.play("a15")
    (finding,) = review_game(game, 1)
    assert (str(finding.better), finding.moves) == ("g9", 2)


def test_a_puzzle_is_named_for_its_variant():
    def name(variant):
        game = set_up(five(variant), "d8 e8 f8 g8", "c8").play("a1")
        return puzzle_from(game, review_game(game, 0.2)[0]).id

    assert len({name(variant) for variant in ("freestyle", *VARIANTS)}) == 3
