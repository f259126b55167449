"""The board on which the searches try moves. A move is `9 * small board + cell`."""

from tictac_desktop.ai.core.buffers import blank
from tictac_desktop.ai.searches.ultimate import patterns
from tictac_desktop.engine import Position
from tictac_desktop.engine.kinds.ultimate import in_play, squares_of

SQUARES = tuple(square for small in range(9) for square in squares_of(small))  # By move.
ALL, EVERY_ROW = 511, 255
NEVER = 99  # More marks than a game has.


class Board:
    """`marks[2 * small + player]` is a mask of cells; `won`, `open` and `playable` are of boards.

    A board that is won counts as full of its winner's marks, so that games which won it in
    different ways meet in the tables. `room` is the number of empty squares in open boards.
    """

    def __init__(self, position: Position) -> None:
        self.finishes, self.touched = patterns.FINISHES, patterns.TOUCHED
        self.lowest, self.count = patterns.LOWEST, patterns.COUNT
        self.row_cells, self._keys = patterns.ROW_CELLS, patterns.KEYS
        self.marks, self.won, self._trail = blank(18), blank(2), blank(8 * 82)
        self._past_keys = blank(82)
        self.open, self.room, self.ply, self._key = ALL, 81, 0, 0
        masks = blank(18)
        for move, square in enumerate(SQUARES):
            if (mark := position.mark_at(square)) is not None:
                masks[2 * (move // 9) + mark] |= 1 << move % 9
        for small in range(9):
            self._set(small, masks[2 * small], masks[2 * small + 1])
        self.turn = position.to_move
        self.playable = sum(1 << small for small in in_play(position))

    def key(self) -> int:
        return self._key ^ self._keys[512 * (18 + self.turn) + self.playable]

    def place(self, move: int) -> None:
        small, cell = move // 9, move % 9
        x, o = self.marks[2 * small], self.marks[2 * small + 1]
        at = 8 * self.ply
        self._trail[at], self._trail[at + 1], self._trail[at + 2] = small, x, o
        self._trail[at + 3], self._trail[at + 4] = self.playable, self.won[self.turn]
        self._trail[at + 5], self._trail[at + 6] = self.open, self.room
        self._past_keys[self.ply] = self._key
        self._set(small, x | (1 - self.turn) << cell, o | self.turn << cell)
        self.playable = self.open & 1 << cell or self.open
        self.turn ^= 1
        self.ply += 1

    def undo(self) -> None:
        self.ply -= 1
        self.turn ^= 1
        at = 8 * self.ply
        small = self._trail[at]
        self.marks[2 * small], self.marks[2 * small + 1] = self._trail[at + 1], self._trail[at + 2]
        self.playable, self.won[self.turn] = self._trail[at + 3], self._trail[at + 4]
        self.open, self.room = self._trail[at + 5], self._trail[at + 6]
        self._key = self._past_keys[self.ply]

    def rewind(self) -> None:
        """Take back every move, as after a search that was cut off."""
        while self.ply:
            self.undo()

    def _set(self, small: int, x: int, o: int) -> None:
        """Give a small board that is open these marks."""
        bit, at = 1 << small, 2 * small
        if self.touched[ALL ^ x] != EVERY_ROW:  # Some row has nothing but X.
            x, o = ALL, 0
            self.won[0] |= bit
        elif self.touched[ALL ^ o] != EVERY_ROW:
            x, o = 0, ALL
            self.won[1] |= bit
        if x | o == ALL:
            self.open &= ~bit
        self.room += self.count[self.marks[at] | self.marks[at + 1]] - self.count[x | o]
        self._key ^= self._keys[512 * at + self.marks[at]] ^ self._keys[512 * at + x]
        self._key ^= (
            self._keys[512 * (at + 1) + self.marks[at + 1]] ^ self._keys[512 * (at + 1) + o]
        )
        self.marks[at], self.marks[at + 1] = x, o

    def threats(self, small: int, player: int) -> int:
        """The cells with which `player` would win a small board."""
        return self.finishes[self.marks[2 * small + player]] & ~self.marks[2 * small + 1 - player]

    def winning_move(self) -> int:
        """One that wins the game at once, or -1."""
        boards = self.finishes[self.won[self.turn]] & self.playable
        while boards:
            small = self.lowest[boards]
            boards &= boards - 1
            cells = self.threats(small, self.turn)
            if cells:
                return 9 * small + self.lowest[cells]
        return -1

    def marks_needed(self, player: int) -> int:
        """The fewest with which `player` could win the game, or NEVER."""
        fewest = NEVER
        rows = EVERY_ROW & ~self.touched[ALL & ~self.open & ~self.won[player]]
        while rows:
            row = self.lowest[rows]
            rows &= rows - 1
            needed = 0
            for at in range(3 * row, 3 * row + 3):
                needed += self._needed_in(self.row_cells[at], player)
            fewest = min(fewest, needed)
        return fewest

    def _needed_in(self, small: int, player: int) -> int:
        mine, theirs = self.marks[2 * small + player], self.marks[2 * small + 1 - player]
        if mine == ALL:
            return 0
        if self.finishes[mine] & ~theirs:
            return 1
        if self.touched[mine] & ~self.touched[theirs]:
            return 2
        return NEVER if self.touched[theirs] == EVERY_ROW else 3
