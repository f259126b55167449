"""The transposition table: what a search has learnt about the positions that it has met."""

from tictac_desktop.ai.core.buffers import large_pages


class DirectTable:
    """Maps a position's key to a number, in `16 << bits` bytes. New entries push out old ones."""

    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits) - 1
        self._slots = large_pages(16 << bits).cast("q")

    def find(self, key: int) -> int:
        """The entry stored for `key`, or 0."""
        slot = (key & self._mask) * 2
        return self._slots[slot + 1] if self._slots[slot] == key else 0

    def store(self, key: int, entry: int) -> None:
        slot = (key & self._mask) * 2
        self._slots[slot] = key
        self._slots[slot + 1] = entry
