"""Vanishing's solver, weak play and coach. Their claims are checked by playing moves."""

import json
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from tests.forms import short_and_long
from tests.kinds import oracle
from tictac_desktop.ai import best_line, choose_move, even_start, review_game, solve
from tictac_desktop.ai.coach.hints import hint
from tictac_desktop.ai.coach.judging import judge_try
from tictac_desktop.ai.coach.practical import chances
from tictac_desktop.ai.coach.puzzles import puzzle_from, read_puzzle, write_puzzle
from tictac_desktop.ai.coach.results import Value, Verdict
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.reasons import Deed, Lapse, Reason
from tictac_desktop.ai.kinds import ai_of
from tictac_desktop.ai.kinds.vanishing_reasons import (
    VanishingDeed,
    VanishingLapse,
    VanishingMotif,
    VanishingReason,
)
from tictac_desktop.ai.searches import vanishing
from tictac_desktop.ai.searches.vanishing import repeats, table
from tictac_desktop.controller.seats.kinds import allowance
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.causes import Cause
from tictac_desktop.engine.clock import Limit, TimeControl
from tictac_desktop.engine.kinds.vanishing import VanishingCause, arrangement
from tictac_desktop.engine.symmetry import alike_moves
from tictac_desktop.engine.threats import can_win, finishing_squares, why_ended

RULES = PRESETS["vanishing"]
CASES = json.loads((Path(__file__).parents[1] / "data" / "family.json").read_text())["vanishing"]
# The table calls each won, but the quickest way would make an arrangement for the third time.
SPOILT = "c3 c2 b2 a1 c1 b1 b3 a3 c3 c2 b2 a1 c1 b1 b3 a3 c3 c2 b2"
SLOWED = "a1 c1 c3 a2 b1 a3 c2 b3 a1 c1 c3 a2 b1 a3 c2 b3 a1 c1 c3 a2 b1"
REPEATING = "c1 c2 b3 c3 a1 b2 a3 b1 c1 c2 b3 c3 a1 b2 a3 b1 c1 c2 b3 c3 a1"


def after(moves):
    return Position.after(RULES, moves.split())


def move_at(position, skill, rng):
    return vanishing.choose(position, skill, Budget(0), rng)


def game(skills, seed, start=""):
    rng, positions = random.Random(seed), [after(start)]
    while (position := positions[-1]).outcome is None:
        positions.append(position.play(move_at(position, skills[position.to_move], rng)))
    return positions


def games(count):
    return [game((seed % 9 / 10, seed % 7 / 8), seed) for seed in range(count)]


def wins(position):
    ends = {move: position.play(move).outcome for move in position.legal_moves()}
    return {move for move, end in ends.items() if end and end.winner is not None}


def threats(position):
    """Where the player who waits could win after some move."""
    return {square for move in position.legal_moves() for square in wins(position.play(move))}


def oldest(position, mark):
    """The mark that goes next."""
    own = position.moves[mark::2][-3:]
    return own[0] if len(own) == 3 else None


def only_seems_to_win(position, square, mark, fading):
    runs = position.runs_through(square, mark)
    return fading == oldest(position, mark) and any(fading in run for run in runs)


def is_aimed_at(position, square):
    """Whether the player to move loses at once, on the square of their own oldest mark."""
    ends = [wins(position.play(move)) for move in position.legal_moves()]
    return square == oldest(position, position.to_move) and all(end == {square} for end in ends)


@pytest.mark.parametrize(("moves", "to_go"), CASES["moves_to_the_end"].items())
def test_the_solution_is_the_referees(moves, to_go):
    position = after(moves)
    assert solve(position, 0).marks == (to_go and position.placed + to_go)
    assert len(best_line(position, 60)) == (to_go or 10)


def test_master_wins_from_a_side_in_thirteen_moves_at_most():
    for seed in range(10):
        end = game((1, seed / 9), seed)[-1]
        assert str(end.moves[0]) in ("b1", "a2", "c2", "b3")
        assert end.outcome.winner == 0
        assert end.placed <= 13


@pytest.mark.parametrize("moves", [SPOILT, SLOWED])
def test_a_win_may_not_pass_through_a_third_repetition(moves):
    position = after(moves)
    plain, true = table.distance(arrangement(position)), repeats.distance(position)
    winner = position.to_move if plain % 2 else 1 - position.to_move
    assert not oracle.wins_within(position, winner, true - 1 if true else plain + 2)
    assert (true is None) == (moves == SPOILT)
    assert true is None or oracle.wins_within(position, winner, true)
    for seed in range(3):
        end = game((1, 1), seed, moves)[-1]
        assert end.outcome.winner == (winner if true else None)


def test_every_distance_follows_from_those_after_it_in_a_game_that_repeats():
    for moves in SPOILT, SLOWED:
        position = after(moves)
        while position := position.previous:
            ends = [repeats.distance(position.play(move)) for move in position.legal_moves()]
            won = [end + 1 for end in ends if end is not None and end % 2 == 0]
            expected = min(won) if won else None if None in ends else max(ends) + 1
            assert repeats.distance(position) == expected


def test_in_a_drawn_game_master_leaves_more_ways_to_go_wrong_than_other_drawing_moves_do():
    def slips(position):
        ends = [repeats.distance(position.play(move)) for move in position.legal_moves()]
        return fmean(end is not None for end in ends if end != 1)

    chosen, usual = 0, 0
    for position in {each for start in ("b2", "a1") for each in game((1, 1), 0, start)[:30]}:
        options = {move: position.play(move) for move in going_on(position)}
        drawing = [each for each in options.values() if repeats.distance(each) is None]
        chosen += slips(options[move_at(position, 1, random.Random(0))])
        usual += fmean(map(slips, drawing))
    assert chosen > usual


def test_the_weakest_count_on_a_fading_mark_and_the_middling_do_not():
    position = after("a1 b2 b1 a2 c3 b3")  # c1 would win for X, if a1 stayed.
    chosen = {
        skill: Counter(str(move_at(position, skill, random.Random(seed))) for seed in range(30))
        for skill in (0, 0.6)
    }
    assert chosen[0] == {"c1": 30}
    assert chosen[0.6]["c1"] < 30


def test_every_deal_is_a_draw_with_no_threat():
    for deal in (even_start(RULES, seed) for seed in range(32)):
        assert solve(deal, 0).winner is None
        assert not wins(deal) | threats(deal)


def test_threats_are_exactly_the_squares_on_which_someone_could_win_next():
    freed = 0
    for position in (each for positions in games(30) for each in positions[:-1]):
        assert set(finishing_squares(position, position.to_move)) == wins(position)
        if not wins(position):
            shown = finishing_squares(position, 1 - position.to_move)
            assert set(shown) == threats(position)
            freed += any(position.mark_at(square) is not None for square in shown)
    assert freed


def test_a_flag_loses_though_few_squares_are_empty():
    assert all(can_win(after("a1 b2 b1 c1 a3 a2"), mark) for mark in (0, 1))


def test_the_cause_of_a_win_is_true():
    causes = set()
    for *_, earlier, _, end in games(30):
        why = why_ended(end)
        causes.add(why.cause)
        if why.cause is Cause.MISSED_BLOCK:
            assert not wins(earlier.play(*why.instead))
        elif why.cause is VanishingCause.BLOCK_VANISHED:
            assert why.squares == (end.last_move,) == (oldest(earlier, why.player),)
    assert causes - {Cause.DRAW} == {Cause.MISSED_BLOCK, VanishingCause.BLOCK_VANISHED}


def test_marks_that_look_alike_differ_by_their_ages():
    position = after("a1 a3 c1 c3")
    assert len(alike_moves(position, position.legal_moves())) == 5


def test_a_robot_plans_its_clock_for_a_game_of_usual_length():
    assert allowance(after(""), Limit(2, 60, TimeControl(60))) == 2


def check_hint(position, advice):
    mover, move, played = position.to_move, advice.move, position.play(advice.move)
    square, result = next(iter(advice.squares), None), solve(position, 0)
    assert solve(played, 0).winner == result.winner
    match advice.reason:
        case VanishingReason.AIMS:
            assert is_aimed_at(played, square)
        case VanishingReason.FORCES_BLOCK:
            assert result.winner == mover
            assert [m for m in played.legal_moves() if not wins(played.play(m))] == [square]
        case VanishingReason.GUARDS:

            def exposed(board):
                return any(is_aimed_at(board.play(m), square) for m in going_on(board))

            assert position.mark_at(square) == mover
            assert any(exposed(position.play(other)) for other in position.legal_moves())
            assert not exposed(played)
        case VanishingReason.FALSE_WIN | VanishingReason.FALSE_THREAT:
            mark = mover if advice.reason is VanishingReason.FALSE_WIN else 1 - mover
            others = set(position.legal_moves()) - {move}
            assert any(only_seems_to_win(position, at, mark, square) for at in others)
            assert not wins(position) | threats(position)
        case VanishingReason.BLOCK_FADES:
            assert is_aimed_at(position, square)
        case VanishingReason.REPEATS:
            assert played.outcome.winner is None
        case Reason.BLOCKS:
            assert threats(position) == {move}
        case Reason.THREATENS:
            assert threats(played) == {square}
        case _:
            claims = {Reason.WINS_NOW: mover, Reason.FORCES_WIN: mover, Reason.HOLDS_DRAW: None}
            claims |= dict.fromkeys((Reason.SETS_TRAP, Reason.PLAYS_ON), 1 - mover)
            assert result.winner == claims[advice.reason]


def going_on(position):
    return [move for move in position.legal_moves() if position.play(move).outcome is None]


@short_and_long("count", 16, 150)
def test_every_hint_is_true_and_every_reason_is_given(count):
    told = set()
    rare = map(after, (REPEATING, "c2 b3 a3 c1 c3 b2", "b2 c1 c2 a2 a1 b1"))
    for position in (*rare, *(each for one in games(count) for each in one[:-1])):
        advice = hint(position, 60)
        check_hint(position, advice)
        told.add(advice.reason)
    assert told >= set(VanishingReason)


def check_lapse(position, finding):
    idea, played = finding.overlooked, position.play(finding.played)
    board = position if idea.player == finding.player else played
    square = next(iter(idea.squares), None)
    match idea.reason:
        case VanishingLapse.FALSE_WIN | VanishingLapse.FALSE_THREAT:
            assert (idea.player == finding.player) == (idea.reason is VanishingLapse.FALSE_WIN)
            assert only_seems_to_win(position, finding.played, idea.player, square)
            assert finding.played not in wins(position) | threats(position)
        case VanishingLapse.AIM:
            assert is_aimed_at(board.play(idea.key), square)
        case VanishingLapse.FORCED_AIM | Lapse.RUN_OF_THREATS:
            line = finding.better_line if board is position else finding.refutation
            assert line[0] == idea.key
            for attack, block in zip(line[:-3:2], line[1:-3:2], strict=True):
                assert threats(board.play(attack)) == {block}
                board = board.play(attack).play(block)
            assert is_aimed_at(board.play(line[-3]), line[-1])
            assert square == (idea.key if idea.reason is Lapse.RUN_OF_THREATS else line[-1])
        case Lapse.MISSED_BLOCK:
            assert wins(played) == {square} == {finding.better}
        case Lapse.MISSED_WIN:
            assert wins(position) == {square} == {finding.better}
        case Lapse.QUICK_WIN:
            assert oracle.wins_within(board, idea.player, 5)
        case _:
            assert idea.reason is Lapse.UNSEEN


@short_and_long("count", 14, 100)
def test_every_fault_is_true_and_every_reason_is_given(count):
    told = set()
    for positions in games(count):
        for finding in review_game(positions[-1], 60):
            check_lapse(positions[finding.index], finding)
            told.add(finding.reason)
    assert told >= set(VanishingLapse)


def test_a_mistake_becomes_a_puzzle_that_is_stored_with_its_theme():
    end = after("b1 b2 a2 b3 c1 c3 a1 a3")
    puzzles = [each for found in review_game(end, 60) if (each := puzzle_from(end, found))]
    assert VanishingMotif.AIM in {puzzle.theme for puzzle in puzzles}
    for puzzle in puzzles:
        assert read_puzzle(write_puzzle(puzzle)) == puzzle
        assert judge_try(puzzle, puzzle.position, puzzle.answer).verdict is Verdict.RIGHT


def test_every_step_is_true():
    told = set()
    for played in (each for positions in games(30) for each in positions[1:]):
        position, move = played.previous, played.last_move
        step = ai_of(RULES).step(position, move)
        told.add(step.reason)
        match step.reason:
            case VanishingDeed.AIMS:
                assert is_aimed_at(played, *step.squares)
            case VanishingDeed.LOSES_BLOCK:
                assert wins(played) == {*step.squares} == {oldest(position, step.player)}
            case VanishingDeed.BLOCKS_AND_THREATENS | Deed.THREATENS if not wins(played):
                assert threats(played) == {*step.squares}
        if step.reason in (VanishingDeed.BLOCKS_AND_THREATENS, Deed.BLOCKS) and not wins(position):
            assert threats(position) == {move}
    assert told >= set(VanishingDeed)


def test_a_third_repetition_is_counted_in_its_own_line_of_play_only():
    position = after(REPEATING)
    move = choose_move(position)
    assert [position.play(move).outcome.winner for _ in range(2)] == [None, None]
    earlier = position.previous
    assert all(earlier.play(position.last_move).outcome is None for _ in range(3))


def test_the_chances_count_a_win_only_as_it_comes_near():
    edge = Position.after(PRESETS["vanishing"], ["a2"])
    far, near = (chances(edge, Value(True, 1.0, moves), level=2)[0] for moves in (6, 2))
    assert 0.5 <= far < 0.55 < near
