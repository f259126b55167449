"""The puzzles hold when every move is tried, and the judge accepts just the right ones."""

import pytest

from tests.courses.claims import general, line_choice
from tests.forms import long
from tictac_desktop.ai.coach.judging import judge_try
from tictac_desktop.ai.coach.proofs import wins_within
from tictac_desktop.ai.coach.puzzles import puzzle_id
from tictac_desktop.ai.coach.results import Aim, Verdict
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.rules import Feature
from tools.puzzles.checking import Examiner
from tools.puzzles.files import all_puzzles

# Those of the kinds that have too many moves for this are held to other proofs, in tests/ai/coach.
NARROW = [each for each in all_puzzles() if not each.position.rules.has(Feature.ANY_BOARD)]
OF_THREE = [each for each in all_puzzles() if each.position.rules.players == 3]
SAMPLE = {(p.position.rules, p.aim, p.win_in): p for p in reversed(NARROW) if p.win_in < 3}.values()


def solutions(puzzle, moves):
    solves = general.wins_in if puzzle.aim is Aim.WIN else general.stops_a_win_in
    return [move for move in puzzle.position.legal_moves() if solves(puzzle.position, move, moves)]


@pytest.mark.parametrize(
    "puzzle", [each if each in SAMPLE else long(each) for each in NARROW], ids=lambda each: each.id
)
def test_a_puzzle_is_as_long_as_it_says_and_every_solution_is_accepted(puzzle):
    position, right = puzzle.position, solutions(puzzle, puzzle.win_in)
    wrong = [move for move in position.legal_moves() if move not in right]
    assert puzzle.answer in right
    assert len(wrong) >= len(right)
    assert solutions(puzzle, puzzle.win_in - 1) != right
    assert all(judge_try(puzzle, position, move).verdict is Verdict.RIGHT for move in right)
    # The judge's own question. It would go on to spend time on a refutation.
    wins = puzzle.aim is Aim.WIN
    player = position.to_move if wins else 1 - position.to_move
    for move in wrong:
        assert (
            wins_within(position.play(move), player, puzzle.win_in - wins, Budget(60)) is not wins
        )
    Examiner().play_out(puzzle)


@pytest.mark.parametrize("puzzle", OF_THREE, ids=lambda each: each.id)
def test_among_three_any_safe_move_is_right_and_an_unsafe_line_is_refuted(puzzle):
    choosing, placing = puzzle.position, puzzle.position.previous
    for line in choosing.legal_moves():
        ruling = judge_try(puzzle, choosing, line)
        assert (ruling.verdict is Verdict.RIGHT) == (line in line_choice.safe(choosing, 0))
        if ruling.verdict is not Verdict.RIGHT:
            assert choosing.play(line).play(*ruling.refutation).outcome.winner == 1
    for square in placing.legal_moves():
        after, right = placing.play(square), judge_try(puzzle, placing, square).verdict
        assert (right is Verdict.RIGHT) == bool(after.outcome or line_choice.safe(after, 0))


def test_marks_that_vanished_count_among_the_moves_that_were_used():
    wins = (each for each in NARROW if (each.aim, each.win_in) == (Aim.WIN, 3))
    puzzle = next(each for each in wins if each.position.marks < each.position.placed)
    position = puzzle.position
    for left in (3, 2):
        move = next(m for m in position.legal_moves() if general.wins_in(position, m, left))
        position = position.play(move).play(*judge_try(puzzle, position, move).replies)
    for move in position.legal_moves():
        right = judge_try(puzzle, position, move).verdict is Verdict.RIGHT
        assert right == (position.play(move).outcome is not None)


def test_the_same_marks_are_another_puzzle_in_another_order_or_another_game():
    orders = (("3x3", "a1 b2 c3"), ("vanishing", "a1 b2 c3"), ("vanishing", "c3 b2 a1"))
    positions = (Position.after(PRESETS[game], moves.split()) for game, moves in orders)
    assert len({puzzle_id("own", position) for position in positions}) == len(orders)
