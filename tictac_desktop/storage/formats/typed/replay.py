"""Plays a typed list under some rules, and checks its labels, numbers and result as it goes."""

from functools import partial

from tictac_desktop.engine import Ending, Node, Position, Result, Rules
from tictac_desktop.engine.rules import Feature
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Place, at_line, excerpt
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.common.results import SIDES, key_of, marks_of, read_result
from tictac_desktop.storage.formats.common.transcript import Heading, Transcript
from tictac_desktop.storage.formats.typed import columns
from tictac_desktop.storage.formats.typed.moves import Typed
from tictac_desktop.storage.formats.typed.sense import DOUBT


class _Labels:
    """Which mark each label stands for. A new name takes the mark of its first move."""

    def __init__(self, names: tuple[str, ...], players: int) -> None:
        self.marks = marks_of(names)
        self.names = list(names or [""] * players)
        self._met: dict[int, str] = {}  # The name that the list has used for each mark.

    def is_one_too_many(self, label: str) -> bool:
        return key_of(label) not in self.marks and len(self._met) == len(self.names)

    def fits(self, label: str, mark: int) -> bool:
        key = key_of(label)
        if self.marks.setdefault(key, mark) != mark:
            return False
        if key not in SIDES and label.endswith(":"):
            self.names[mark] = self.names[mark] or label[:-1]
        return key in SIDES or self._met.setdefault(mark, key) == key


class _Numbers:
    """A list numbers its marks, its rounds or all its moves, and keeps to one of these ways."""

    def __init__(self, typed: list[Typed]) -> None:
        given = [move.number[0] for move in typed if move.number]
        self._ways = {"marks", "rounds", "moves"}
        self._first = 0 if given[:1] == [0] else 1
        self._last = -1

    def fit(self, move: Typed, before: Position) -> bool:
        if move.number is None:
            return True
        count, since = move.number[0] - self._first, move.number[1]
        rounds, within = divmod(before.placed, before.rules.players)
        if not move.numbered:
            if count == 1 and since and move.is_square:  # In `1. h8 2. i8 a2`, O missed a turn.
                self._ways &= {"rounds"}
            return bool(self._ways)
        if since and not within:  # Dots stand for a move that is not there.
            return False
        may_start = not within or bool(since) or count == self._last
        counts = {
            "marks": before.placed,
            "rounds": rounds if may_start else None,
            "moves": before.placed * before.rules.moves_a_turn - before.choosing,
        }
        self._ways, self._last = {way for way in self._ways if counts[way] == count}, count
        return bool(self._ways)


class Replay:
    """`transcript` has the moves and variations of the list, and notes the first fault."""

    def __init__(
        self, typed: list[Typed], rules: Rules, records: Records, names: tuple[str, ...] = ()
    ) -> None:
        self._records, self._columns_do = records, columns.is_enough(rules)
        self._labels, self._numbers = _Labels(names, rules.players), _Numbers(typed)
        # One label alone may head the list. Among several, each holds until the next.
        self._labels_hold = len({key_of(move.by) for move in typed if move.by}) > 1
        first = next((move for move in typed if move.is_square), Typed("", 0))
        if key_of(first.heading) not in (*self._labels.marks, "", "game", "opening"):
            records.skip(f"{first.heading}:")
        label = key_of(first.by or first.heading)
        starter = self._labels.marks.get(label, 0) % rules.players
        self._first = starter if rules.has(Feature.SETUP) else 0
        self.transcript = Transcript(Position.from_setup(rules, {}, self._first), records.notify)
        self._results: list[Typed] = []
        if starter == self._first:
            self._play(typed)
        else:
            self.transcript.out_of_turn(self.transcript.root, partial(at_line, first.line))

    def heading(self) -> Heading:
        """The names, and the result if all that the list says of it agrees."""
        stated = {self._result(each) for each in self._results}
        clear = [each for each in stated if each]
        agreed = len(clear) == len(stated) and len({each.winners for each in clear}) == 1
        result = max(clear, key=lambda each: each.reason != Ending.UNKNOWN) if agreed else None
        score = " ".join(each.text for each in self._results)
        return Heading(tuple(self._labels.names), result, score)

    def _play(self, typed: list[Typed]) -> None:
        node: Node | None = self.transcript.root  # None for the rest of a line that went wrong.
        forks: list[Node | None] = []
        sources: dict[Node, Typed] = {}
        for index, move in enumerate(typed):
            self._records.gauge.step(0)
            place = partial(at_line, move.line)
            if move.kind == "close":
                node = forks.pop()
            elif move.kind == "open":
                forks.append(node)
                if node and not (node := _branching_point(node, typed[index + 1], sources)):
                    cause = translate(
                        "Records", "it is not clear which move this variation replaces"
                    )
                    self.transcript.complain(cause, place)
            elif move.kind == "result" and forks:
                self._records.skip(move.text)
            elif move.kind == "result":
                self._results.append(move)
            elif node and self._is_in_order(node, move, place):
                text = "pass" if move.kind == "pass" else move.text
                text = columns.column_of(text) if self._columns_do else text
                if node := self.transcript.play(node, text, place):
                    sources[node] = move
            else:
                node = None

    def _is_in_order(self, node: Node, move: Typed, place: Place) -> bool:
        before = self.transcript.position(node)
        label = move.by if move.named or self._labels_hold else ""
        if move.kind == DOUBT or (label and self._labels.is_one_too_many(label)):
            cause = translate(
                "Records", "it is not clear whether moves or a remark follow “{text}”"
            )
            self.transcript.complain(cause.format(text=excerpt(label or move.text)), place)
        elif label and not self._labels.fits(label, before.to_place):
            self.transcript.out_of_turn(node, place)
        elif move.number and not self._numbers.fit(move, before):
            self.transcript.misnumbered(node, move.number[0], place)
        else:
            return True
        return False

    def _result(self, typed: Typed) -> Result | None:
        end = self.transcript.position(self.transcript.root.end())
        players, marks = end.rules.players, self._labels.marks
        bare = {"wins": (end.to_place - 1) % players, "resigns": end.to_move}
        if typed.by:
            known = key_of(typed.by) in marks
            bare = dict.fromkeys(bare, marks[key_of(typed.by)]) if known else {}
        numbered = {f"player{n + 1}": (self._first + n) % players for n in range(players)}
        # With O first, the 1 of `1-0` may be either player's.
        return read_result(typed.text, numbered | bare | marks, players, scores=not self._first)


def _branching_point(last: Node, first: Typed, sources: dict[Node, Typed]) -> Node | None:
    """The node before the move that `first` replaces: the one of its number, or else the last."""
    rivals = [node for node in reversed(last.path()) if sources[node].is_square == first.is_square]
    if rivals and first.number and (latest := sources[rivals[0]].number):
        same = [node for node in rivals if sources[node].number == first.number]
        rivals = same or (rivals if latest[0] == first.number[0] else [])
    return rivals[0].parent if rivals else None
