"""What a kind of game decides. A kind overrides what differs from the plainest game."""

from collections.abc import Hashable, Mapping
from enum import Flag, auto
from itertools import product
from typing import ClassVar, TypeVar

from tictac_desktop.engine.board import Board, Outcome
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.moves import Line, Move, Refusal, Square
from tictac_desktop.engine.shape import Shape

B = TypeVar("B", bound=Board)
EVERY_SYMMETRY = tuple(product((False, True), (False, True), (False, True)))


class Feature(Flag):
    """What only some kinds can do. Nothing is offered that a kind has not declared."""

    ANY_BOARD = auto()  # Not only the boards and targets of its presets.
    THREE_PLAYERS = auto()
    SETUP = auto()  # A start from any marks, and so the editor.
    EVEN_START = auto()
    PUZZLES = auto()  # From a player's own mistakes.
    LESSON = auto()  # Newcomers are offered one, whose first step has the id "KIND/1".
    CLUB_RULES = auto()  # With a target of five: the variants, Swap2 and outside engines.
    CLUB_FILES = auto()  # SGF and PSQ.


class Kind:
    """Players take turns to mark any empty square. A run wins, and having no move is a draw.

    Every answer here follows from `refusal`, `cells_after` and `outcome`, or else claims nothing,
    so it stays true whichever of those a kind overrides.
    """

    id: ClassVar[str]
    name: ClassVar[str]  # In English, as text files give it.
    presets: ClassVar[Mapping[str, Shape]]
    features: ClassVar[Feature] = Feature(0)
    turn: ClassVar[tuple[type[Move], ...]] = (Square,)  # The moves of one player, in order.
    # Those under which boards play alike: mirror the columns, mirror the rows, swap the two.
    symmetries: ClassVar[tuple[tuple[bool, bool, bool], ...]] = ((False, False, False),)

    def meant(self, board: Board, move: Move) -> Move:
        """The move that `move`, which is on the board, is short for. Most stand for themselves."""
        return move

    def refusal(self, board: Board, move: Move) -> Refusal | None:
        """Why `move`, which is on the board, cannot be played in an unfinished game."""
        if isinstance(move, Line):
            return Refusal.MUST_PLACE
        return None if board.mark_at(move) is None else Refusal.TAKEN

    def legal_moves(self, board: Board) -> list[Move]:
        """Those of an unfinished game."""
        return [square for square in board.empty_squares() if not self.refusal(board, square)]

    def choosing(self, board: Board) -> bool:
        """Whether the player who placed last has still to choose a line."""
        return False

    def cells_after(self, board: Board, square: Square) -> bytes:
        """What a placement does to the marks."""
        cells, index = board.cells, board.rules.index(square)
        return cells[:index] + bytes([board.to_place + 1]) + cells[index + 1 :]

    def outcome(self, board: Board, square: Square, mark: int) -> Outcome | None:
        """How the game stands now that `mark` has placed on `square`; None if it goes on."""
        if runs := board.runs_through(square, mark):
            return Outcome(mark, runs)
        return Outcome(None) if self.is_exhausted(board) else None

    def is_exhausted(self, board: Board) -> bool:
        """Whether the next player has no move."""
        return all(self.refusal(board, square) for square in board.each_empty())

    def state(self, board: Board) -> Hashable:
        """All that play from here depends on. Boards with the same state are searched as one."""
        return board.cells, board.to_place

    def likeness(self, board: Board) -> bytes:
        """A byte a square, such that boards which match under a symmetry play alike."""
        return board.cells

    def most_placed(self, rules: Shape) -> int:
        """No game has more placements than this."""
        return rules.columns * rules.rows

    def finishing_squares(self, board: Board, mark: int) -> list[Square]:
        """Squares on which `mark` would win: at least all the legal moves that do."""
        if mark != board.to_place or board.outcome is not None:
            return []
        squares = (move for move in self.legal_moves(board) if isinstance(move, Square))
        ends = ((square, self.play(board, square).outcome) for square in squares)
        return [square for square, end in ends if end is not None and end.winner == mark]

    def has_room(self, board: Board, mark: int) -> bool:
        """False only if `mark` cannot win an unfinished game, however it is played."""
        return True

    def safe_lines(self, board: Board, giver: int) -> list[Line] | None:
        """The lines that `giver` could give without losing at once; None if no lines are given."""
        return None

    def losing_lines(self, board: Board) -> list[Line]:
        """Those to warn the player to move of, in an unfinished game."""
        return []

    def why_won(self, before: Board, winner: int) -> Why:
        """Why `winner` could win in `before`, which a rival's move led to."""
        earlier = before.previous
        assert earlier is not None
        wins = tuple(self.finishing_squares(before, winner))
        tries = ((move, self.play(earlier, move)) for move in self.legal_moves(earlier))
        instead = tuple(move for move, after in tries if not self._has_won(after, winner))
        cause = Cause.LET_IN if instead else Cause.NO_DEFENCE
        if any(square in instead for square in wins):
            cause = Cause.MISSED_BLOCK
        return Why(cause, earlier.to_place, len(earlier.moves), wins, instead)

    def _has_won(self, board: Board, mark: int) -> bool:
        """Or can with the next move."""
        if board.outcome is not None:
            return board.outcome.winner == mark
        return any(not self.refusal(board, at) for at in self.finishing_squares(board, mark))

    def notation(self, text: str) -> str:
        """The text of a move, or of part of one, as the board and text files show it."""
        return text

    def play(self, board: B, move: Move) -> B:
        """The board after a legal `move`."""
        if isinstance(move, Line):
            return board.after_choice(move)
        return board.after_mark(move, self.cells_after(board, move), self.outcome)
