"""What the threats on the board force. Everything here is exact: the prover relies on it."""

from tictac_desktop.ai.core.meter import Meter
from tictac_desktop.ai.searches.classic.board import Board
from tictac_desktop.ai.searches.classic.cells import CROSS, EMPTY, MAX_PLY
from tictac_desktop.ai.searches.classic.fouls import Fouls
from tictac_desktop.ai.searches.classic.patterns import (
    DOUBLE_THREE,
    FIVE,
    FORK,
    FOUR,
    FOUR_AND_MORE,
    FOUR_AND_THREE,
    Shape,
)

_FOUR_SHAPE = Shape.FOUR


class Tactics:
    """Questions about the position that is on `board` at the time of asking."""

    def __init__(self, board: Board, fouls: Fouls, meter: Meter) -> None:
        self._board = board
        self.fouls = fouls
        self._meter = meter
        self.finishes = [0] * 8
        self.defences = [0] * 4

    def count(self, player: int, threat: int) -> int:
        """On how many squares `player` would make at least `threat`."""
        total = 0
        for level in range(threat, FIVE + 1):
            total += self._board.counts[level * 2 + player]
        return total

    def find(self, player: int, threat: int, start: int) -> int:
        """The first index of `open_cells`, from `start`, with at least `threat`. One must exist."""
        while self._board.threats[self._board.open_cells[start] * 2 + player] < threat:
            start += 1
        return start

    def forced_block(self) -> int:
        """A square on which the opponent would finish a run, or 0."""
        other = 1 - self._board.turn
        if not self._board.counts[FIVE * 2 + other]:
            return 0
        return self._board.open_cells[self.find(other, FIVE, 0)]

    def pressed(self) -> bool:
        """Whether the opponent has a fork ready, which wins unless it is spoilt or outrun."""
        other = 1 - self._board.turn
        return self._board.counts[FORK * 2 + other] > 0 and (other == CROSS or self._plays_on())

    def faces_four_three(self) -> bool:
        """Whether the opponent has a four with an open three ready, which nearly always wins."""
        other = 1 - self._board.turn
        suspect = other == CROSS and self._board.has_fouls
        return self._board.counts[FOUR_AND_THREE * 2 + other] > 0 and not suspect

    def _plays_on(self) -> bool:
        """Whether X is sure to have a move, this turn and next. With none, the game is drawn."""
        return not self._board.has_fouls or self.fouls.has_room(1)

    def verdict(self) -> int:
        """1, 3 or 5 if the mover plainly wins in that many plies, -2 if they lose in two, or 0.

        No result within three plies is missed, unless it starts with a forced block.
        """
        mover, other = self._board.turn, 1 - self._board.turn
        if self._board.counts[FIVE * 2 + mover]:
            return 1
        if self._board.counts[FIVE * 2 + other]:
            return -2 if self._cannot_block() else 0
        if self._board.has_fouls:
            return self._verdict_with_fouls()
        if self._board.counts[FORK * 2 + mover]:
            return 3
        return 5 if self._forks_next() else 0

    def _cannot_block(self) -> bool:
        """Whether the mover must play on, and has no legal square that stops every finish."""
        several = self._board.counts[FIVE * 2 + 1 - self._board.turn] > 1
        if not self._board.has_fouls:
            return several
        stopped = not several and self.fouls.allows(self.forced_block())
        return not stopped and not self.fouls.exhausted()

    def _verdict_with_fouls(self) -> int:
        mover = self._board.turn
        if self.fouls.suspects():
            index = -1
            for _ in range(self.count(mover, FOUR)):
                index = self.find(mover, FOUR, index + 1)
                if self.wins_with_four(self._board.open_cells[index]):
                    return 3
            return 0
        if self._board.counts[FORK * 2 + mover]:
            return 3
        # The fork that X would go on to might be forbidden, so that is left to the search.
        return 5 if mover != CROSS and self._plays_on() and self._forks_next() else 0

    def wins_with_four(self, cell: int) -> bool:
        """Whether the mover may make the four on `cell`, and it cannot be stopped.

        Fills `finishes`. The opponent may have no finishing square but `cell`.
        """
        forks = self.find_finishes(cell, self._board.turn) > 1
        if not self._board.has_fouls:
            return forks
        if self._board.turn == CROSS:
            return forks and self.fouls.allows(cell)
        if not forks and not self.fouls.may_forbid(self.finishes[0]):
            return False
        self._board.place(cell)  # The mark itself may make a three false, and so lift the foul.
        wins = self._cannot_block()
        self._board.undo()
        return wins

    def _forks_next(self) -> bool:
        """Whether the mover has a four with an open three, or two threes, that cannot be met."""
        mover, other = self._board.turn, 1 - self._board.turn
        index = -1
        for _ in range(self._board.counts[FOUR_AND_THREE * 2 + mover]):
            index = self.find(mover, FOUR_AND_THREE, index + 1)
            self.find_finishes(self._board.open_cells[index], mover)
            if self._board.threats[self.finishes[0] * 2 + other] < FOUR:
                return True  # The block does not threaten in turn, so the three becomes a fork.
        return self._board.counts[DOUBLE_THREE * 2 + mover] > 0 and not self.count(other, FOUR)

    def only_forks_win(self, player: int) -> bool:
        """Whether fouls can play no part in a win by one of the fours that `player` has ready."""
        if not self._board.has_fouls:
            return True
        if self.fouls.suspects():
            return False
        # X must have a move that is too far from every block to turn it into a foul.
        return player == CROSS or self.fouls.has_room(self.count(player, FOUR))

    def find_finishes(self, cell: int, player: int) -> int:
        """Fill `finishes` with the finishing squares that a mark on `cell` would create."""
        found = 0
        for direction in range(4):
            if self._board.codes[cell * 2 + player] >> direction * 4 & 15 < _FOUR_SHAPE:
                continue
            step = self._board.steps[direction]
            ahead, behind = self._run(cell, step, player), self._run(cell, -step, player)
            for side in range(2):
                gap = cell - step * (behind + 1) if side else cell + step * (ahead + 1)
                if self._board.cells[gap] == EMPTY:
                    beyond = self._run(gap, -step if side else step, player)
                    extra = behind + ahead + beyond + 2 - self._board.target
                    if extra == 0 or (extra > 0 and not self._board.exact[player]):
                        self.finishes[found] = gap
                        found += 1
        return found

    def _run(self, cell: int, step: int, player: int) -> int:
        length = 0
        while self._board.cells[cell + step * (length + 1)] == player:
            length += 1
        return length

    def find_defences(self) -> int:
        """Fill `defences` with the squares that spoil every fork the opponent has ready.

        A fork is spoilt on its own square, or on a finishing square if it has only two.
        """
        other = 1 - self._board.turn
        index, found = -1, 0
        for fork in range(self._board.counts[FORK * 2 + other]):
            index = self.find(other, FORK, index + 1)
            cell = self._board.open_cells[index]
            first = second = cell
            if self.find_finishes(cell, other) == 2:
                first, second = self.finishes[0], self.finishes[1]
            if fork == 0:
                self.defences[0], self.defences[1], self.defences[2] = cell, first, second
                found = 1 if first == cell else 3
            kept = 0
            for defence in range(found):
                if self.defences[defence] in (cell, first, second):
                    self.defences[kept] = self.defences[defence]
                    kept += 1
            found = kept
        return found

    def win_by_fours(self, length: int) -> int:
        """The plies of a win by up to `length` fours in a row; 0 if none was found.

        Neither player may have a finishing square.
        """
        mover = self._board.turn
        index = -1
        for _ in range(self.count(mover, FOUR_AND_MORE)):
            index = self.find(mover, FOUR_AND_MORE, index + 1)
            plies = self._press(self._board.open_cells[index], length)
            if plies:
                return plies
        return 0

    def _press(self, cell: int, length: int) -> int:
        """Make a four on `cell`, let it be blocked, and go on with the fours that it led to."""
        mover = self._board.turn
        if self.wins_with_four(cell):
            return 3
        if self._board.has_fouls and not self.fouls.allows(cell):
            return 0
        if length == 0 or self._board.ply + 2 > MAX_PLY or self._meter.tick(1):
            return 0
        block = self.finishes[0]
        change = self._board.change_count
        self._board.place(cell)
        if self._board.has_fouls and self.fouls.exhausted():
            self._board.undo()
            return 0
        last_change = self._board.change_count
        self._board.place(block)

        plies = self.verdict()
        if plies == 0 and (forced := self.forced_block()):
            if self._board.threats[forced * 2 + mover] >= FOUR:
                plies = self._press(forced, length - 1)
        else:
            while plies == 0 and change < last_change:
                slot = self._board.changes[change]
                if slot & 1 == mover and self._board.threats[slot] >= FOUR_AND_MORE:
                    plies = self._press(slot >> 1, length - 1)
                change += 4
        self._board.undo()
        self._board.undo()
        return plies + 2 if plies > 0 else 0
