import random

import pytest

from tests.forms import short_and_long
from tictac_desktop.ai import Solution, choose_move, is_compiled, solve
from tictac_desktop.ai.searches.line_choice.book import RULES, Book, book_for, spell
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.engine import Position, Square
from tools.line_choice_audit import positions, proof_steps
from tools.line_choice_book import (
    DISTANCE_MARKS,
    RESULT_MARKS,
    boards,
    solve_board,
    solve_next_boards,
)
from tools.match_starts import random_start

BOOK = book_for(RULES)
LINES = [[RULES.index(square) for square in RULES.squares(line)] for line in RULES.lines()]
TO_X = [1, None, 0].index  # How much X likes each winner.


def after(moves):
    return Position.after(RULES, moves.split())


def placed_on(name):
    squares, crosses = [ord(letter) - ord("a") for letter in name], (len(name) + 1) // 2
    return [squares[mark // 2 + mark % 2 * crosses] for mark in range(len(name))]


def position_of(name):
    first, *rest = (RULES.squares()[index] for index in placed_on(name))
    return Position.after(RULES, [first, *(move for at in rest for move in (str(at.row + 1), at))])


def offers(book, position):
    """Who wins in each line that may be given at four marks. KeyError if `book` cannot tell."""
    placed = [RULES.index(move) for move in position.moves if isinstance(move, Square)]
    free = {RULES.index(square): square for square in position.empty_squares()}
    known = {at: found.winner for at in free if (found := book.look_up([*placed, at]))}
    known |= {at: 0 for at, square in free.items() if position.runs_through(square, 0)}
    return [
        0 if 0 in map(known.get, line) else max((known[s] for s in line if s in free), key=TO_X)
        for line in LINES
    ]


def test_it_holds_every_board_of_the_first_marks():
    lengths = [len(name) for name in BOOK.solutions]
    # The boards that differ under symmetry, by Burnside's lemma.
    assert [lengths.count(marks) for marks in range(1, RESULT_MARKS + 1)] == [6, 85, 904, 9664]
    assert set(boards(2)) <= set(BOOK.solutions)
    assert all(BOOK.solutions[name].marks for name in BOOK.solutions if len(name) <= DISTANCE_MARKS)


def test_each_result_follows_from_those_a_mark_later():
    rng = random.Random(1)
    for marks in [*range(1, RESULT_MARKS)] * 30:
        placed, placer = rng.sample(range(25), marks), marks % 2
        liking = [1 - placer, None, placer].index
        winners = {s: BOOK.look_up([*placed, s]).winner for s in range(25) if s not in placed}
        offers = [max((winners[s] for s in line if s in winners), key=liking) for line in LINES]
        assert BOOK.look_up(placed).winner == min(offers, key=liking)


@short_and_long("stride", 25, 1)
def test_every_line_of_every_board_of_four_marks_is_settled(stride):
    for name in [name for name in BOOK.solutions if len(name) == RESULT_MARKS][::stride]:
        assert min(offers(BOOK, position_of(name)), key=TO_X) == BOOK.solutions[name].winner


@pytest.mark.parametrize("marks", range(1, RESULT_MARKS + 1))
def test_up_to_four_marks_no_proof_takes_a_step(marks):
    assert {proof_steps(position, random.Random(1)) for position in positions(marks, 20)} == {0}


def test_with_no_time_at_all_master_keeps_the_result_at_four_marks():
    rng, names = random.Random(1), [name for name in BOOK.solutions if len(name) == RESULT_MARKS]
    drawn = [name for name in names if BOOK.solutions[name].winner is None]
    for name in [*drawn, *rng.sample(names, 30)]:
        position = position_of(name)
        winners = dict(zip(RULES.lines(), offers(BOOK, position), strict=True))
        assert winners[choose_move(position, 6, 0)] == BOOK.solutions[name].winner
        for line, winner in winners.items():
            square = choose_move(position.play(line), 6, 0)
            reached = position.play(line).play(square)
            assert (reached.outcome or BOOK.solution(reached)).winner == winner


def test_the_first_mark():
    assert solve(after(""), 600) == solve(after("c3"), 600) == Solution(0, 19)
    assert solve(after("e1"), 600).winner == 1
    others = {solve(after(square), 600) for square in ("b1", "c1", "b2", "c2")}
    assert others == {Solution(0, 21), Solution(0, 23)}
    assert str(choose_move(after(""), 6, 600)) == "c3"


@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
@pytest.mark.parametrize("seed", [0, 2])
def test_the_search_alone_finds_the_same(seed):
    position = random_start(RULES, RESULT_MARKS, random.Random(seed))
    placed = [RULES.index(square) for square in position.moves[::2]]
    assert solve_board(position, BucketTable(18), Book(), distance=False) == BOOK.look_up(placed)


@pytest.mark.skipif(not is_compiled(), reason="too slow as plain Python")
def test_the_tool_settles_a_board_as_the_book_does_and_adds_nothing_the_second_time():
    position, book = after("c3 3 b3 2 c2 4 d4"), Book()
    solve_next_boards(position, BucketTable(20), book)
    assert offers(book, position) == offers(BOOK, position)
    first = dict(book.solutions)
    solve_next_boards(position, BucketTable(2), book)
    assert book.solutions == first


def test_a_board_has_one_name_in_every_view_and_order():
    assert spell([0, 7, 1]) == spell([1, 7, 0]) == spell([24, 13, 19]) == "abh"
    assert spell([0, 1, 7]) != "abh"


def test_a_written_book_reads_back(tmp_path):
    solutions = {"a": Solution(1, 24), "ab": Solution(0, None), "ac": Solution(None, 25)}
    Book(solutions).write(tmp_path / "book.json")
    assert Book.read(tmp_path / "book.json").solutions == solutions
