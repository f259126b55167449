"""RenLib's libraries of renju: one game with variations, or if large, a game for each opening."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from tictac_desktop.engine import Game, Node, Position
from tictac_desktop.engine.rules import RENJU
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError, ends_early, ignore
from tictac_desktop.storage.formats.common import decoding
from tictac_desktop.storage.formats.common.building import Opening, Records
from tictac_desktop.storage.formats.common.details import CLUB_RULES, CLUB_SIDE
from tictac_desktop.storage.formats.common.limits import MAX_MOVES, MEGABYTE, check_games
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript
from tictac_desktop.storage.formats.renlib.items import HEADER_SIZE, Item, Items, at_byte

SIGN = b"\xffRenLib\xff"
MAX_MEGABYTES = 32

_MAJOR_VERSION = 3
_TITLE_END = "\b"
_PART_BYTES = 50_000  # At most 25,000 moves, so that the window saves and shows it quickly.
_SMALL_BYTES = _PART_BYTES // 10  # Branches below this size share a part.
_VOTERS, _LONGEST_VOTE = 50, 40
_NAMED_BRANCHES = 3


class _Part(NamedTuple):
    """The items that lead to a position, and some that follow it, each with all below it."""

    path: tuple[int, ...]
    branches: Sequence[int]


def read(data: bytes, records: Records) -> None:
    """Add the library to `records`. Raises RecordError."""
    if len(data) < HEADER_SIZE:
        raise ends_early(at_byte(len(data)))
    if data[len(SIGN)] > _MAJOR_VERSION:
        raise RecordError(translate("Records", "it is from a newer RenLib than TicTac can read"))
    items = Items(data, records.gauge)
    library = _Library(items, records)
    if len(items) <= MAX_MOVES and items.offsets[-1] <= MEGABYTE:
        records.collect([partial(library.whole, records)])
        return
    for part in _parts(items):
        check_games(len(records.openings) + 1)
        records.gauge.report((1 + part.branches[0] / len(items)) / 2)
        records.openings.append(opening := library.opening(part))
        records.items.append(opening.outline)
        records.games.append(opening.outline)
    if items.damage:
        records.add_fault(items.damage)


def _parts(items: Items, path: tuple[int, ...] = ()) -> Iterator[_Part]:
    """Divides what is below `path`. It goes deeper only where a branch is too large for a part."""
    first, end = (path[-1] + 1, items.after[path[-1]]) if path else (0, len(items))
    small: list[int] = []
    held = 0
    for branch in items.siblings(first, end):
        size = items.offsets[items.after[branch]] - items.offsets[branch]
        # The first part has the main line.
        if small and (held + size > _PART_BYTES or (small[0] == first and size >= _SMALL_BYTES)):
            yield _Part(path, small)
            small, held = [], 0
        if size < _SMALL_BYTES:
            small.append(branch)
            held += size
        elif size > _PART_BYTES and items.after[branch] > branch + 1 and len(path) <= CLUB_SIDE**2:
            yield from _parts(items, (*path, branch))
        else:
            yield _Part(path, [branch])
    if small:
        yield _Part(path, small)


class _Library:
    def __init__(self, items: Items, records: Records) -> None:
        self._items = items
        self._encoding = _usual_encoding(items.foreign_texts)
        decoding.decode(b"\n".join(items.foreign_texts), records.notify, self._encoding)

    def whole(self, records: Records) -> Game:
        transcript = _empty(records)
        branches = list(self._items.siblings(0, len(self._items)))
        if self._grow(transcript, transcript.root, branches, records):
            _excuse_fault(transcript, records)
        transcript.fault = transcript.fault or self._items.damage
        return transcript.game(Heading())

    def opening(self, part: _Part) -> Opening:
        """What a list shows of `part`, which takes no time to find."""
        items, transcript = self._items, _empty(Records())
        alone = len(part.branches) == 1
        lead = [*part.path, *part.branches] if alone else part.path
        self._lead(transcript, lead)
        name = " ".join(str(square) for number in lead if (square := items[number].square))
        if not alone:
            shown = [str(items[each].square or "--") for each in part.branches[:_NAMED_BRANCHES]]
            more = ["…"] if len(part.branches) > len(shown) else []
            name = f"{name} ({', '.join(shown + more)})".strip()
        transcript.fault = None  # It is reported if the part is read.
        size = sum(items.after[branch] - branch for branch in part.branches)
        return Opening(transcript.game(Heading(event=name)), size, partial(self._read, part, name))

    def _read(self, part: _Part, name: str, records: Records) -> Game:
        transcript = _empty(records)
        self._grow(transcript, self._lead(transcript, part.path), part.branches, records)
        _excuse_fault(transcript, records)
        return transcript.game(Heading(event=name))

    def _lead(self, transcript: Transcript, path: Sequence[int]) -> Node | None:
        node: Node | None = transcript.root
        for number in path:
            node = node and self._follow(transcript, node, self._items[number])
        return node

    def _grow(
        self, transcript: Transcript, top: Node | None, branches: Sequence[int], records: Records
    ) -> bool:
        """Add `branches` below `top`, and say whether the first line among them is legal."""
        after, sound, done = self._items.after, False, 0
        total = sum(after[branch] - branch for branch in branches)
        for branch in branches:
            above = [(after[branch], top)]  # None for the rest of a line that went wrong.
            for number in range(branch, after[branch]):
                records.gauge.step((done := done + 1) / total)
                while above[-1][0] <= number:
                    above.pop()
                parent = above[-1][1]
                node = parent and self._follow(transcript, parent, self._items[number])
                above.append((after[number], node))
                sound |= after[number] == number + 1 and transcript.fault is None
        return sound

    def _follow(self, transcript: Transcript, parent: Node, item: Item) -> Node | None:
        place = partial(at_byte, item.offset)
        node: Node | None
        if item.square is None:
            node = parent if item.offset == HEADER_SIZE else transcript.pass_turn(parent, place)
        else:
            if item.label and (label := self._text(item.label)):
                parent.labels[item.square] = label  # It is on show while the move is still to come.
            if item.is_only_a_label:
                return None
            node = transcript.play(parent, item.square, place)
        if node is not None and item.comment:
            node.comment = self._text(item.comment)
        return node

    def _text(self, data: bytes) -> str:
        return decoding.decode(data, ignore, self._encoding).replace(_TITLE_END, "\n").strip()


def _empty(records: Records) -> Transcript:
    return Transcript(Position(replace(CLUB_RULES, variant=RENJU)), records.notify)


def _excuse_fault(transcript: Transcript, records: Records) -> None:
    """RenLib enforces no rules, and one odd line among thousands should not bar the way."""
    if transcript.fault is not None:
        notice = translate("Records", "Some variations were cut short. {why}")
        records.notify(notice.format(why=transcript.fault))
        transcript.fault = None


def _usual_encoding(texts: set[bytes]) -> str:
    """The longest texts vote, since most are too short for a guess and one may be from anywhere."""
    votes = Counter({"utf-8": 0})
    for text in nlargest(_VOTERS, texts, key=lambda text: (len(text), text)):
        encoding = decoding.encoding_of(text.replace(_TITLE_END.encode(), b"\n"))
        votes[encoding] += min(len(text), _LONGEST_VOTE)
    return votes.most_common(1)[0][0]
