"""The transposition table: one bound on the score of each board that it holds."""

from tictac_desktop.ai.core.buffers import large_pages
from tictac_desktop.ai.searches.drop_four.layout import UNKNOWN

# An entry is one word. From the top: 40 bits of the key, depth (6), effort (5), whether the score
# is a floor (1), and the score plus UNKNOWN (11). The key's other 9 bits follow from its place.
_KEYS, _KEPT = 2**49 - 1, 2**40 - 1
_SPREAD = 0x13C6EF372FE95  # Odd, so that no two keys have the same product.


class PairTable:
    """`2 ** bits` pairs of entries, with `bits` at least 9. The cheaper of a pair gives way."""

    def __init__(self, bits: int) -> None:
        self._entries = large_pages(16 << bits).cast("Q")
        self._shift = 49 - bits

    def answer(self, key: int, bound: int, depth: int) -> int:
        """A floor that reaches `bound` or a ceiling below it, from `depth` or more, or UNKNOWN."""
        key = key * _SPREAD & _KEYS
        slot = 2 * (key >> self._shift)
        entry = self._entries[slot]
        if entry >> 23 != key & _KEPT:
            entry = self._entries[slot + 1]
            if entry >> 23 != key & _KEPT:
                return UNKNOWN
        searched, score = entry >> 17 & 63, entry & 2047
        score -= UNKNOWN
        if searched >= depth and (score >= bound) == (entry & 2048 != 0):
            return score
        return UNKNOWN

    def store(self, key: int, bound: int, depth: int, score: int, steps: int) -> None:
        """Note the answer that a search of `depth` gave for `bound`, in `steps`."""
        key = key * _SPREAD & _KEYS
        slot = 2 * (key >> self._shift)
        first, second = self._entries[slot], self._entries[slot + 1]
        if first >> 23 != key & _KEPT and (
            second >> 23 == key & _KEPT or second >> 12 & 31 < first >> 12 & 31
        ):
            slot += 1
        effort = 0
        while steps >> effort and effort < 31:
            effort += 1
        fields = depth << 17 | effort << 12 | (score >= bound) << 11 | score + UNKNOWN
        self._entries[slot] = (key & _KEPT) << 23 | fields
