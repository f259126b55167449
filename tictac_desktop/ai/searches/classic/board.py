"""The board that the search plays on. It keeps every empty square's pattern up to date.

Arrays that hold a value for each player and square are indexed by *slot*: cell * 2 + player.
"""

import random

from tictac_desktop.ai.core.buffers import blank, zeros
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic import codes
from tictac_desktop.ai.searches.classic.cells import (
    CROSS,
    EMPTY,
    NOUGHT,
    PLY_SLOTS,
    STEPS,
    WALL,
    WALLED,
    cell_of,
)
from tictac_desktop.ai.searches.classic.lines import LineReader
from tictac_desktop.ai.searches.classic.patterns import DOUBLE_THREE, PATTERNS, THREATS
from tictac_desktop.engine import Position, Rules, Square


class Board:
    """A two-player Classic board: `load` a position, then `place` and `undo` marks."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.target = rules.target
        self.size = rules.columns * rules.rows
        self.steps = list(STEPS)
        self.exact = [rules.needs_exact_run(player) for player in range(2)]
        self.has_fouls = rules.has_fouls(CROSS)
        # Whether a mark can harm its owner, so that no move can be taken to be as good as a pass.
        self.marks_can_harm = self.exact[CROSS]
        # How far along a line a shape depends on: a window, and its flank where that matters.
        self._reach = rules.target - 1 + self.marks_can_harm
        self._reader = LineReader(rules)
        self._all_cells = [
            row * 32 + column
            for row in range(1, rules.rows + 1)
            for column in range(1, rules.columns + 1)
        ]
        rng = random.Random(0)
        self._mark_keys = [rng.getrandbits(63) for _ in range(2048)]
        # By who would have started. From a set-up, the marks alone do not say whose turn it is.
        self._empty_keys = [rng.getrandbits(63) for _ in range(2)]

        # These two are filled in as needed, and hold their answer plus one.
        self._known_shapes = zeros("B", 1 << 22)  # By 9 or 11 bits of each player's line.
        self._known_codes = zeros("H", 2 << 16)  # By code * 2 + player: pattern * 16 + threat.
        for pattern, (first, second, third, fourth) in enumerate(PATTERNS):
            self._know(first << 12 | second << 8 | third << 4 | fourth, pattern)

        self.cells = [WALL] * 1024
        self.codes = [0] * 2048  # By slot: the four shapes, four bits each.
        self.patterns = [0] * 2048  # By slot.
        self.threats = [0] * 2048  # By slot.
        self.counts = [0] * 32  # By threat * 2 + player: the squares, from DOUBLE_THREE up.
        self.open_cells = [0] * 1024  # Empty when loaded, those nearest the last mark first.
        # By line * 2 + player: a bit for each mark. Walls have their bits set for both.
        self._lines = [WALLED] * 512
        for cell in self._all_cells:
            self._flip(cell, 0)
            self._flip(cell, 1)
        self._room = [0] * 8192  # By cell * 8 + direction * 2 + (0 ahead, 1 behind).
        for cell in self._all_cells:
            self._measure_room(cell)
        self._bare_lines = list(self._lines)
        # Only the lines that are long enough for a run.
        usable = [n for n in range(0, 512, 2) if self._reader.promise(CROSS, 0, self._lines[n])]
        self._usable_lines = usable + [0] * (256 - len(usable))
        self._usable_count = len(usable)

        # By ply. `played` starts with the two marks before the first ply.
        self.played = blank(PLY_SLOTS)
        self.keys = blank(PLY_SLOTS)
        self.first_change = blank(PLY_SLOTS)
        # By ply * 8 + direction * 2 + player: the 17 bits of the line round that ply's mark.
        self.marked_lines = blank(PLY_SLOTS * 8)
        # What `place` changed, as a slot, its old code, its old and new pattern * 16 + threat.
        self.changes = zeros("H", PLY_SLOTS * 4 * 16 * (self._reach + 1))
        self.change_count = self.open_count = self.empty = self.ply = self.turn = 0

    def _know(self, code: int, pattern: int) -> None:
        self._known_codes[code * 2 + NOUGHT] = pattern * 16 + THREATS[pattern] + 1

    def _measure_room(self, cell: int) -> None:
        """Note how many squares a mark on `cell` can affect, each way along each line."""
        left, down = (cell & 31) - 1, (cell >> 5) - 1
        right, up = self.rules.columns - 1 - left, self.rules.rows - 1 - down
        diagonals = min(right, up), min(left, down), min(right, down), min(left, up)
        for way, room in enumerate((right, left, up, down, *diagonals)):
            self._room[cell * 8 + way] = min(room, self._reach)

    def load(self, position: Position, budget: Budget) -> bool:
        """Set up `position`. False, and unusable, if `budget` ran out first."""
        self._lines = self._bare_lines.copy()
        self.keys[0] = self._empty_keys[(position.to_move + position.marks) % 2]
        self.ply, self.change_count, self.turn = 0, 0, position.to_move
        empty = []
        for cell, mark in zip(self._all_cells, position.cells, strict=True):
            self.cells[cell] = mark - 1 if mark else EMPTY
            if mark:
                self._flip(cell, mark - 1)
                self.keys[0] ^= self._mark_keys[cell * 2 + mark - 1]
            else:
                empty.append(cell)
        self._note_last_marks(position)
        self._list_open_cells(empty)

        for index, cell in enumerate(self._all_cells):
            self._read_afresh(cell)
            if index & 15 == 15 and budget.expired():
                return False
        return True

    def _note_last_marks(self, position: Position) -> None:
        self.played[0] = self.played[1] = 0
        for index, earlier in (1, position), (0, position.previous):
            if earlier is not None and isinstance(earlier.last_move, Square):
                self.played[index] = cell_of(earlier.last_move)

    def _list_open_cells(self, empty: list[int]) -> None:
        centre = self.played[1] or cell_of(Square(self.rules.columns // 2, self.rules.rows // 2))
        nearest = sorted([_distance(cell, centre) * 1024 + cell for cell in empty])
        self.empty = self.open_count = len(nearest)
        for index, entry in enumerate(nearest):
            self.open_cells[index] = entry & 1023

    def _read_afresh(self, cell: int) -> None:
        for player in range(2):
            code = self.read_code(cell, player)
            self._set(cell * 2 + player, code, self._describe(player, code))

    def read_code(self, cell: int, player: int) -> int:
        """The code of `cell` from the lines themselves, which is right after `toggle_cross` too."""
        code = 0
        for direction in range(4):
            line = _line(cell, direction)
            crosses, noughts = self._lines[line], self._lines[line + 1]
            shapes = self._shapes(crosses, noughts, _place(cell, direction), self.marks_can_harm)
            code |= (shapes >> player * 4 & 15) << direction * 4
        return code

    def sight(self, cell: int, player: int, direction: int) -> int:
        """The nine bits of the player's line round `cell`, above the nine of the opponent's."""
        line, first = _line(cell, direction) + player, _place(cell, direction) - 4
        return (self._lines[line] >> first & 511) << 9 | self._lines[line ^ 1] >> first & 511

    def toggle_cross(self, cell: int) -> None:
        """Suppose an X on an empty square, or cease to. No pattern is brought up to date."""
        self.cells[cell] = CROSS if self.cells[cell] == EMPTY else EMPTY
        self._flip(cell, CROSS)

    def place(self, cell: int) -> None:
        """Put a mark of the player to move on an empty square."""
        player = self.turn
        first = last = self.first_change[self.ply] = self.change_count
        self.played[self.ply + 2] = cell
        self.keys[self.ply + 1] = self.keys[self.ply] ^ self._mark_keys[cell * 2 + player]
        self.ply += 1
        self.empty -= 1
        self.turn = 1 - player
        self.cells[cell] = player
        self._flip(cell, player)

        # First list the changes, then make them: the listing then needs no branches.
        last = self._note(last, cell * 2, 0)
        last = self._note(last, cell * 2 + 1, 0)
        for direction in range(4):
            # Two calls, so that the C compiler makes a loop for each width.
            if self.marks_can_harm:
                last = self._reread(last, cell, direction, True)
            else:
                last = self._reread(last, cell, direction, False)
        self.change_count = last
        for change in range(first >> 2, last >> 2):
            slot, code = self.changes[change * 4], self.changes[change * 4 + 1]
            description = self._describe(slot & 1, code)
            self.changes[change * 4 + 1] = self.codes[slot]
            self.changes[change * 4 + 2] = self.patterns[slot] << 4 | self.threats[slot]
            self.changes[change * 4 + 3] = description
            self._set(slot, code, description)

    def undo(self) -> None:
        """Take back the last `place`."""
        self.ply -= 1
        self.empty += 1
        self.turn = 1 - self.turn
        cell = self.played[self.ply + 2]
        self.cells[cell] = EMPTY
        self._flip(cell, self.turn)
        first = self.first_change[self.ply]
        for change in range(first >> 2, self.change_count >> 2):
            self._set(
                self.changes[change * 4], self.changes[change * 4 + 1], self.changes[change * 4 + 2]
            )
        self.change_count = first

    def _flip(self, cell: int, player: int) -> None:
        mark = 1
        for direction in range(4):
            self._lines[_line(cell, direction) + player] ^= mark << _place(cell, direction)

    def _reread(self, last: int, cell: int, direction: int, flanks: bool) -> int:
        """List the shapes along one line that a new mark on `cell` has changed."""
        line, place = _line(cell, direction), _place(cell, direction)
        crosses, noughts = self._lines[line], self._lines[line + 1]
        marked = (self.ply - 1) * 8 + direction * 2
        self.marked_lines[marked] = crosses << 8 >> place & 131071
        self.marked_lines[marked + 1] = noughts << 8 >> place & 131071
        step, shift = self.steps[direction], direction * 4
        ahead, behind = (
            self._room[cell * 8 + direction * 2],
            self._room[cell * 8 + direction * 2 + 1],
        )
        for index in range(ahead + behind):
            offset = index - behind + (index >= behind)
            shapes = self._shapes(crosses, noughts, place + offset, flanks)
            slot = (cell + step * offset) * 2
            last = self._note(
                last, slot, self.codes[slot] & ~(15 << shift) | (shapes & 15) << shift
            )
            slot += 1
            last = self._note(
                last, slot, self.codes[slot] & ~(15 << shift) | (shapes >> 4) << shift
            )
        return last

    def _note(self, last: int, slot: int, code: int) -> int:
        """Add a change at `last` if `code` is new, and return the end of the list."""
        self.changes[last] = slot
        self.changes[last + 1] = code
        return last + 4 * (code != self.codes[slot])

    def _shapes(self, crosses: int, noughts: int, place: int, flanks: bool) -> int:
        """As `LineReader.shapes`. The widths are written out, for speed."""
        if flanks:
            view = (crosses >> (place - 5) & 2047) << 11 | noughts >> (place - 5) & 2047
        elif self.target <= 5:
            view = (crosses >> (place - 4) & 511) << 9 | noughts >> (place - 4) & 511
        else:
            return self._reader.shapes(crosses, noughts, place)
        if not self._known_shapes[view]:
            self._known_shapes[view] = self._reader.shapes(crosses, noughts, place) + 1
        return self._known_shapes[view] - 1

    def _describe(self, player: int, code: int) -> int:
        index = code * 2 + player
        if not self._known_codes[index]:
            self._known_codes[index] = self._work_out(player, code) + 1
        return self._known_codes[index] - 1

    def _work_out(self, player: int, code: int) -> int:
        # The weights know nothing of fouls, so a suspect is given pattern 0, which is worthless.
        threat = codes.suspect_threat(code) if self.has_fouls and player == CROSS else 0
        return threat or self._known_codes[codes.in_order(code) * 2 + NOUGHT] - 1

    def _set(self, slot: int, code: int, description: int) -> None:
        old, new = self.threats[slot], description & 15
        if max(old, new) >= DOUBLE_THREE:
            self.counts[old * 2 + (slot & 1)] -= 1
            self.counts[new * 2 + (slot & 1)] += 1
        self.codes[slot] = code
        self.patterns[slot] = description >> 4
        self.threats[slot] = new

    def mark(self, cell: int) -> int:
        """A player, EMPTY or WALL."""
        return self.cells[cell]

    def shape(self, cell: int, player: int, direction: int) -> int:
        """The `Shape` that a mark of `player` on the empty `cell` would make."""
        return self.codes[cell * 2 + player] >> direction * 4 & 15

    def threat(self, cell: int, player: int) -> int:
        """The threat that a mark of `player` on `cell` would make; DEAD if it is taken."""
        return self.threats[cell * 2 + player]

    def empty_cells(self) -> list[int]:
        cells = [self.open_cells[index] for index in range(self.open_count)]
        return [cell for cell in cells if self.cells[cell] == EMPTY]

    def can_be_held(self, player: int) -> bool:
        """True only if the opponent can stop `player` from ever making a run.

        This is the Erdős–Selfridge bound: a blocker who always takes the square that removes
        the most promise never lets the sum grow to that of a full window. That square must be
        open to them, which in renju it may not be.
        """
        full = 1
        full <<= self.target - 1 if player == self.turn else self.target
        total = 0
        for index in range(self._usable_count):
            line = self._usable_lines[index]
            own, blocked = self._lines[line + player], self._lines[line + 1 - player]
            total += self._reader.promise(player, own, blocked)
            if total >= full:
                return False
        return not (self.has_fouls and player == NOUGHT and self._may_block_foul())

    def _may_block_foul(self) -> bool:
        """Whether a square that O could use might come to be forbidden to X.

        Every foul needs two stretches of five through its square, with no O in them.
        """
        for index in range(self.open_count):
            cell = self.open_cells[index]
            stretches = 0
            for direction in range(4 if self.threats[cell * 2 + NOUGHT] else 0):
                near = self._lines[_line(cell, direction) + NOUGHT] >> (_place(cell, direction) - 4)
                stretches += self._reader.promise(CROSS, 0, near & 511 | WALLED ^ 511)
            if stretches > 1:
                return True
        return False


def _line(cell: int, direction: int) -> int:
    """Twice the number of the line that runs through `cell`."""
    column, row = cell & 31, cell >> 5
    if direction < 2:
        return 2 * (column + 64 if direction else row)
    return 2 * (column - row + 160 if direction == 2 else column + row + 192)


def _place(cell: int, direction: int) -> int:
    """The bit of `cell` in its line: from 5 up, so that five bits each side can be read."""
    return (cell >> 5 if direction == 1 else cell & 31) + 4


def _distance(cell: int, other: int) -> int:
    across, up = (cell & 31) - (other & 31), (cell >> 5) - (other >> 5)
    return across * across + up * up
