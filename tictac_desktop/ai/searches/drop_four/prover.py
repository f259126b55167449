"""The exact solver."""

import contextlib

from tictac_desktop.ai.core.meter import Meter, Spent
from tictac_desktop.ai.core.proofs import Proof
from tictac_desktop.ai.searches.drop_four.book import Book
from tictac_desktop.ai.searches.drop_four.layout import SQUARES, WIN, mirrored
from tictac_desktop.ai.searches.drop_four.root import estimates, sensible_moves
from tictac_desktop.ai.searches.drop_four.search import DropFourSearch
from tictac_desktop.ai.searches.drop_four.table import PairTable

_QUICK = 7  # Marks within which a win is looked for before all else.
_RANKING = 6  # Marks ahead, of the estimate that says which move to try first.


class DropFourProver:
    """Narrows down the score of the player with `own`, who is to move in an unfinished game.

    `table` must hold nothing but proofs. A method that raises Spent can be called again.
    """

    def __init__(self, own: int, rival: int, table: PairTable, book: Book, meter: Meter) -> None:
        self._own, self._rival = own, rival
        self._marks = (own | rival).bit_count()
        self._mover = self._marks % 2
        self._symmetric = (mirrored(own), mirrored(rival)) == (own, rival)
        self.search = DropFourSearch(table, meter)
        # The least and the most that each move scores, the likeliest move first.
        self.bounds = {
            move: self._booked(book, rival, own | move) for move in sensible_moves(own, rival)
        }
        # The book may have the result, and not the move that gets it.
        self._floor, self._ceiling = self._booked(book, own, rival)

    @property
    def best(self) -> int:
        """The move that is sure of the most."""
        return max(self.bounds, key=lambda move: self.bounds[move][0])

    @property
    def lower(self) -> int:
        """What `best` is sure of."""
        return self.bounds[self.best][0]

    @property
    def upper(self) -> int:
        return min(self._ceiling, max(upper for _, upper in self.bounds.values()))

    @property
    def settled(self) -> bool:
        """Whether `best` is known to be a win, or else as good as any move."""
        return self.lower > 0 or self.lower == self.upper

    def candidates(self) -> list[int]:
        """The moves that may yet be best, for a guess to choose from.

        Those proved not to win are left out while others might, and likewise those that lose.
        """
        for bound in (max(1, self.lower), max(0, self.lower), self.lower):
            if moves := [move for move, (_, upper) in self.bounds.items() if upper >= bound]:
                break
        return moves

    def proof(self) -> Proof | None:
        """What has been proved so far."""
        lower, upper = max(self._floor, self.lower), self.upper
        if lower > 0:
            return Proof(self._mover, WIN - lower, lower == upper)
        if upper < 0:
            return Proof(1 - self._mover, WIN + upper, lower == upper)
        return Proof(None, SQUARES, exact=True) if lower == upper else None

    def prove(self) -> None:
        """Prove as much as the meter allows: the result, and then its distance."""
        with contextlib.suppress(Spent):
            self.find_result()
            self.find_distance(SQUARES)

    def find_result(self) -> None:
        """Find a move that gets the best result. Raises Spent."""
        self.find_distance(self._marks + _QUICK)
        if not self.settled:
            guesser = DropFourSearch(PairTable(12), self.search.meter)
            ranked = estimates(guesser, self._own, self._rival, list(self.bounds), _RANKING)
            self.bounds = {move: self.bounds[move] for move in ranked}
        self.narrow(1)
        self.narrow(0)

    def find_distance(self, end: int) -> None:
        """Ask of each mark up to `end` whether its player can win by then. Raises Spent."""
        for mark in range(self._marks, min(end, SQUARES)):
            self.wins_by(mark % 2, mark + 1)

    def wins_by(self, player: int, end: int) -> bool:
        """Whether `player` can force a win before more than `end` marks are down. Raises Spent."""
        if player == self._mover:
            return self.narrow(WIN - end)
        return not self.narrow(end - WIN + 1)

    def narrow(self, bound: int) -> bool:
        """Whether the score is at least `bound`. If so, `best` gets it. Raises Spent."""
        depth = SQUARES - self._marks
        for move in self.bounds:
            lower, upper = self.bounds[move]
            if self.lower < bound <= min(upper, self._ceiling):
                score = self.search.score_move(self._own, self._rival, move, bound, depth)
                self.bounds[move] = (score, upper) if score >= bound else (lower, score)
                if self._symmetric:
                    self.bounds[mirrored(move)] = self.bounds[move]
        return self.lower >= bound

    def _booked(self, book: Book, own: int, rival: int) -> tuple[int, int]:
        """Bounds on the mover's score, if the game comes to this board."""
        soonest = WIN - self._marks - 1
        if (own, rival) not in book.winners:
            return 1 - soonest, soonest
        winner = book.winners[own, rival]
        if winner is None:
            return 0, 0
        latest = WIN - (SQUARES - 1 + winner)
        return (latest, soonest) if winner == self._mover else (1 - soonest, -latest)
