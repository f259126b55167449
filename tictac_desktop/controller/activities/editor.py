"""Sets up any position, to play or analyse from."""

from collections.abc import Callable
from dataclasses import replace

from tictac_desktop.controller.activities.base import Activity, ActivityKind, Allowed
from tictac_desktop.controller.change import Change
from tictac_desktop.engine import Game, ImpossibleSetup, Move, Position, Rules, Square
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.symmetry import Symmetry


class EditorActivity(Activity):
    kind = ActivityKind.EDITOR
    takes_touches = True

    def __init__(self, position: Position) -> None:
        start = Position.from_setup(
            position.rules, dict(_marks(position).items()), position.to_place
        )
        super().__init__(_game(start))
        self.tool: int | None = 0  # The mark that a click puts down. None rubs out.
        self.impossible = False  # Whether the last change was refused.
        self._earlier: list[Position] = []

    @property
    def allowed(self) -> Allowed:
        return Allowed.THREATS

    @property
    def position(self) -> Position:
        return self.model.position

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def unsaved(self) -> bool:
        return bool(self._earlier) and self.position.marks > 0

    def pick_tool(self, tool: int | None) -> None:
        self.tool, self.impossible = tool, False
        self.changed.emit(Change.STATE)

    def touch(self, move: Move) -> bool:
        """A second touch with the same mark takes it away."""
        position = self.position
        if isinstance(move, Square) and position.rules.on_board(move):
            marks, selected = _marks(position), self.turn.selection is not None
            if marks.pop(move, None) != self.tool and self.tool is not None:
                marks[move] = self.tool
            self._change(position.rules, marks)
            if selected:  # The arrow keys go on from here.
                self.turn.point_at(move)
        return True

    def set_mover(self, mark: int) -> None:
        self._change(self.position.rules, _marks(self.position), mark)

    def set_rules(self, rules: Rules) -> None:
        """The marks that still have a place stay."""
        marks = _marks(self.position).items()
        self._change(
            rules, {at: who for at, who in marks if rules.on_board(at) and who < rules.players}
        )

    def clear(self) -> None:
        self._change(self.position.rules, {}, 0)

    def mirror(self) -> None:
        rules = self.position.rules
        self._transform(rules, Symmetry(rules, True, False, swap=False).square)

    def rotate(self) -> None:
        """A quarter turn, clockwise."""
        rules = self.position.rules
        turned = replace(rules, columns=rules.rows, rows=rules.columns)
        self._transform(turned, Symmetry(rules, True, False, swap=True).square)

    def undo(self) -> None:
        self._show(self._earlier.pop())

    def _transform(self, rules: Rules, image: Callable[[Square], Square]) -> None:
        self._change(rules, {image(at): who for at, who in _marks(self.position).items()})

    def _change(self, rules: Rules, marks: dict[Square, int], to_move: int | None = None) -> None:
        to_move = self.position.to_move % rules.players if to_move is None else to_move
        try:
            position = Position.from_setup(rules, dict(marks.items()), to_move)
        except ImpossibleSetup:  # Only for two winners: the rest cannot be entered.
            self.impossible = True
            self.changed.emit(Change.MESSAGE)
        else:
            self._earlier.append(self.position)
            self._show(position)

    def _show(self, position: Position) -> None:
        self.impossible = False
        if self.tool is not None:
            self.tool %= position.rules.players
        self.model.start(_game(position))


def _marks(position: Position) -> dict[Square, int]:
    squares = zip(position.rules.squares(), position.cells, strict=True)
    return {square: cell - 1 for square, cell in squares if cell}


def _game(position: Position) -> Game:
    return Game.reaching(position, Match.of_guests(position.rules.players))
