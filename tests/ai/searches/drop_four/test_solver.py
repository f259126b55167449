"""The solver against a plain search that knows no shortcut, and the book against the solver."""

import math
import random

import pytest

from tests.forms import short_and_long
from tictac_desktop.ai import choose_move, even_start, is_compiled, solve, starter_wins
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.proofs import Solution
from tictac_desktop.ai.searches import drop_four
from tictac_desktop.ai.searches.drop_four import bits, judge
from tictac_desktop.ai.searches.drop_four.book import LETTERS, Book, board_of, shipped
from tictac_desktop.ai.searches.drop_four.layout import WIN, sides
from tictac_desktop.ai.searches.drop_four.table import PairTable
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.symmetry import pattern
from tictac_desktop.engine.threats import winning_squares
from tools.drop_four_book import attempt, longer, winning_paths

RULES = PRESETS["drop-four"]
NO_HURRY = Budget(math.inf)
compiled = pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")


def endings(count, marks):
    """Reached at random, by players who let nobody win at once."""
    rng, found = random.Random(marks), []
    while len(found) < count:
        position = Position(RULES)
        while position and position.marks < marks:
            moves = position.legal_moves()
            tries = map(position.play, rng.sample(moves, len(moves)))
            position = next((each for each in tries if not winning_squares(each)), None)
        found += [position] if position else []
    return found


def plain_score(position):
    seen = {}

    def score(position):
        if position.outcome:
            return position.marks - WIN if position.outcome.runs else 0
        if position.cells not in seen:
            seen[position.cells] = max(-score(position.play(m)) for m in position.legal_moves())
        return seen[position.cells]

    return score(position)


@short_and_long("marks", 33, 28)
def test_results_distances_and_masters_moves_are_exact(marks):
    winners = set()
    for position in endings(8, marks) + endings(8, marks + 1):
        score = plain_score(position)
        winner = position.to_move ^ (score < 0) if score else None
        assert solve(position, 60) == Solution(winner, WIN - abs(score) if score else 42)
        assert plain_score(position.play(choose_move(position, 6, 60))) == -score
        winners.add(winner)
    assert winners == {0, 1, None}


@short_and_long("marks", 33, 28)
def test_answering_on_top_holds_the_mover_to_the_ceiling(marks):
    ceilings = set()
    for position in endings(40, marks) + endings(40, marks + 1):
        own, rival = sides(position)
        ceiling = judge.ceiling(own, rival, bits.threats(rival, own | rival), position.marks)
        assert ceiling == WIN or plain_score(position) <= ceiling
        ceilings.add(ceiling)
    assert ceilings == {WIN, 0, 41 - WIN, 42 - WIN}


def test_the_first_move_is_known_with_no_time_to_search():
    empty = Position(RULES)
    winners = [drop_four.prove(empty.play(column), Budget(0)).winner for column in LETTERS]
    assert winners == [1, 1, None, 0, None, 1, 1]
    assert str(choose_move(empty, 6, 0)) == "d1"
    assert starter_wins(RULES)


@compiled
@short_and_long("most", 3, 42)
def test_after_any_reply_to_the_book_x_soon_finds_a_win(most):
    book = shipped()
    won = [n for n in book.names if book.winners[board_of(n)] == 0 and len(n) <= most]
    assert len(won) >= 5
    for name in longer(won):
        table = PairTable(drop_four.SMALL_TABLE)
        assert attempt(name, table, book, drop_four.BOOK_STEPS).lower > 0, name


@compiled
@short_and_long("least", 15, 7)
def test_the_books_wins_are_proved_again_without_it(least):
    names, table = [name for name in shipped().names if len(name) >= least], PairTable(20)
    assert {attempt(name, table, Book()).proof().winner for name in names} == {0}


@compiled
def test_the_tool_extends_a_book_until_few_steps_are_enough(tmp_path):
    start, book, table = max(shipped().names, key=len)[:-1], Book(), PairTable(18)
    for name in winning_paths(start, table, book, 40_000):
        book.add(name, 0)
    book.write(tmp_path / "book.json")
    again = Book.read(tmp_path / "book.json")
    assert again.winners == book.winners
    assert set(winning_paths(start, table, again, 40_000)) == set(book.names) != set()
    with pytest.raises(ValueError, match="X does not win"):
        next(winning_paths("acadbe", table, Book(), 1000))


@compiled
@short_and_long("count", 1, 32)
def test_the_deals_differ_and_are_draws(count):
    deals = [even_start(RULES, seed) for seed in range(32)]
    assert len(set(map(pattern, deals))) == 32
    for deal in deals[:count]:
        assert (deal.marks, solve(deal, 600).winner) == (6, None)


def test_a_beginner_takes_every_win_and_misses_a_diagonal_more_than_a_column():
    def plays(columns, square):
        position = Position.after(RULES, columns)
        moves = (drop_four.choose(position, 0.05, NO_HURRY, random.Random(n)) for n in range(100))
        return [*map(str, moves)].count(square)

    assert plays("agagaf", "a4") == plays("dccbbabaag", "a4") == 100
    assert plays("agaga", "a4") > 55
    assert plays("dccbbabaa", "a4") < 45
