"""What is said of a position in Ultimate, checked by playing its moves."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.forms import short_and_long
from tests.kinds import oracle
from tictac_desktop.ai import even_start
from tictac_desktop.ai.core.reasons import Deed, Reason
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.kinds.ultimate_reasons import UltimateDeed, UltimateLapse, UltimateReason
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.causes import Cause
from tictac_desktop.engine.kinds.ultimate import (
    ROWS_OF_THREE,
    UltimateCause,
    owners,
    sends_to,
    small_board_of,
    squares_of,
)
from tictac_desktop.engine.symmetry import alike_moves, pattern
from tictac_desktop.engine.threats import anyone_can_win, can_win, finishing_squares, why_ended

RULES = PRESETS["ultimate"]
KIND = ai_of(RULES)


@cache
def game(seed):
    return oracle.random_game(RULES, seed)


def choices(games):
    """Positions that have no win in one, each with two different moves."""
    rng = random.Random(1)
    for position in (each for seed in range(games) for each in game(seed)[12:-1]):
        moves = position.legal_moves()
        if 1 < len(moves) < 14 and not any(wins(position, move) for move in moves):
            yield position, *rng.sample(moves, 2)


def wins(position, move):
    end = position.play(move).outcome
    return end is not None and end.winner == position.to_move


def would_take(position, square, mark):
    """Whether a mark on `square` would win its small board, whoever's turn it is."""
    squares = squares_of(small_board_of(square))
    held = {i for i, at in enumerate(squares) if at == square or position.mark_at(at) == mark}
    is_open = position.mark_at(square) is None and owners(position)[small_board_of(square)] is None
    return is_open and any(held >= set(row) for row in ROWS_OF_THREE)


def could_own(position, small, mark):
    if (owner := owners(position)[small]) is not None:
        return owner == mark
    marks = [position.mark_at(square) for square in squares_of(small)]
    return any(all(marks[i] != 1 - mark for i in row) for row in ROWS_OF_THREE)


def rows_for(position, square, mark):
    rows = (row for row in ROWS_OF_THREE if small_board_of(square) in row)
    return [row for row in rows if all(could_own(position, small, mark) for small in row)]


def boards(position):
    return {small_board_of(move) for move in position.legal_moves()}


def offers(position, square):
    return square in position.legal_moves() and would_take(position, square, position.to_move)


def gives(after):
    """Whether the player to move can win a board that is of use to them."""
    return any(
        offers(after, at) and rows_for(after, at, after.to_move) for at in after.legal_moves()
    )


def is_cornered(position):
    answers = [position.play(move) for move in position.legal_moves()]
    return answers and all(any(wins(a, move) for move in a.legal_moves()) for a in answers)


def test_finishing_squares_are_those_that_win_a_third_board_in_a_row():
    found = 0
    for position in (each for seed in range(8) for each in game(seed)[-9:-1]):
        for mark in 0, 1:
            held = {small for small, owner in enumerate(owners(position)) if owner == mark}
            expected = [
                at
                for at in RULES.squares()
                if any(held | {small_board_of(at)} >= set(row) for row in ROWS_OF_THREE)
                and would_take(position, at, mark)
            ]
            assert finishing_squares(position, mark) == expected
            found += len(expected)
    assert found


def test_a_game_is_dead_only_if_it_ends_drawn_and_that_shows_early():
    dead = [(p, game(seed)[-1]) for seed in range(40) for p in game(seed)[-8:-1]]
    assert all(can_win(p, end.outcome.winner) for p, end in dead if end.outcome.winner is not None)
    assert any(not anyone_can_win(position) for position, _ in dead)


def test_boards_that_look_alike_differ_by_the_board_in_play():
    one, other = (Position.after(RULES, moves.split()) for moves in ("d5 a5 b5 e5", "b5 e5 d5 a5"))
    assert one.cells == other.cells
    assert pattern(one) != pattern(other)
    assert len(alike_moves(Position(RULES), Position(RULES).legal_moves())) == 15


def test_the_cause_of_a_win_is_true():
    causes = set()
    for *_, earlier, before, end in map(game, range(40)):
        why = why_ended(end)
        causes.add(why.cause)
        if why.cause is Cause.DRAW:
            continue
        assert why.squares == tuple(move for move in before.legal_moves() if wins(before, move))
        assert bool(is_cornered(earlier)) == (why.cause is Cause.NO_DEFENCE) == (not why.instead)
        if why.cause is UltimateCause.SENT_THERE:
            assert set(why.band) >= set(before.legal_moves())
            assert len(boards(before)) == 1
        if why.cause is UltimateCause.FREE_CHOICE:
            assert owners(before)[sends_to(before.last_move)] is not None
            assert {small_board_of(square) for square in why.band} == {sends_to(before.last_move)}
    assert causes == {*UltimateCause, Cause.NO_DEFENCE, Cause.DRAW}


def is_true_hint(position, hint):
    move, mover, after = hint.move, position.to_move, position.play(hint.move)
    others = [position.play(other) for other in position.legal_moves() if other != move]
    square = hint.squares[0] if hint.squares else None
    match hint.reason:
        case UltimateReason.KEEPS_AWAY | Reason.BLOCKS:
            square = square or move
            safe = not any(wins(after, reply) for reply in after.legal_moves())
            blocks = hint.reason is Reason.BLOCKS and square in finishing_squares(
                position, 1 - mover
            )
            return safe and (blocks or any(offers(o, square) and wins(o, square) for o in others))
        case UltimateReason.CORNERS:
            return is_cornered(after)
        case UltimateReason.TAKES_BOARD:
            return would_take(position, move, mover) and rows_for(after, move, mover)
        case UltimateReason.DECLINES_BOARD:
            bait = position.play(square)
            costly = gives(bait) or len(boards(bait)) > 1
            return offers(position, square) and costly and not offers(position, move)
        case UltimateReason.SAVES_BOARD:
            return would_take(position, move, 1 - mover)
        case UltimateReason.SENDS_SAFELY:
            return not gives(after) and any(offers(other, square) for other in others)
        case UltimateReason.GIVES_NO_CHOICE:
            return len(boards(after)) <= 1 < max(len(boards(other)) for other in others)
        case UltimateReason.MAKES_PAIR:
            return would_take(after, square, mover) and not would_take(position, square, mover)
        case UltimateReason.SENDS_THERE:
            return boards(after) == {sends_to(move)}


@short_and_long("games", 14, 100)
def test_every_reason_for_a_hint_is_true(games):
    seen = set()
    for position, move, _ in choices(games):
        for hint in KIND.reasons(position, move, None):
            assert is_true_hint(position, hint), (position, hint)
            seen.add(hint.reason)
    assert seen >= set(UltimateReason)


def is_true_lapse(position, played, better, idea):
    mover, rival, key = position.to_move, 1 - position.to_move, idea.key
    after, instead = position.play(played), position.play(better)
    sent, free = len(boards(after)) == 1, owners(after)[sends_to(played)] is not None
    match idea.reason:
        case UltimateLapse.SENT_TO_WIN:
            return sent and wins(after, key)
        case UltimateLapse.FREED_TO_WIN:
            return free and wins(after, key)
        case UltimateLapse.NEEDED_BOARD:
            held = [
                [owners(after)[i] for i in row].count(rival) for row in rows_for(after, key, rival)
            ]
            return offers(after, key) and max(held) == 1 and key not in instead.legal_moves()
        case UltimateLapse.COSTLY_BOARD:
            return offers(position, played) and offers(after, key) and not offers(instead, key)
        case UltimateLapse.GAVE_BOARD:
            return sent and offers(after, key) and key not in instead.legal_moves()
        case UltimateLapse.FREE_CHOICE:
            return free and len(boards(instead)) <= 1 and (key is None or offers(after, key))
        case UltimateLapse.SENT_TO_BLOCK:
            return sent and would_take(after, key, mover) and key not in instead.legal_moves()
        case UltimateLapse.MISSED_BOARD:
            return key == better and offers(position, key) and not offers(position, played)
        case UltimateLapse.USELESS_BOARD:
            return offers(position, played) and not any(
                rows_for(position, played, m) for m in (0, 1)
            )
        case UltimateLapse.LEFT_BOARD:
            return key == better and would_take(position, key, rival)
        case UltimateLapse.MISSED_PAIR:
            return key == better and all(would_take(instead, at, mover) for at in idea.squares)
        case UltimateLapse.CORNERED:
            return key == better and is_cornered(instead)


@short_and_long("games", 30, 200)
def test_every_reason_for_a_fault_is_true_and_none_covers_most(games):
    seen = Counter()
    for position, played, better in choices(games):
        if any(wins(position.play(better), move) for move in position.play(better).legal_moves()):
            continue
        idea = (
            KIND.attack(position, [better], position.to_move)
            or KIND.plain_lapse(position, played, better)
            or KIND.slight_lapse(position, played, better)
        )
        if idea:
            assert is_true_lapse(position, played, better, idea), (position, played, better, idea)
            seen[idea.reason] += 1
    assert set(seen) == set(UltimateLapse)
    assert max(seen.values()) < seen.total() / 2


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_step_of_a_replay_is_true(seed):
    for position, after in zip(game(seed), game(seed)[1:], strict=False):
        move, mover = after.last_move, position.to_move
        assert {
            Deed.WINS: wins(position, move),
            UltimateDeed.TAKES_BOARD: would_take(position, move, mover),
            UltimateDeed.SAVES_BOARD: would_take(position, move, 1 - mover),
            UltimateDeed.FREES: len(boards(after)) > 1,
            UltimateDeed.SENDS: boards(after) == {sends_to(move)},
            Deed.PLACES: len(boards(after)) <= 1,
        }[KIND.step(position, move).reason]


def test_consecutive_deals_differ_even_under_symmetry():
    assert len({pattern(even_start(RULES, seed)) for seed in range(32)}) == 32
