"""Sets up any position, to play or analyse from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from tictac_desktop.controller.activities.base import Activity, ActivityKind, Allowed
from tictac_desktop.controller.change import Change
from tictac_desktop.engine import Game, ImpossibleSetup, Line, Move, Position, Rules, Square
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.engine.symmetry import Symmetry


class Impossible(Enum):
    """Why a change was refused."""

    TWO_WINNERS = auto()
    FULL_LINE = auto()
    NO_MARK = auto()  # Whoever chooses a line has just placed, and so needs a mark on the board.


@dataclass(frozen=True)
class _Plan:
    """`to_move` places, in `line` if there is one, or else is `choosing` a line."""

    rules: Rules
    marks: dict[Square, int]
    to_move: int
    choosing: bool = False
    line: Line | None = None

    def position(self) -> Position:
        """As asked, as far as that can be. Raises ImpossibleSetup for two winners.

        A set-up has only marks. So the chooser's newest mark and their line are its first moves.
        """
        rules, marks = self.rules, self.marks
        plain = Position.from_setup(rules, dict(marks.items()), self.to_move)
        chooser = self.to_move if self.choosing else (self.to_move - 1) % rules.players
        own = [square for square, mark in marks.items() if mark == chooser]
        if plain.outcome or not own or not (self.choosing or self.line):
            return plain
        before = Position.from_setup(
            rules, {at: marks[at] for at in marks if at != own[-1]}, chooser
        )
        if before.refusal(own[-1]):  # The rules have changed to ones that forbid it.
            return plain
        placed = before.play(own[-1])
        if self.choosing:
            return placed if placed.choosing else plain
        return placed.play(self.line) if self.line and not placed.refusal(self.line) else plain


class EditorActivity(Activity):
    kind = ActivityKind.EDITOR
    takes_touches = True

    def __init__(self, position: Position) -> None:
        marks = _marks(position)
        for move in position.moves[-2:]:  # The newest mark stays the newest.
            if isinstance(move, Square) and move in marks:
                marks[move] = marks.pop(move)
        self._plan = _Plan(
            position.rules, marks, position.to_move, position.choosing, position.line
        )
        super().__init__(_game(self._plan.position()))
        self.tool: int | None = 0  # The mark that a click puts down. None rubs out.
        self.impossible: Impossible | None = None  # Of the last change.
        self._earlier: list[_Plan] = []

    @property
    def allowed(self) -> Allowed:
        return Allowed.THREATS

    @property
    def position(self) -> Position:
        return self.model.position

    @property
    def has_lines(self) -> bool:
        return Line in kind_of(self.position.rules).turn

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def unsaved(self) -> bool:
        return bool(self._earlier) and self.position.marks > 0

    def pick_tool(self, tool: int | None) -> None:
        self.tool, self.impossible = tool, None
        self.changed.emit(Change.STATE)

    def touch(self, move: Move) -> bool:
        """A second touch takes the same mark away, or frees the same line."""
        plan = self._plan
        if not plan.rules.on_board(move):
            return True
        if isinstance(move, Square):
            marks, selected = dict(plan.marks), self.turn.selection is not None
            if marks.pop(move, None) != self.tool and self.tool is not None:
                marks[move] = self.tool
            self._change(replace(plan, marks=marks))
            if selected:  # The arrow keys go on from here.
                self.turn.point_at(move)
        elif self.has_lines and not self.position.empty_squares(move):
            self._refuse(Impossible.FULL_LINE)
        elif self.has_lines:
            # A choice that was due has now been made, so the next player moves.
            line = None if move == plan.line else move
            self._insist(replace(plan, to_move=self.position.to_place, choosing=False, line=line))
        return True

    def set_mover(self, mark: int) -> None:
        self._change(replace(self._plan, to_move=mark))

    def set_choosing(self, choosing: bool) -> None:
        self._insist(replace(self._plan, choosing=choosing, line=None))

    def set_rules(self, rules: Rules) -> None:
        """The marks that still have a place stay."""
        plan = self._plan
        kept = {
            at: who for at, who in plan.marks.items() if rules.on_board(at) and who < rules.players
        }
        self._change(replace(plan, rules=rules, marks=kept, to_move=plan.to_move % rules.players))

    def clear(self) -> None:
        self._change(_Plan(self.position.rules, {}, 0))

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
        plan, line = self._plan, None
        if plan.line:
            squares = list(map(image, plan.rules.squares(plan.line)))
            line = next(each for each in rules.lines() if all(at in each for at in squares))
        marks = {image(at): who for at, who in plan.marks.items()}
        self._change(replace(plan, rules=rules, marks=marks, line=line))

    def _insist(self, plan: _Plan) -> None:
        """Unlike a change of marks, which may do away with a line, this is about the line."""
        position = plan.position()
        if position.outcome or (position.choosing, position.line) == (plan.choosing, plan.line):
            self._change(plan)
        else:
            self._refuse(Impossible.NO_MARK)

    def _change(self, plan: _Plan) -> None:
        try:
            position = plan.position()
        except ImpossibleSetup:  # Only for two winners: the rest cannot be entered.
            self._refuse(Impossible.TWO_WINNERS)
        else:
            self._earlier.append(self._plan)
            self._show(replace(plan, choosing=position.choosing, line=position.line))

    def _refuse(self, why: Impossible) -> None:
        self.impossible = why
        self.changed.emit(Change.MESSAGE)

    def _show(self, plan: _Plan) -> None:
        self._plan, self.impossible = plan, None
        if self.tool is not None:
            self.tool %= plan.rules.players
        self.model.start(_game(plan.position()))


def _marks(position: Position) -> dict[Square, int]:
    squares = zip(position.rules.squares(), position.cells, strict=True)
    return {square: cell - 1 for square, cell in squares if cell}


def _game(position: Position) -> Game:
    return Game.reaching(position, Match.of_guests(position.rules.players))
