"""Turns the tokens of one SGF game into a start, moves, comments and labels."""

from collections import defaultdict
from collections.abc import Callable
from itertools import chain, zip_longest

from tictac_desktop.engine import MAX_SIDE, ImpossibleSetup, Node, Position, Rules, Square
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Notify, RecordError, ends_early, excerpt, not_read
from tictac_desktop.storage.formats.common.building import Places
from tictac_desktop.storage.formats.common.limits import check_parts
from tictac_desktop.storage.formats.common.transcript import Transcript
from tictac_desktop.storage.formats.sgf.syntax import CUT, JUNK, STRAY, Token
from tictac_desktop.storage.formats.sgf.values import COLOURS, SYMBOLS, squares

_SET_UP = ("AB", "AW", "AE")
PROPERTIES = frozenset({*COLOURS, *_SET_UP, *SYMBOLS, "PL", "LB", "C"})

_NO_MOVE = ("", "pass", "resign", "swap")
_TURNS = {"B": 0, "1": 0, "W": 1, "2": 1}


class SgfTree:
    def __init__(self, rules: Rules, places: Places, notify: Notify) -> None:
        self._rules, self._places, self._notify = rules, places, notify
        self._comments: defaultdict[Node, list[str]] = defaultdict(list)
        self._first_stones: set[Token] = set()
        self._marked = 0
        self.transcript = Transcript(Position(rules), notify)

    def grow(self, tokens: list[Token], reached: Callable[[int], None]) -> None:
        self.transcript = Transcript(self._start(tokens), self._notify)
        node: Node | None = self.transcript.root  # None for the rest of a line that went wrong.
        forks: list[Node | None] = []
        properties: list[Token] = []
        for token in tokens:
            reached(token.offset)
            if token.name.isupper():
                properties.append(token)
                continue
            if token.name == STRAY:
                self._notify(not_read(token.value))
                continue
            if properties:
                node = self._apply(node, properties) if node else None
                properties = []
            if token.name == "(":
                forks.append(node)
            elif token.name == ")":
                node = forks.pop()
            elif token.name in (JUNK, CUT):
                self._broken(token)
                break
        for commented, texts in self._comments.items():
            commented.comment = "\n".join(texts)

    def _start(self, tokens: list[Token]) -> Position:
        """What is set up before the first move and the first variation."""
        marks: dict[Square | str, int] = {}
        turn = first = None
        forked = False
        for token in tokens[1:]:
            forked |= token.name in ("(", ")")
            if token.name in COLOURS and not self._is_pass(token):
                first = COLOURS.index(token.name)
                break
            if token.name == "PL" and not forked:
                turn = _TURNS.get(token.value.strip().upper()[:1], turn)
            elif token.name in _SET_UP and token.value.strip() and not forked:
                self._first_stones.add(token)
                self._place(token, marks)
        behind = 2 * sum(marks.values()) < len(marks)  # O has fewer marks.
        to_move = next(each for each in (turn, first, int(behind)) if each is not None)
        try:
            return Position.from_setup(self._rules, marks, to_move)
        except ImpossibleSetup:
            cause = translate("Records", "it sets up a position in which both players have won")
            raise RecordError(cause, self._places.at(tokens[0].offset)()) from None

    def _place(self, token: Token, marks: dict[Square | str, int]) -> None:
        found = self._squares(token.value)
        if not found or not all(map(self._rules.on_board, found)):
            raise bad_value(token, self._places)
        for square in found:
            if token.name == "AE":
                marks.pop(square, None)
            else:
                marks[square] = _SET_UP.index(token.name)

    def _squares(self, value: str) -> list[Square]:
        found = squares(value, self._rules)
        self._marked += len(found)  # A few bytes can name a whole board.
        check_parts(self._marked)
        return found

    def _broken(self, token: Token) -> None:
        place = self._places.at(token.offset)
        if token.name == CUT:
            self.transcript.complain(ends_early("").cause, place)
        else:
            cause = translate("Records", "“{text}” does not belong here")
            self.transcript.complain(cause.format(text=excerpt(token.value)), place)

    def _apply(self, start: Node, properties: list[Token]) -> Node | None:
        """Play what one SGF node holds, and return the node that it reaches."""
        stones = [token for token in properties if self._changes(start, token)]
        node = self._add_stones(start, stones) if stones else start
        for token in properties:
            if node and token.name in COLOURS and not self._is_pass(token):
                node = self._move(node, token)
        for token in properties:
            if node and token.value:
                self._annotate(node, token)
        return node

    def _changes(self, node: Node, token: Token) -> bool:
        """Whether `token` adds or clears marks after the start. Programs clear empty squares."""
        if token.name not in _SET_UP or token in self._first_stones or not token.value.strip():
            return False
        marks = map(self.transcript.position(node).mark_at, self._squares(token.value))
        return token.name != "AE" or any(mark is not None for mark in marks)

    def _annotate(self, node: Node, token: Token) -> None:
        if token.name == "C":
            self._comments[node].append(token.value)
        elif token.name in SYMBOLS:
            for square in filter(self._rules.on_board, self._squares(token.value)):
                node.labels.setdefault(square, SYMBOLS[token.name])
        elif token.name == "LB":
            point, _, label = token.value.partition(":")
            for square in filter(self._rules.on_board, self._squares(point) if label else ()):
                node.labels[square] = label

    def _is_pass(self, token: Token) -> bool:
        value, small = token.value.strip().lower(), max(self._rules.columns, self._rules.rows) < 20
        return value in _NO_MOVE or (value == "tt" and small)

    def _move(self, node: Node, token: Token) -> Node | None:
        value, place = token.value.strip().lower(), self._places.at(token.offset)
        if not self.transcript.is_turn_of(node, COLOURS.index(token.name)):
            self.transcript.out_of_turn(node, place)
            return None
        found = squares(value, self._rules) if len(value) == 2 else []
        # What is not a point may be a square in our own notation: some programs write `h8`.
        return self.transcript.play(node, found[0] if found else value, place, written=value)

    def _add_stones(self, start: Node, stones: list[Token]) -> Node | None:
        """A game has one start, so later stones must be playable as moves in turn."""
        place = self._places.at(stones[0].offset)
        moves = self._in_turn(stones, self.transcript.position(start).to_move)
        if moves is None:
            cause = translate("Records", "it sets up a position that taking turns cannot reach")
            self.transcript.complain(cause, place)
            return None
        notice = translate("Records", "Marks that the file sets up are shown as moves in turn.")
        self._notify(notice)
        node: Node | None = start
        for move in moves:
            node = self.transcript.play(node, move, place) if node else None
        return node

    def _in_turn(self, stones: list[Token], first: int) -> list[Square] | None:
        sides: tuple[list[Square], list[Square]] = ([], [])
        for token in stones:
            found = self._squares(token.value)
            side = sides[(token.name == "AW") ^ first]
            side += found
            if token.name == "AE" or not found or len(side) > MAX_SIDE**2:
                return None
        if len(sides[0]) - len(sides[1]) not in (0, 1):
            return None
        return [square for square in chain(*zip_longest(*sides)) if square is not None]


def bad_value(token: Token, places: Places) -> RecordError:
    cause = translate("Records", "“{value}” is not a valid value for {name}")
    cause = cause.format(value=excerpt(token.value), name=token.name)
    return RecordError(cause, places.at(token.offset)())
