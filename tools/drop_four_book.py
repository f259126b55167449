"""Makes the book of Drop four with our own solver.

    python -m tools.drop_four_book [--output FILE]

It follows X's wins from the empty board against every reply, and notes a winning move wherever the
playing solver would not find one within its steps. It keeps what the file already holds, and so
resumes if cut off.
"""

import argparse
import contextlib
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.core.meter import UNLIMITED, Spent
from tictac_desktop.ai.searches.drop_four import BOOK_STEPS, SMALL_TABLE, meter
from tictac_desktop.ai.searches.drop_four.book import LETTERS, PATH, Book, board_of
from tictac_desktop.ai.searches.drop_four.layout import ROWS, mirrored, square_of
from tictac_desktop.ai.searches.drop_four.prover import DropFourProver
from tictac_desktop.ai.searches.drop_four.table import PairTable

LARGE_TABLE = 25  # 512 MiB.
# Their winners, as Allen and Allis found in 1988. These alone are not from our solver.
OTHER_OPENINGS = {"a": 1, "b": 1, "c": None}


def longer(names: Iterable[str]) -> list[str]:
    """The boards one mark on, each once, with mirror images as one."""
    boards: dict[tuple[int, int], str] = {}
    for name in (each + c for each in names for c in LETTERS if each.count(c) < ROWS):
        own, rival = board_of(name)
        boards.setdefault(min((own, rival), (mirrored(own), mirrored(rival))), name)
    return list(boards.values())


def attempt(name: str, table: PairTable, book: Book, steps: int = UNLIMITED) -> DropFourProver:
    prover = DropFourProver(*board_of(name), table, book, meter(Budget(math.inf), steps))
    with contextlib.suppress(Spent):
        prover.find_result()
    return prover


def winning_paths(start: str, table: PairTable, book: Book, steps: int) -> Iterator[str]:
    """The boards after X's winning moves, from `start` until `steps` are enough to go on."""
    names = [start]
    while names:
        chosen = []
        for name in names:
            prover = attempt(name, PairTable(SMALL_TABLE), book, steps)
            if not prover.settled:
                prover = attempt(name, table, book)
            elif board_of(name + LETTERS[square_of(prover.best).column]) not in book.winners:
                continue
            if prover.lower <= 0:
                raise ValueError(f"X does not win after {name!r}")
            chosen.append(name + LETTERS[square_of(prover.best).column])
            yield chosen[-1]
        names = longer(chosen)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Make the book of Drop four.")
    parser.add_argument("--output", type=Path, default=PATH)
    output = parser.parse_args(arguments).output
    book = Book.read(output) if output.exists() else Book()
    for name, winner in OTHER_OPENINGS.items():
        book.add(name, winner)
    for name in winning_paths("", PairTable(LARGE_TABLE), book, BOOK_STEPS):
        book.add(name, 0)
        book.write(output)
    print(f"{len(book.names)} boards")


if __name__ == "__main__":
    main()
