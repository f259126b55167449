"""What all the readers share: checked rules, and a tree that takes legal moves only."""

from collections.abc import Callable

from tictac_desktop.engine import (
    MAX_SIDE,
    MIN_SIDE,
    MIN_TARGET,
    IllegalMove,
    Move,
    Node,
    Position,
    Refusal,
    Rules,
    parse_move,
)
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import RecordError, excerpt
from tictac_desktop.storage.game import Game

# Finding a line number takes a pass over the text, so a place is worked out only when needed.
Place = Callable[[], str]


class Builder:
    """Grows the tree of one game. It notes the first fault and goes on, to keep all it can."""

    def __init__(self, rules: Rules) -> None:
        self.root = Node()
        self.fault: RecordError | None = None
        self._positions = {self.root: Position(rules)}
        self._children: dict[tuple[Node, Move], Node] = {}  # Node.add would search 676 siblings.

    def position(self, node: Node) -> Position:
        return self._positions[node]

    def play(self, node: Node, move: Move | str, place: Place) -> Node | None:
        """The child of `node` for `move`, or None, with the fault noted, if that is illegal."""
        try:
            move = parse_move(move) if isinstance(move, str) else move
            if known := self._children.get((node, move)):
                return known
            after = self._positions[node].play(move)
        except IllegalMove as error:
            if self.fault is None:
                number, shown = len(node.path()) + 1, excerpt(str(move))
                self.complain(_refusal(error.reason).format(number=number, move=shown), place)
            return None
        child = self._children[node, move] = Node(move, node)
        node.children.append(child)
        self._positions[child] = after
        return child

    def complain(self, cause: str, place: Place) -> None:
        if self.fault is None:
            self.fault = RecordError(cause, place())

    def finish(self, game: Game) -> Game:
        """Return `game`, or raise the first fault with `game` as what could be kept."""
        if self.fault is not None:
            self.fault.partial = game
            raise self.fault
        return game


def checked_rules(
    columns: int, rows: int, target: int, players: int = 2, line_choice: bool = False, *, at: Place
) -> Rules:
    """The rules that a record states, or a RecordError that says which value is out of range."""
    longer = max(columns, rows)
    if longer > MAX_SIDE:
        cause = translate("Records", "a board of {columns}×{rows} is over the limit of {limit}")
        cause = cause.format(columns=columns, rows=rows, limit=MAX_SIDE)
    elif min(columns, rows) < MIN_SIDE:
        cause = translate("Records", "a board of {columns}×{rows} is under the minimum of {limit}")
        cause = cause.format(columns=columns, rows=rows, limit=MIN_SIDE)
    elif not MIN_TARGET <= target <= longer:
        cause = translate("Records", "the target is {target}, but must be from {low} to {high}")
        cause = cause.format(target=target, low=MIN_TARGET, high=longer)
    elif players not in (2, 3):
        cause = translate("Records", "the number of players is {count}, but must be 2 or 3")
        cause = cause.format(count=players)
    else:
        return Rules(columns, rows, target, players, line_choice)
    raise RecordError(cause, at())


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
