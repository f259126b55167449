"""What all the formats share: a tree of legal moves only, and the games that were read."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from tictac_desktop.engine import (
    Game,
    IllegalMove,
    Move,
    Node,
    Position,
    Refusal,
    Rules,
    parse_move,
)
from tictac_desktop.engine.rules import Feature, kind_of
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Place, RecordError, at_line, excerpt, not_read
from tictac_desktop.storage.formats.common.details import not_played, other_variant
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.common.limits import MAX_GAMES, check_games

_MAX_NOTICES = 10
_MAX_SKIPPED = 3  # Or they would leave no room for the notices about rules and results.


class Opening(NamedTuple):
    """A part of a library that is too large for one game. It is read only if it is wanted."""

    outline: Game  # Has the first moves, and the part's name as its `event`.
    size: int  # In moves.
    read: Callable[["Records"], Game]


@dataclass
class Records:
    """The games of one file, and what the player should be told about them.

    `items` has each game in order, or the error that it raised.
    """

    rules: Rules | None = None  # For a list of moves that names none.
    gauge: Gauge = field(default_factory=Gauge)
    native: bool = False  # Whether the file is a `.tictac`, and so can be saved over.
    items: list[Game | RecordError] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)  # Also those that a fault has cut short.
    notices: list[str] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)  # If so, `games` are their outlines.
    _skipped: int = 0

    @property
    def faults(self) -> dict[int, RecordError]:
        """The errors by the number of their game, from 1."""
        return {n: item for n, item in enumerate(self.items, 1) if isinstance(item, RecordError)}

    def notify(self, notice: str) -> None:
        if notice not in self.notices and len(self.notices) < _MAX_NOTICES:
            self.notices.append(notice)

    def skip(self, text: str) -> None:
        """Report `text`, which stands among the moves and is not read."""
        self._skipped += 1
        if self._skipped <= _MAX_SKIPPED:
            self.notify(not_read(text))
        if other := other_variant(text):
            self.notify(not_played(other[0]))

    def collect(self, readers: Iterable[Callable[[], Game]]) -> None:
        for read in readers:
            check_games(len(self.items) + 1)
            self.gauge.report(0)
            try:
                game = read()
            except RecordError as error:
                self.add_fault(error)
            else:
                game.imported |= not self.native
                self.items.append(game)
                self.games.append(game)

    def add_fault(self, error: RecordError) -> None:
        """Put `error` in the place of the next game, and keep what could be read of that."""
        error.notices = self.notices.copy()
        self.items.append(error.with_traceback(None))
        text = translate("Records", "Game {number} is left out. {why}")
        if error.partial is not None:
            error.partial.imported |= not self.native
            if error.partial.root.children:
                self.games.append(error.partial)
                text = translate("Records", "Game {number} is cut short. {why}")
        self.notify(text.format(number=len(self.items), why=error))


class Places:
    """Names lines of a text by offset. It counts on from the last answer, to stay linear."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line = text, 0, 1

    def at(self, offset: int) -> Place:
        return lambda: at_line(self.line(offset))

    def line(self, offset: int) -> int:
        self._line += self._text.count("\n", self._offset, offset)
        self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return self._line


def sections(header: re.Pattern[str], text: str) -> list[tuple[re.Match[str], int]]:
    """Each header in `text`, and where the game under it ends."""
    headers = list(islice(header.finditer(text), MAX_GAMES + 1))
    check_games(len(headers))
    ends = [*(each.start() for each in headers[1:]), len(text)]
    return list(zip(headers, ends, strict=False))


class Builder:
    """Grows the tree of one game. It notes the first fault and goes on, to keep all it can."""

    def __init__(self, start: Position) -> None:
        self.root = Node()
        self.fault: RecordError | None = None
        self._positions = {self.root: start}
        self._children: dict[tuple[Node, Move], Node] = {}  # Node.add would search 676 siblings.

    def position(self, node: Node) -> Position:
        return self._positions[node]

    def play(self, node: Node, move: Move | str, place: Place, written: str = "") -> Node | None:
        """The child of `node` for `move`, or None, with the fault noted, if that is illegal.

        A move off the board has no name in our notation, so it is quoted as `written`.
        """
        try:
            move = self._positions[node].meant(parse_move(move)) if isinstance(move, str) else move
            if known := self._children.get((node, move)):
                return known
            after = self._positions[node].play(move)
        except IllegalMove as error:
            quoted = written and error.reason is Refusal.OFF_BOARD
            return self._refuse(node, written if quoted else move, error.reason, place)
        child = self._children[node, move] = Node(move, node)
        node.children.append(child)
        self._positions[child] = after
        return child

    def out_of_turn(self, node: Node, place: Place) -> None:
        """Note that the record gives the move after `node` to the wrong player."""
        if self.fault is None:
            cause = translate("Records", "move {number} is out of turn")
            self.complain(cause.format(number=len(node.path()) + 1), place)

    def not_a_move(self, text: str, place: Place) -> None:
        cause = translate("Records", "“{text}” is not a move")
        self.complain(cause.format(text=excerpt(text)), place)

    def complain(self, cause: str, place: Place) -> None:
        if self.fault is None:
            self.fault = RecordError(cause, place())

    def _refuse(self, node: Node, move: Move | str, reason: Refusal, place: Place) -> Node | None:
        if self.fault is None:
            self.complain(refusal_cause(reason, len(node.path()) + 1, move), place)
        return None


def require_empty_start(game: Game, format_name: str) -> None:
    """Raise RecordError, saying why, for a game that a bare list of moves would falsify."""
    if game.setup is not None:
        cause = translate("Records", "{format} has no way to record a position that was set up")
        raise RecordError(cause.format(format=format_name))


def require_club_game(rules: Rules, format_name: str) -> None:
    """Raise RecordError, saying why, for rules that another program's format cannot hold."""
    if not rules.has(Feature.CLUB_FILES):
        cause = translate("Records", "{format} has no way to record a game of {kind}")
    elif rules.players != 2:
        cause = translate("Records", "{format} has no way to record a third player")
    else:
        return
    raise RecordError(cause.format(format=format_name, kind=kind_of(rules).name))


def refusal_cause(reason: Refusal, number: int, move: Move | str) -> str:
    return _refusal(reason).format(number=number, move=excerpt(str(move)))


def _refusal(reason: Refusal) -> str:
    match reason:
        case Refusal.UNREADABLE:
            return translate("Records", "move {number}, “{move}”, is not a square or a line")
        case Refusal.GAME_OVER:
            return translate("Records", "move {number}, {move}, comes after the end of the game")
        case Refusal.OFF_BOARD:
            return translate("Records", "move {number}, {move}, is off the board")
        case Refusal.TAKEN:
            return translate("Records", "move {number}, {move}, is on a taken square")
        case Refusal.OUTSIDE_LINE:
            return translate("Records", "move {number}, {move}, is outside the chosen line")
        case Refusal.LINE_FULL:
            return translate("Records", "move {number}, {move}, chooses a full line")
        case Refusal.MUST_CHOOSE:
            return translate("Records", "move {number}, {move}, should choose a row or a column")
        case Refusal.MUST_PLACE:
            return translate("Records", "move {number}, {move}, should place a mark")
        case Refusal.FORBIDDEN:
            return translate("Records", "move {number}, {move}, is forbidden to X in renju")
        case Refusal.OUTSIDE_BOARD:
            return translate("Records", "move {number}, {move}, is in the wrong small board")
        case Refusal.BOARD_CLOSED:
            return translate("Records", "move {number}, {move}, is in a won or full small board")
        case Refusal.COLUMN_FULL:
            return translate("Records", "move {number}, {move}, is in a full column")
        case Refusal.WOULD_FALL:
            return translate("Records", "move {number}, {move}, has an empty square below it")
