import random

import pytest

from tictac_desktop.ai import Solution, choose_move, is_compiled, solve
from tictac_desktop.ai.searches.line_choice.book import RULES, Book, book_for, spell
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.engine import Position
from tools.line_choice_book import DISTANCE_MARKS, RESULT_MARKS, boards, solve_board
from tools.match_starts import random_start

BOOK = book_for(RULES)


def after(moves):
    return Position.after(RULES, moves.split())


def test_it_holds_every_board_of_the_first_marks():
    lengths = [len(name) for name in BOOK.solutions]
    # The boards that differ under symmetry, by Burnside's lemma.
    assert [lengths.count(marks) for marks in range(1, RESULT_MARKS + 1)] == [6, 85, 904, 9664]
    assert set(boards(2)) <= set(BOOK.solutions)
    assert all(BOOK.solutions[name].marks for name in BOOK.solutions if len(name) <= DISTANCE_MARKS)


def test_each_result_follows_from_those_a_mark_later():
    lines = [[RULES.index(square) for square in RULES.squares(line)] for line in RULES.lines()]
    rng = random.Random(1)
    for marks in [*range(1, RESULT_MARKS)] * 30:
        placed, placer = rng.sample(range(25), marks), marks % 2
        liking = [1 - placer, None, placer].index
        winners = {s: BOOK.look_up([*placed, s]).winner for s in range(25) if s not in placed}
        offers = [max((winners[s] for s in line if s in winners), key=liking) for line in lines]
        assert BOOK.look_up(placed).winner == min(offers, key=liking)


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


def test_a_board_has_one_name_in_every_view_and_order():
    assert spell([0, 7, 1]) == spell([1, 7, 0]) == spell([24, 13, 19]) == "abh"
    assert spell([0, 1, 7]) != "abh"


def test_a_written_book_reads_back(tmp_path):
    solutions = {"a": Solution(1, 24), "ab": Solution(0, None), "ac": Solution(None, 25)}
    Book(solutions).write(tmp_path / "book.json")
    assert Book.read(tmp_path / "book.json").solutions == solutions
