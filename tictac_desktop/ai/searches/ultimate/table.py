"""The transposition table. An entry is a key and four small numbers, and the newest stays."""

from tictac_desktop.ai.core.buffers import zeros


class Table:
    """After `find`, the numbers of the entry are in `lower`, `upper`, `depth` and `move`."""

    def __init__(self, bits: int) -> None:
        memory = zeros("B", 16 << bits)
        self._keys, self._fields = memory.cast("q"), memory.cast("h")
        self._mask = (1 << bits) - 1
        self.lower = self.upper = self.depth = self.move = 0

    def find(self, key: int) -> bool:
        entry = key & self._mask
        if self._keys[2 * entry] != key:
            return False
        self.lower, self.upper = self._fields[8 * entry + 4], self._fields[8 * entry + 5]
        self.depth, self.move = self._fields[8 * entry + 6], self._fields[8 * entry + 7]
        return True

    def store(self, key: int, lower: int, upper: int, depth: int, move: int) -> None:
        entry = key & self._mask
        self._keys[2 * entry] = key
        self._fields[8 * entry + 4], self._fields[8 * entry + 5] = lower, upper
        self._fields[8 * entry + 6], self._fields[8 * entry + 7] = depth, move
