"""Classic: any empty square, but for those that renju forbids."""

from enum import auto
from types import MappingProxyType

from tictac_desktop.engine.board import Board
from tictac_desktop.engine.causes import AnyCause, Cause, Why
from tictac_desktop.engine.kinds.base import Feature
from tictac_desktop.engine.kinds.in_a_row import InARow
from tictac_desktop.engine.moves import Line, Move, Refusal
from tictac_desktop.engine.renju import FoulFinder
from tictac_desktop.engine.shape import Shape


class ClassicCause(AnyCause):
    FORBIDDEN_BLOCK = auto()  # The player was not allowed to block the square.


class Classic(InARow):
    id, name = "classic", "Classic"
    presets = MappingProxyType(
        {
            "3x3": Shape(3, 3, 3),
            "6x6": Shape(6, 6, 4),
            "11x11": Shape(11, 11, 5),
            "15x15": Shape(15, 15, 5),
        }
    )
    features = InARow.features | Feature.CLUB_RULES | Feature.CLUB_FILES

    def refusal(self, board: Board, move: Move) -> Refusal | None:
        if isinstance(move, Line):
            return Refusal.MUST_PLACE
        if board.mark_at(move) is not None:
            return Refusal.TAKEN
        return Refusal.FORBIDDEN if board.foul(move, board.to_place) else None

    def legal_moves(self, board: Board) -> list[Move]:
        if not board.rules.has_fouls(board.to_place):
            return list(board.empty_squares())
        forbidden = board.forbidden()
        return [square for square in board.empty_squares() if square not in forbidden]

    def is_exhausted(self, board: Board) -> bool:
        """At a renju table X would pass rather than commit a foul.

        There is no pass here, so a board with only forbidden squares counts as full.
        """
        if not board.rules.has_fouls(board.to_place):
            return 0 not in board.cells
        return all(map(FoulFinder(board.rules, board.cells).foul, board.each_empty()))

    def why_won(self, before: Board, winner: int) -> Why:
        """Each rival can block one square. The last who could still have stopped it is to blame."""
        wins, board = tuple(self.finishing_squares(before, winner)), before
        for blockers in range(1, before.rules.players):
            if board.previous is None:
                break
            board = board.previous
            wins = tuple(self.finishing_squares(board, winner))
            if len(wins) <= blockers:
                blocks = tuple(square for square in wins if not self.refusal(board, square))
                cause = Cause.MISSED_BLOCK if blocks else ClassicCause.FORBIDDEN_BLOCK
                return Why(cause, board.to_place, len(board.moves), wins, blocks)
        fork = len(board.moves) - 1 if board.previous else None
        return Why(Cause.FORK, (winner - 1) % board.rules.players, fork, wins)
