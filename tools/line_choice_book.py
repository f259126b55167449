"""Make or complete the book of Line choice 5×5.

It holds the result of every board of up to four marks, and the distance as well up to two. Of the
boards of five marks it holds enough to show a best move in every position of four.

What the output already holds is kept, so a run that was cut off goes on where it stopped.
"""

import argparse
import contextlib
import itertools
import random
from pathlib import Path

from tqdm import tqdm

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.core.proofs import Solution
from tictac_desktop.ai.searches.line_choice.book import PATH, RULES, Book, spell
from tictac_desktop.ai.searches.line_choice.prover import LineChoiceProver
from tictac_desktop.ai.searches.line_choice.table import BucketTable
from tictac_desktop.engine import Axis, Line, Position, Square

RESULT_MARKS, DISTANCE_MARKS = 4, 2
TABLE_BITS = 26  # 1 GiB.
FIRST_ALLOWANCE = 20_000  # Steps for each square of a line, doubled until one of them wins.
SAVE_EVERY = 200  # Boards.
ENDLESS = Budget(float("inf"))


def boards(marks: int) -> dict[str, Position]:
    """Every board of `marks` marks but for symmetry, by name, with its line still to choose."""
    squares = RULES.squares()
    found: dict[str, Position] = {}
    for crosses in itertools.combinations(range(len(squares)), (marks + 1) // 2):
        free = [square for square in range(len(squares)) if square not in crosses]
        for noughts in itertools.combinations(free, marks // 2):
            placed = [(crosses, noughts)[mark % 2][mark // 2] for mark in range(marks)]
            if (name := spell(placed)) not in found:
                position = Position(RULES).play(squares[placed[0]])
                for square in (squares[index] for index in placed[1:]):
                    position = position.play(Line(Axis.ROW, square.row)).play(square)
                found[name] = position
    return found


def solve_board(position: Position, table: BucketTable, book: Book, *, distance: bool) -> Solution:
    prover = LineChoiceProver(position, table, book, Meter(ENDLESS), random.Random(0))
    prover.find_result()
    if distance:
        prover.find_distance()
    solution = prover.solution()
    assert solution
    # A distance that turned up by chance is dropped, so that the file is always the same.
    return solution if distance or solution.winner is None else Solution(solution.winner, None)


def solve_next_boards(position: Position, table: BucketTable, book: Book) -> None:
    """Add to `book` enough of the boards a mark later to show the best square of every line."""
    prover = LineChoiceProver(position, table, book, Meter(ENDLESS), random.Random(0))
    for squares in prover.options.values():
        if not _find_win(prover, squares):
            for square in squares:  # Tell the draws from the losses.
                prover.score_squares([square], 0)
    placer = position.to_place
    placed = [RULES.index(move) for move in position.moves if isinstance(move, Square)]
    for square, (lower, upper) in prover.known.items():
        if lower > 0 or upper < 0:
            book.add(spell([*placed, square]), Solution(placer if lower > 0 else 1 - placer, None))
        elif lower == upper:
            book.add(spell([*placed, square]), Solution(None, len(position.cells)))


def _find_win(prover: LineChoiceProver, squares: list[int]) -> bool:
    """Whether one of `squares` wins. They take turns, lest a hard one hold up an easy one."""
    allowance = FIRST_ALLOWANCE
    while not any(prover.known[square][0] > 0 for square in squares):
        if all(prover.known[square][1] <= 0 for square in squares):
            return False
        for square in squares:
            prover.search.meter = Meter(ENDLESS, allowance)
            with contextlib.suppress(Spent):
                if prover.score_squares([square], 1) > 0:
                    break
        prover.search.meter = Meter(ENDLESS)
        allowance *= 2
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=PATH, help="default: the shipped book")
    output = parser.parse_args().output
    output.parent.mkdir(parents=True, exist_ok=True)
    table, book = BucketTable(TABLE_BITS), Book.read(output) if output.exists() else Book()
    # The fuller boards come first, as the emptier ones follow from them.
    for marks in range(RESULT_MARKS, 0, -1):
        progress = tqdm(boards(marks).items(), f"{marks} marks", unit="board")
        for done, (name, position) in enumerate(progress, 1):
            if marks == RESULT_MARKS:
                solve_next_boards(position, table, book)
            if name not in book.solutions:
                solution = solve_board(position, table, book, distance=marks <= DISTANCE_MARKS)
                book.add(name, solution)
            if done % SAVE_EVERY == 0:
                book.write(output)
        book.write(output)


if __name__ == "__main__":
    main()
