"""What each reason of Drop four claims, checked by playing moves and by counting squares."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from tests.ai.coach import oracle
from tests.forms import short_and_long
from tests.kinds.test_drop_four import RULES, after, game, on_top, safe, wins
from tictac_desktop.ai import best_line, is_compiled, key_moments
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.practical import chances
from tictac_desktop.ai.coach.results import Value
from tictac_desktop.ai.core.reasons import Deed, Lapse, Motif, Reason
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.kinds import drop_four_lapses as lapses
from tictac_desktop.ai.kinds.drop_four_reasons import DropDeed, DropLapse, DropMotif, DropReason

KIND = ai_of(RULES)
SQUEEZE = "acefebcebccfcgbffegcfeegfaaagaabg"  # X will have to drop under d2.
wins, safe = cache(wins), cache(safe)


@cache
def open_positions(games):
    """Those in which the mover cannot win at once."""
    played = [each for seed in range(games) for each in game(seed)[5:-1] if not wins(each)]
    return [*played, after(f"{SQUEEZE}bb")]


@cache
def made(position, square, mark):
    return oracle.finishing(position, mark, square) - oracle.finishing(position, mark)


def runs(position, square, mark):
    theirs = oracle.squares_of(position, 1 - mark)
    return [run for run in oracle.runs(RULES) if square in run and not run & theirs]


def check_later(position, square, mark, squares):
    assert set() != set(squares) <= made(position, square, mark)
    assert not set(squares) & set(position.play(square).legal_moves())


@cache
def is_trap(position, move):
    """Whether it threatens, and wins next move whatever the answer."""
    then = position.play(move)
    threatens = oracle.finishing(then, position.to_move) & set(then.legal_moves())
    return bool(threatens) and not safe(then)


def check_trap(position, move, squares, stacked):
    then = position.play(move)
    assert is_trap(position, move)
    assert set(squares) <= oracle.finishing(then, position.to_move)
    assert len(squares) > 1
    if stacked:
        assert squares == (squares[0], on_top(squares[0]))
    assert set(squares[: 1 if stacked else None]) <= set(then.legal_moves())


def check_hint(position, advice):
    move, squares, mover = advice.move, advice.squares, position.to_move
    rival, then, moves = 1 - mover, position.play(advice.move), position.legal_moves()
    tops = {on_top(other) for other in moves if other != move}
    assert advice.player in (None, rival)
    assert move in safe(position) or advice.reason is Reason.BLOCKS
    match advice.reason:
        case Reason.BLOCKS:
            assert move in oracle.finishing(position, rival)
        case Reason.DOUBLE_THREAT | DropReason.STACKS:
            check_trap(position, move, squares, advice.reason is DropReason.STACKS)
        case Reason.THREATENS:
            assert set(squares) == oracle.finishing(then, mover) & set(then.legal_moves()) != set()
        case DropReason.ONLY_SAFE_COLUMN:
            assert all(on_top(m) in wins(position.play(m)) for m in moves if m != move)
        case DropReason.STOPS_TRAP:
            assert not any(is_trap(then, reply) for reply in then.legal_moves())
            assert any(len(oracle.finishing(position, rival, at)) > 1 for at in moves)
        case DropReason.LASTING_THREAT:
            check_later(position, move, mover, squares)
            assert {int(str(at)[1]) % 2 for at in squares} == {1 - mover}
        case DropReason.LATER_THREAT:
            check_later(position, move, mover, squares)
        case DropReason.TAKES_THEIR_SQUARE:
            check_later(position, move, rival, squares)
        case DropReason.KEEPS_THREAT:
            assert set(squares) == tops & oracle.finishing(position, mover) != set()
        case DropReason.SAFE_COLUMN:
            assert set(squares) == tops & oracle.finishing(position, rival) != set()
        case DropReason.GIVES_NO_STEP:
            assert set() != set(squares) <= tops
            assert all(made(position, at, rival) for at in squares)
            assert on_top(move) not in then.legal_moves() or not made(then, on_top(move), rival)
        case DropReason.MOST_ROOM:
            counts = {at: len(runs(position, at, mover)) for at in moves}
            assert counts[move] == max(counts.values()) > 0
        case DropReason.BUILDS | DropReason.CROWDS:
            mark = mover if advice.reason is DropReason.BUILDS else rival
            marks = oracle.squares_of(position, mark)
            assert set(squares) in [
                run & marks for run in runs(position, move, mark) if run & marks
            ]
        case _:
            pytest.fail(str(advice))


def check_lapse(position, played, better, idea):
    mover, squares, key = position.to_move, idea.squares, idea.key
    then, instead, own = (
        position.play(played),
        position.play(better),
        idea.player == position.to_move,
    )
    board = position if own else then
    match idea.reason:
        case Lapse.MISSED_BLOCK:
            assert set(squares) == {better} <= wins(then)
        case DropLapse.DROPPED_UNDER:
            assert wins(then) == set(squares) == {key} == {on_top(played)}
            assert not wins(instead)
        case Lapse.FORK | DropLapse.STACK:
            check_trap(board, key, squares, idea.reason is DropLapse.STACK)
            assert key == better or not own
            assert not is_trap(position, played)
            assert own or not any(is_trap(instead, reply) for reply in instead.legal_moves())
        case DropLapse.SPOILED:
            assert key == on_top(played)
            assert key in safe(then) | wins(then)
            assert key in oracle.finishing(position, mover) & oracle.finishing(instead, mover)
        case DropLapse.LASTING_THREAT:
            check_later(board, key, idea.player, squares)
            assert {int(str(at)[1]) % 2 for at in squares} == {1 - idea.player}
            assert key == better if own else key in safe(then)
        case DropLapse.GAVE_STEP | DropLapse.THREAT:
            check_later(board, key, idea.player, squares)
            assert key == (better if idea.reason is DropLapse.THREAT else on_top(played))
        case DropLapse.HASTY_THREAT:
            assert made(position, played, mover) == safe(then) == {key}
        case DropLapse.LIFTED:
            counts = [len(runs(position.play(m), on_top(m), 1 - mover)) for m in (played, better)]
            assert (key, idea.counts) == (on_top(played), tuple(counts))
            assert counts[0] > 2 * counts[1]
        case _:
            pytest.fail(str(idea))


@short_and_long("games", 3, 20)
def test_whatever_a_hint_could_say_of_any_move_is_true(games):
    told = set()
    for position in open_positions(games):
        for move in position.legal_moves():
            for advice in KIND.reasons(position, move, None):
                check_hint(position, advice)
                told.add(advice.reason)
    assert told >= {*DropReason, Reason.DOUBLE_THREAT}


@short_and_long("games", 3, 20)
def test_whatever_could_be_held_against_any_move_is_true(games):
    told = set()
    for position in open_positions(games):
        saving = KIND.saving_moves(position)
        assert set(saving) == (
            safe(position) if safe(position) != {*position.legal_moves()} else set()
        )
        for played, better in pairwise([*position.legal_moves(), *saving]):
            if played == better:
                continue
            ideas = [
                *lapses.plain(position, played, better),
                *lapses.slight(position, played, better),
            ]
            if better in saving and played not in saving:
                ideas.append(KIND.oversight(position, played))
            for idea in ideas:
                check_lapse(position, played, better, idea)
                told.add(idea.reason)
    assert told >= {*DropLapse, Lapse.FORK, Lapse.MISSED_BLOCK} - {DropLapse.SQUEEZE}


def test_every_step_is_true():
    told = set()
    for position in open_positions(4):
        for move in position.legal_moves():
            step, then, mover = KIND.step(position, move), position.play(move), position.to_move
            told.add(step.reason)
            match step.reason:
                case Deed.FORKS | DropDeed.STACKS:
                    check_trap(position, move, step.squares, step.reason is DropDeed.STACKS)
                case Deed.BLOCKS:
                    assert move in oracle.finishing(position, 1 - mover)
                case Deed.THREATENS:
                    assert set(step.squares) <= oracle.finishing(then, mover) & {
                        *then.legal_moves()
                    }
                case DropDeed.LAYS_THREAT:
                    check_later(position, move, mover, step.squares)
                case DropDeed.MUST_DROP_UNDER:
                    assert (safe(position), wins(then)) == (set(), set(step.squares))
    assert told >= {*DropDeed, Deed.FORKS}


@pytest.mark.parametrize(
    ("columns", "theme", "reason", "squares"),
    [
        ("fbdfgeffbeeeece", Motif.FORK, Lapse.FORK, "c2 g2"),
        ("edgefeedgcbfcdd", DropMotif.STACK, DropLapse.STACK, "f3 f4"),
        ("efaacfdbdffccfcb", Motif.FOURS, Lapse.RUN_OF_THREATS, "d3 a3 b4"),
        (SQUEEZE, DropMotif.NO_SAFE_COLUMN, DropLapse.SQUEEZE, "d2"),
    ],
)
def test_how_a_win_goes(columns, theme, reason, squares):
    position = after(columns)
    line = best_line(position, 60)
    idea = KIND.attack(position, line, position.to_move)
    assert (KIND.theme(position, line, position.to_move), idea.reason) == (theme, reason)
    assert " ".join(map(str, idea.squares)) == squares


def test_a_hint_sees_the_open_pair_on_the_bottom_row():
    advice = hint(after("ddc"), 0.2)
    assert advice.reason is DropReason.STOPS_TRAP


@pytest.mark.long
@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
def test_no_one_reason_covers_most_moments():
    moments = [each for seed in range(24) for each in key_moments(game(seed)[-1], 60)]
    counts = Counter(each.reason for each in moments)
    assert len(counts) >= 6
    assert max(counts.values()) < len(moments) / 2


def test_a_far_off_win_leaves_the_chances_to_the_look_of_the_board():
    def for_x(columns, moves):
        return chances(after(columns), Value(True, 1.0, moves), level=3)[0]

    assert 0.5 < for_x("d", 20) < 0.6
    assert for_x("d", 20) < for_x("cdceead", 15) < for_x("ccdde", 1) == 1
