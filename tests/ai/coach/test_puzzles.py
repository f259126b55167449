import json
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.ai.coach import oracle
from tests.ai.coach.bounded import wins_within
from tictac_desktop.ai import is_compiled, review_game
from tictac_desktop.ai.coach.judging import judge, judge_defence, judge_try
from tictac_desktop.ai.coach.puzzles import (
    puzzle_from,
    read_puzzle,
    write_puzzle,
)
from tictac_desktop.ai.coach.results import Aim, Motif, Ruling, Verdict
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.kinds.line_choice_reasons import LineMotif
from tictac_desktop.engine import PRESETS, IllegalMove, Position, Rules, Square, parse_move
from tictac_desktop.engine.symmetry import pattern
from tools.puzzles.checking import BadPuzzle, Examiner
from tools.puzzles.files import all_puzzles

PUZZLES = all_puzzles()
RELEASED = (Path(__file__).parents[2] / "data" / "released-puzzles.txt").read_text("utf-8").split()
FORK = oracle.play(PRESETS["11x11"], "e6 a1 f6 a11 g6 k1")


def load_puzzles(aim=Aim.WIN):
    return [puzzle for puzzle in all_puzzles() if puzzle.aim is aim]


def test_the_puzzles_are_many_varied_and_graded():
    grades = [puzzle.win_in for puzzle in PUZZLES]
    assert len(PUZZLES) >= 400
    assert all(Counter(grades)[grade] >= 15 for grade in range(1, 6))
    games = {puzzle.position.rules for puzzle in PUZZLES}
    assert games >= {PRESETS[name] for name in ("3x3", "6x6", "11x11", "line-choice")}
    assert Rules(15, 15, 5) in games
    assert len(load_puzzles(Aim.DEFEND)) >= 80
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert all(themes[theme] >= 30 for theme in (Motif.FORK, Motif.FOURS, LineMotif.NO_SAFE_LINE))
    assert sum(puzzle.position.choosing for puzzle in PUZZLES) >= 10


def test_every_puzzle_is_an_unfinished_game_with_a_legal_answer():
    assert all(puzzle.answer in puzzle.position.legal_moves() for puzzle in PUZZLES)


def test_no_two_puzzles_are_alike():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)
    assert len({(p.position.rules, pattern(p.position)) for p in PUZZLES}) == len(PUZZLES)


def test_short_classic_puzzles_hold_without_the_solver():
    for puzzle in load_puzzles(Aim.WIN):
        position, moves = puzzle.position, puzzle.win_in
        if moves <= 3 and position.rules.kind == "classic":
            player, budget = position.to_move, Budget(60)
            assert wins_within(position.play(puzzle.answer), player, moves - 1, budget), puzzle.id
            assert wins_within(position, player, moves - 1, budget) is False, puzzle.id


def test_a_puzzle_of_each_game_and_grade_can_be_played_out():
    sample = {(puzzle.position.rules, puzzle.aim, puzzle.win_in): puzzle for puzzle in PUZZLES}
    examiner = Examiner()
    for puzzle in sample.values():
        if is_compiled() or puzzle.win_in <= 2:
            examiner.play_out(puzzle)
    assert set(examiner.seconds) == {Verdict.RIGHT}


def test_a_puzzle_with_the_wrong_grade_cannot_be_played_out():
    puzzle = load_puzzles()[0]
    with pytest.raises(BadPuzzle, match="not a win in exactly 2"):
        Examiner().play_out(replace(puzzle, win_in=2))


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES[::2], ids=str)
def test_every_move_of_a_small_game_is_judged_truly_and_answered_best(rules):
    for position in oracle.endings(rules, 3, most_empty=6):
        learner = position.to_move
        win_in = oracle.worth(position, learner)[1] or 2
        for move in position.legal_moves():
            after = position.play(move)
            score, moves = oracle.worth(after, learner, position)
            won = Verdict.RIGHT if (moves or 0) <= win_in else Verdict.SLOWER
            ruling = judge(position, move, win_in)
            assert ruling.verdict is (won if score == 1 else Verdict.WRONG), (position, move)
            answered = oracle.continued(after, ruling.replies)
            if answered.outcome is None and answered.to_move != learner:
                # It stops short, since the next move would give a solution away.
                secrets = set(answered.legal_moves()) & set(position.legal_moves())
                assert any(wins_in(position.play(m), learner, position, win_in) for m in secrets)
            if ruling.verdict is Verdict.RIGHT:
                assert oracle.best_end(answered) == oracle.best_end(after), (position, move)
                continue
            assert not wins_in(answered, learner, position, win_in)
            assert ruling.refutation[: len(ruling.replies)] == ruling.replies
            for shown in set(ruling.refutation) & set(position.legal_moves()):
                assert not wins_in(position.play(shown), learner, position, win_in)


def wins_in(position, player, start, moves):
    score, needed = oracle.worth(position, player, start)
    return score == 1 and needed <= moves


@pytest.mark.parametrize("rules", oracle.SMALL_GAMES[::2], ids=str)
def test_every_defence_of_a_small_game_is_judged_truly_and_refuted_by_a_win(rules):
    for position in oracle.endings(rules, 3, most_empty=6):
        rival = 1 - position.to_move
        for move in position.legal_moves():
            after, ruling = position.play(move), judge_defence(position, move, 2)
            lost = wins_in(after, rival, position, 2)
            assert ruling.verdict is (Verdict.WRONG if lost else Verdict.RIGHT), (position, move)
            end = oracle.continued(after, ruling.refutation)
            if lost and end.outcome is not None:
                assert end.outcome.winner == rival
            elif lost:  # It stops short, since the next move would give a solution away.
                secrets = set(end.legal_moves()) & set(position.legal_moves())
                assert not all(wins_in(position.play(m), rival, position, 2) for m in secrets)
            for shown in set(ruling.refutation) & set(position.legal_moves()):
                assert wins_in(position.play(shown), rival, position, 2)


@pytest.mark.parametrize("move", ["d6", "h6"])
def test_any_move_that_wins_as_fast_is_right(move):
    assert judge(FORK, parse_move(move), 2).verdict is Verdict.RIGHT


def test_a_wrong_move_is_refuted_on_a_board_too_large_to_solve():
    position = oracle.play(PRESETS["11x11"], "e6 e8 f6 f8 g6 g8")
    ruling = judge(position, parse_move("a1"), 2)
    assert ruling.verdict is Verdict.WRONG
    assert str(ruling.refutation[0]) in {"d8", "h8"}


def test_a_refutation_that_is_itself_the_solution_is_withheld():
    position = oracle.play(PRESETS["11x11"], "e6 e8 f6 f8 g6 k1")
    assert judge(position, parse_move("i6"), 2) == Ruling(Verdict.WRONG, (), ())


def test_a_later_move_of_a_puzzle_has_fewer_moves_left():
    puzzle = next(each for each in load_puzzles() if each.win_in == 2)
    replies = judge_try(puzzle, puzzle.position, puzzle.answer).replies
    position = oracle.continued(puzzle.position, (puzzle.answer, *replies))
    right = [
        m for m in position.legal_moves() if judge_try(puzzle, position, m).verdict is Verdict.RIGHT
    ]
    assert right == oracle.wins_at_once(position)


def test_the_released_puzzles_keep_their_ids():
    assert len(RELEASED) == 150
    assert set(RELEASED) <= {puzzle.id for puzzle in load_puzzles(Aim.WIN)}


def mover_wins(position, moves):
    """The bounded search lets a longer run win, so under other rules every move is tried."""
    if position.rules.variant == "freestyle":
        return wins_within(position, position.to_move, moves, Budget(60))
    assert moves == 1
    ends = (position.play(move).outcome for move in position.legal_moves())
    return any(end and end.winner == position.to_move for end in ends)


def test_short_classic_defences_hold_without_the_solver():
    defences = [p for p in load_puzzles(Aim.DEFEND) if p.position.rules.kind == "classic"]
    for puzzle in (each for each in defences if each.win_in <= 2):
        position = puzzle.position
        moves = position.legal_moves()
        safe = [m for m in moves if not mover_wins(position.play(m), puzzle.win_in)]
        # 3×3 has too few forks that only one move stops.
        several = position.rules == PRESETS["3x3"] and 2 * len(safe) <= len(moves)
        assert safe[: 1 if several else None] == [puzzle.answer], puzzle.id


@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(3, 3, 3, line_choice=True)], ids=str)
def test_a_mistake_comes_back_as_a_puzzle_that_can_be_stored(rules):
    aims = set()
    for seed, start in enumerate([Position(rules)] * 4 + oracle.setups(rules, 1)):
        game = oracle.random_game(rules, seed, careful=0.3, start=start)
        for finding in review_game(game):
            if puzzle := puzzle_from(game, finding):
                assert judge_try(puzzle, puzzle.position, puzzle.answer).verdict is Verdict.RIGHT
                assert (
                    judge_try(puzzle, puzzle.position, finding.played).verdict is not Verdict.RIGHT
                )
                assert read_puzzle(json.loads(json.dumps(write_puzzle(puzzle)))) == puzzle
                aims.add(puzzle.aim)
    assert aims == set(Aim)


@pytest.mark.parametrize(
    "change", [{"aim": "draw"}, {"rules": 3}, {"moves": None}, {"answer": "z9"}, {"win_in": 0}]
)
def test_a_damaged_puzzle_is_refused(change):
    with pytest.raises(ValueError, match=r"puzzle|Aim"):
        read_puzzle(write_puzzle(PUZZLES[0]) | change)


def test_a_stopped_judge_does_not_guess():
    position = oracle.play(PRESETS["11x11"], "e6 a1 f6 a11")
    assert judge(position, parse_move("g6"), 5, stop=lambda: True) == Ruling(Verdict.UNPROVEN)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="taken"):
        judge(FORK, Square(0, 0), 2)


@pytest.mark.long
def test_a_verdict_is_the_same_when_other_work_keeps_taking_the_processor():
    position, waits = oracle.play(PRESETS["6x6"], "d4 e4 e3 f3"), [0.1] * 30

    def wait_for_the_processor():
        time.sleep(waits.pop() if waits else 0)
        return False

    ruling = judge(position, parse_move("a1"), 2, wait_for_the_processor)
    assert (ruling.verdict, waits) == (Verdict.SLOWER, [])
