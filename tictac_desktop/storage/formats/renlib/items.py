"""The bytes of a RenLib library: two for each move, and every move before those below it."""

import re
from array import array
from collections.abc import Iterator
from typing import NamedTuple

from tictac_desktop.engine import Square
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError, ends_early
from tictac_desktop.storage.formats.common.details import CLUB_RULES, CLUB_SIDE
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.common.limits import check_moves

HEADER_SIZE = 20
MAX_MOVES = 2_000_000

_HAS_SIBLING = 0x80
_ENDS_LINE = 0x40
_HAS_OLD_COMMENT = 0x20
_HAS_COMMENT = 0x08
_IS_ONLY_A_LABEL = 0x02
_HAS_EXTENSION = 0x01
_HAS_MORE = _HAS_OLD_COMMENT | _HAS_COMMENT | _HAS_EXTENSION
_HAS_LABEL = 0x01  # In the second byte of the extension.
_NOWHERE = 0  # The point of the root, and of a pass.
_SQUARES = {16 * (CLUB_SIDE - 1 - at.row) + at.column + 1: at for at in CLUB_RULES.squares()}

_TEXT = re.compile(rb"([^\0]*+)\0")
_OLD_TEXT = re.compile(rb"([\0-\x7f]*+[\x80-\xff])")  # The top bit marks the last character.
_SEVEN_BITS = bytes(byte & 0x7F for byte in range(256))


class Item(NamedTuple):
    offset: int
    square: Square | None
    is_only_a_label: bool
    comment: bytes
    label: bytes


class Items:
    """The shape of the tree, in eight bytes a move. Items are numbered in the order of the file.

    Those below item `n` are `n + 1` up to `after[n]`. `damage` says why the rest was not read.
    """

    def __init__(self, data: bytes, gauge: Gauge) -> None:
        self._data = data
        self.offsets = array("I")  # One more than there are items: the last is where they end.
        self.after = array("I")
        self.foreign_texts: set[bytes] = set()  # The comments and labels that are not ASCII.
        self.damage = self._scan(gauge)

    def __len__(self) -> int:
        return len(self.after)

    def __getitem__(self, number: int) -> Item:
        offset = self.offsets[number]
        point, flags = self._data[offset : offset + 2]
        comment, label, _ = self._texts(offset)
        return Item(offset, _SQUARES.get(point), bool(flags & _IS_ONLY_A_LABEL), comment, label)

    def siblings(self, first: int, end: int) -> Iterator[int]:
        while first < end:
            yield first
            first = self.after[first]

    def _scan(self, gauge: Gauge) -> RecordError | None:
        data, offsets, after = self._data, self.offsets, self.after
        offset, size, has_ends, damage = HEADER_SIZE, len(data), False, None
        path = array("I")  # From the top down to the latest item.
        goes_on = True
        while offset + 2 <= size:
            point, flags, end = data[offset], data[offset + 1], offset + 2
            if flags & _HAS_MORE:
                *texts, end = self._texts(offset)
                if end > size:
                    break
                self.foreign_texts.update(text for text in texts if not text.isascii())
            if not goes_on or (point != _NOWHERE and point not in _SQUARES):
                damage = RecordError(translate("Records", "the file is damaged"), at_byte(offset))
                break
            path.append(len(after))
            offsets.append(offset)
            after.append(0)
            offset, count = end, len(after)
            if flags & _ENDS_LINE:
                has_ends, goes_on = True, False
                while path and not goes_on:
                    after[last := path.pop()] = count
                    goes_on = bool(data[offsets[last] + 1] & _HAS_SIBLING)
            if not count % 1024:
                check_moves(count - 1, MAX_MOVES)
                gauge.report(offset / size / 2)
        check_moves(len(after) - 1, MAX_MOVES)  # The first item may be a root, which is no move.
        offsets.append(offset)
        for unfinished in path:
            after[unfinished] = len(after)
        # RenLib saves a position as one line with no end, and with the flags that it had in a tree.
        if damage is None and goes_on and (has_ends or offset < size):
            return ends_early(at_byte(size))
        return damage

    def _texts(self, start: int) -> tuple[bytes, bytes, int]:
        """The comment and the label of an item, and its end, which may be beyond the data."""
        data, flags = self._data, self._data[start + 1]
        offset, comment, label = start + (4 if flags & _HAS_EXTENSION else 2), b"", b""
        if flags & _HAS_OLD_COMMENT:
            comment, offset = _text(_OLD_TEXT, data, offset)
            comment = comment.translate(_SEVEN_BITS).rstrip(b"\0")
        elif flags & _HAS_COMMENT:
            comment, offset = _text(_TEXT, data, offset)
        if flags & _HAS_EXTENSION and offset <= len(data) and data[start + 3] & _HAS_LABEL:
            label, offset = _text(_TEXT, data, offset)
        return comment, label, offset


def _text(pattern: re.Pattern[bytes], data: bytes, offset: int) -> tuple[bytes, int]:
    """A text and the offset after its padding, which is beyond `data` if the text has no end."""
    found = pattern.match(data, offset)
    return (found[1], found.end() + found.end() % 2) if found else (b"", len(data) + 1)


def at_byte(offset: int) -> str:
    return translate("Records", "byte {number}").format(number=offset)
