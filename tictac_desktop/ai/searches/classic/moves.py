"""Lists the moves worth trying in a position, and hands them out best first."""

import math

from tictac_desktop.ai.core.buffers import blank, zeros
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import MAX_PLY, PLY_SLOTS
from tictac_desktop.ai.searches.classic.evaluation import Evaluation
from tictac_desktop.ai.searches.classic.patterns import ALIVE, DEAD, FOUR, PATTERNS, THREE, TWO
from tictac_desktop.ai.searches.classic.tactics import Tactics
from tictac_desktop.ai.searches.classic.weights import NEAR, Weights

_PATTERN_COUNT = len(PATTERNS)
_FLOOR = 1 << 16  # Added to a rating, so that an entry is never negative.
SHORTLIST = 224  # The network takes a look at the moves that are rated this near to the best.
_SHORTLIST = SHORTLIST  # Its C variable, which the fitting tools could not import.
_CERTAIN = 1024  # The odds of the best move, among `_odds`.


class Moves:
    """One list of moves for each ply of `board`. A rating is 64 times a move's log-odds."""

    def __init__(
        self, board: Board, tactics: Tactics, evaluation: Evaluation, weights: Weights
    ) -> None:
        self._board = board
        self._tactics = tactics
        self._evaluation = evaluation
        # Of a move, by the eighths of log-odds that it is behind the best.
        self._odds = [round(_CERTAIN * math.exp(-0.125 * eighths)) for eighths in range(64)]
        self._patterns = weights.patterns
        self._threats = weights.threats
        self._nearness = _nearness_by_offset(weights)
        self._entries = zeros("i", (MAX_PLY + 1) * 1024)  # Each is rating * 1024 + cell.
        self._left = blank(PLY_SLOTS)
        self.rating = 0
        # After `generate_likely`: 64 times the log of 1 over the best move's chance.
        self.doubt = 0
        # The least threat of a move worth listing. Where marks can harm, a wasted one may be best.
        self.least = DEAD if board.marks_can_harm else ALIVE
        self.forget()

    def forget(self) -> None:
        """Undo all `praise`."""
        self._praise = [0] * 2048

    def praise(self, cell: int, player: int, amount: int) -> None:
        """Change a player's rating of `cell` by `amount` sixteenths; less, near a limit."""
        slot = cell * 2 + player
        self._praise[slot] += amount - (self._praise[slot] * abs(amount) >> 11)

    def generate(self, own: int, other: int) -> int:
        """List the legal squares with a threat of at least `own` for the mover, or `other` for the
        opponent, and return how many there are.

        Against a fork, list instead every move that does not lose to it: defences and fours.
        Neither player may have a finishing square.
        """
        mover = self._board.turn
        self._left[self._board.ply] = 0
        if self._tactics.pressed():
            self._add_answers_to_fork()
        else:
            for index in range(self._board.open_count):
                cell = self._board.open_cells[index]
                if (
                    self._board.threats[cell * 2 + mover] >= own
                    or self._board.threats[cell * 2 + 1 - mover] >= other
                ):
                    self._add(cell, 0)
        return self._left[self._board.ply]

    def generate_likely(self) -> int:
        """As `generate`, but only moves near the marks, and with the network's ratings.

        A four-three is stopped only on its own lines, or by a four, which a three may prepare.
        """
        wanted = THREE if self._tactics.faces_four_three() else TWO
        count = self.generate(wanted, wanted) or self.generate(ALIVE, ALIVE)
        self._take_second_look()
        return count

    def _take_second_look(self) -> None:
        first = self._board.ply * 1024
        end = first + self._left[self._board.ply]
        self.doubt = 0
        if end - first < 2:
            return
        self._evaluation.take_interest()
        least = self._highest(first, end) - _SHORTLIST * 1024 & ~1023
        for index in range(first, end):
            if self._entries[index] >= least:
                self._entries[index] += self._evaluation.appeal(self._entries[index] & 1023) * 1024
        best, total = self._highest(first, end), 0
        for index in range(first, end):
            total += self._odds[min((best - self._entries[index]) >> 13, 63)]
        while self._odds[self.doubt >> 3] * total > _CERTAIN * _CERTAIN:
            self.doubt += 8

    def _highest(self, first: int, end: int) -> int:
        best = 0
        for index in range(first, end):
            best = max(best, self._entries[index])
        return best

    def _add_answers_to_fork(self) -> None:
        mover = self._board.turn
        for defence in range(self._tactics.find_defences()):
            cell = self._tactics.defences[defence]
            if self._board.threats[cell * 2 + mover] < FOUR:
                self._add(cell, 1)
        index = -1
        for _ in range(self._tactics.count(mover, FOUR)):
            index = self._tactics.find(mover, FOUR, index + 1)
            self._add(self._board.open_cells[index], 1)

    def _add(self, cell: int, pressed: int) -> None:
        if self._board.marks_can_harm and not self._tactics.fouls.allows(cell):
            return
        ply = self._board.ply
        own = cell * 2 + self._board.turn
        other = own ^ 1
        row = pressed * 2 * _PATTERN_COUNT
        rating = (
            self._patterns[row + self._board.patterns[own]]
            + self._patterns[row + _PATTERN_COUNT + self._board.patterns[other]]
            + self._threats[
                (pressed * 16 + self._board.threats[own]) * 16 + self._board.threats[other]
            ]
            + (self._praise[own] >> 4)
            + self._nearness[1024 + cell - self._board.played[ply]]
            + self._nearness[3072 + cell - self._board.played[ply + 1]]
        )
        self._entries[ply * 1024 + self._left[ply]] = (rating + _FLOOR) * 1024 + cell
        self._left[ply] += 1

    def take(self) -> int:
        """Remove the best move from this ply's list and set `rating`; 0 if none is left."""
        ply = self._board.ply
        if not self._left[ply]:
            return 0
        first = ply * 1024
        last = first + self._left[ply] - 1
        best, index = self._highest(first, last + 1), first
        while self._entries[index] != best:
            index += 1
        self._entries[index] = self._entries[last]
        self._left[ply] -= 1
        self.rating = (best >> 10) - _FLOOR
        return best & 1023

    def rated(self) -> list[tuple[int, int]]:
        """Every move that is of any use, with its rating, best first."""
        first = self._board.ply * 1024
        count = self.generate(self.least, self.least)
        self._take_second_look()
        entries = sorted([self._entries[first + index] for index in range(count)], reverse=True)
        return [(entry & 1023, (entry >> 10) - _FLOOR) for entry in entries]


def _nearness_by_offset(weights: Weights) -> list[int]:
    """`Weights.nearness` by role * 2048 + 1024 + the difference between two cells."""
    table = [0] * 4096
    reach = range(1 - NEAR, NEAR)
    for role in range(2):
        for across in reach:
            for up in reach:
                longer, shorter = max(abs(across), abs(up)), min(abs(across), abs(up))
                weight = weights.nearness[(role * NEAR + longer) * NEAR + shorter]
                table[role * 2048 + 1024 + up * 32 + across] = weight
    return table
