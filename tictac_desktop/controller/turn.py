"""A person's move in the making: what is selected or typed, and why an attempt was refused."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.change import Change
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import Axis, Line, Move, Refusal, Square, parse_move


class Attempt(NamedTuple):
    """One that was refused."""

    move: Move | None  # None when nothing was selected.
    reason: Refusal | None  # None when the rules allow it, but it is not a person's turn.


class Referee(Protocol):
    """What a turn needs of its activity."""

    @property
    def waiting(self) -> bool: ...

    def touch(self, move: Move) -> bool: ...

    def take(self, move: Move) -> None: ...


class Turn(QObject):
    """Turns intents into moves. Methods that can move return whether they did."""

    changed = Signal(object)  # A Change.

    def __init__(self, model: GameModel, referee: Referee, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._referee = model, referee
        self.clear()

    @property
    def open(self) -> bool:
        """Whether a person may move now."""
        return not (self._referee.waiting or self._model.shown_result)

    def clear(self) -> None:
        """Without a signal, for one who is about to announce another position."""
        self.selection: Move | None = None
        self.typed = ""
        self.refused: Attempt | None = None

    def can_play(self, move: Move | None) -> bool:
        return move is not None and self.open and self._model.position.refusal(move) is None

    def target_of(self, move: Move) -> Move:
        """What is pointed at on `move`: its whole column, where a column stands for a square."""
        column = Line(Axis.COLUMN, move.column) if isinstance(move, Square) else move
        return move if self._model.position.meant(column) == column else column

    def aimed(self, move: Move) -> Move:
        """The move that is meant by pointing at `move`."""
        return self._model.position.meant(self.target_of(move))

    def select(self, move: Move) -> None:
        if self._allow(move):
            self._set(move)

    def point_at(self, square: Square) -> None:
        """Select a square, whether or not it can be played."""
        self._set(square)

    def submit(self, move: Move) -> bool:
        if not self._allow(move):
            return False
        self._referee.take(move)
        return True

    def confirm(self) -> bool:
        """Play what is typed or selected."""
        if move := (self._read(self.typed) or self.selection):
            return self._referee.touch(move) or self.submit(move)
        self._refuse(
            None, Refusal.MUST_CHOOSE if self._model.position.choosing else Refusal.MUST_PLACE
        )
        return False

    def cancel(self) -> None:
        self._set(None)

    def type(self, character: str) -> None:
        """Take a letter or a digit. A letter starts afresh, and so does a third digit."""
        typed = self.typed + character
        if character.isalpha() or (typed[-3:].isdigit() and len(typed) >= 3):
            typed = character
        self._show_typed(typed.lower())

    def erase(self) -> None:
        self._show_typed(self.typed[:-1])

    def step(self, across: int, up: int, exact: bool = False) -> None:
        """Move the selection by an arrow key. With `exact`, it goes just one square in any game."""
        if self._model.position.choosing and self.open:
            self._step_line(Axis.COLUMN if across else Axis.ROW, across or up)
        else:
            self._step_square(across, up, exact or self._model.shown_result is not None)

    def _step_square(self, across: int, up: int, exact: bool) -> None:
        # Taken squares are visited too: that is how a screen reader's user reads the board.
        position, old = self._model.position, self.selection
        if not isinstance(old, Square):
            self._set(self._starting_square())
            return
        new = Square(old.column + across, old.row + up)
        if position.rules.on_board(new) and (position.line is None or new in position.line):
            aimed = self.aimed(new)
            passed = isinstance(aimed, Square) and (across or aimed.row < new.row)
            self._set(aimed if passed and not exact else new)

    def _step_line(self, axis: Axis, step: int) -> None:
        legal, old = self._model.position.legal_moves(), self.selection
        lines = [line for line in legal if isinstance(line, Line) and line.axis is axis]
        if isinstance(old, Line) and old.axis is axis:
            beyond = [line for line in lines[::step] if (line.index - old.index) * step > 0]
            self._set(beyond[0] if beyond else old)
        else:
            self._set(lines[::step][0])

    def _starting_square(self) -> Square:
        """The playable square nearest to the last mark, or to the middle of an empty board."""
        position = self._model.position
        marks = [move for move in position.moves[-2:] if isinstance(move, Square)]
        near = marks[-1] if marks else Square(position.rules.columns // 2, position.rules.rows // 2)
        legal = [move for move in position.legal_moves() if isinstance(move, Square)]
        return min(
            legal or position.empty_squares(position.line) or [near],
            key=lambda square: (square.column - near.column) ** 2 + (square.row - near.row) ** 2,
        )

    def _read(self, typed: str) -> Move | None:
        return self._model.position.meant(parse_move(typed)) if typed else None

    def _show_typed(self, typed: str) -> None:
        move = self._read(typed)
        self._set(move if self.can_play(move) else None, typed)

    def _allow(self, move: Move) -> bool:
        if self.can_play(move):
            return True
        if self._model.shown_result:
            self._refuse(move, Refusal.GAME_OVER)
        else:
            self._refuse(
                move, None if self._referee.waiting else self._model.position.refusal(move)
            )
        return False

    def _refuse(self, move: Move | None, reason: Refusal | None) -> None:
        # A refused click drops the old selection, so that Place cannot play a square left behind.
        self._set(move if move == self.selection else None, refused=Attempt(move, reason))

    def _set(self, selection: Move | None, typed: str = "", refused: Attempt | None = None) -> None:
        self.selection, self.typed, self.refused = selection, typed, refused
        self.changed.emit(Change.SELECTION | (Change.MESSAGE if refused else Change.STATE))
