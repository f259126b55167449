import json
import random
from functools import cache
from pathlib import Path

import pytest

from tictac_desktop.ai import Solution, assess, choose_move, is_compiled, solve
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.searches.line_choice.book import Book
from tictac_desktop.ai.searches.line_choice.prover import LineChoiceProver
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.engine import Position, Rules
from tools.match_starts import random_start

SOLVED = json.loads((Path(__file__).parents[3] / "data" / "solved.json").read_text("utf-8"))
CASES = [case for case in SOLVED if case["rules"]["line_choice"]]
SHAPES = [(3, 3, 3), (4, 3, 3), (3, 5, 4), (4, 4, 3), (4, 4, 4), (5, 4, 3), (3, 7, 3), (5, 5, 4)]
AMPLE = 600
needs_speed = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


def game(columns, rows, target=3, moves=""):
    return Position.after(Rules(columns, rows, target, line_choice=True), moves.split())


def merit(solution, player):
    """Orders solutions as `player` likes them."""
    if solution.winner is None:
        return 0
    return (1000 - solution.marks) * (1 if solution.winner == player else -1)


def minimax(position, seen):
    """The solution by trying every move through the engine."""
    if position.outcome is not None:
        return Solution(position.outcome.winner, position.marks)
    key = position.cells, position.line
    if key not in seen:
        results = [minimax(position.play(move), seen) for move in position.legal_moves()]
        seen[key] = max(results, key=lambda result: merit(result, position.to_move))
    return seen[key]


@cache
def endings(shape):
    """Random positions with six empty squares, each with its solution and those of its moves."""
    rng, start, found = random.Random(str(shape)), game(*shape), []
    while len(found) < 6:
        position = random_start(start.rules, len(start.cells) - 6, rng)
        if position.choosing:
            seen = {}
            found += [(position, seen), (position.play(rng.choice(position.legal_moves())), seen)]
    return [
        (at, minimax(at, seen), {move: minimax(at.play(move), seen) for move in at.legal_moves()})
        for at, seen in found
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["moves"])
def test_the_solved_positions(case):
    position = Position.after(Rules(**case["rules"]), case["moves"].split())
    assert solve(position, AMPLE) == Solution(case["winner"], case["marks"])
    assert str(choose_move(position, 6, AMPLE)) in case["keep"]


@needs_speed
@pytest.mark.parametrize(
    ("side", "moves", "expected"),
    [
        (3, "", (0, 9)),
        (3, "b1", (0, 9)),
        (3, "a1", (None, 9)),
        (4, "", (0, 15)),
        (4, "a1", (0, 15)),
    ],
)
def test_the_known_first_marks(side, moves, expected):
    assert solve(game(side, side, moves=moves), AMPLE) == Solution(*expected)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_solve_level_6_and_assess_agree_with_minimax(shape):
    for position, best, by_move in endings(shape):
        assert solve(position, AMPLE) == best
        assert by_move[choose_move(position, 6, AMPLE)] == best
        move, estimate = assess(position, AMPLE)
        assert by_move[move] == best
        assert estimate == {None: 0, position.to_move: 1}.get(best.winner, -1)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_proof_survives_interruptions_and_a_tiny_table(shape):
    for position, best, _ in endings(shape):
        prover = LineChoiceProver(
            position, BucketTable(2), Book(), Meter(Budget(AMPLE)), random.Random(1)
        )
        for steps in (3**power for power in range(15)):
            prover.search.meter = Meter(Budget(AMPLE), steps)
            try:
                prover.find_result()
                prover.find_distance()
            except Spent:
                assert prover.solution() in (None, Solution(best.winner, None), best)
        assert prover.solution() == best


def test_every_position_of_random_3x3_games_has_its_distance():
    rng, seen = random.Random(1), {}
    for _ in range(30):
        position = random_start(game(3, 3).rules, 3, rng)
        while position.outcome is None:
            assert solve(position, AMPLE) == minimax(position, seen)
            position = position.play(rng.choice(position.legal_moves()))


def test_a_quick_win_is_proved_on_a_long_board():
    position = game(26, 3, moves="a1 z z3 b b1 z z2 c")
    assert solve(position, AMPLE) == Solution(0, 5)


def test_a_dead_board_is_a_draw_however_much_is_empty():
    moves = "a1 1 b1 2 a2 2 b2 3 a3 3 b3"
    assert solve(game(26, 3, 26, moves), AMPLE) == Solution(None, 78)


def test_a_drawn_game_is_played_for_a_mistake():
    position = game(3, 3, moves="a1")
    seen = {}

    def share_of_losing_replies(line):
        after = position.play(line)
        results = [minimax(after.play(square), seen).winner for square in after.legal_moves()]
        return results.count(0) / len(results)

    drawing = [m for m in position.legal_moves() if minimax(position.play(m), seen).winner is None]
    shares = {line: share_of_losing_replies(line) for line in drawing}
    assert min(shares.values()) < max(shares.values())
    for seed in range(8):
        assert shares[choose_move(position, 6, AMPLE, seed)] == max(shares.values())
