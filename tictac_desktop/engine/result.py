"""How a game ended, on the board or off it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from tictac_desktop.engine.position import Outcome, Position
from tictac_desktop.engine.threats import can_win


class Ending(StrEnum):
    RUN = auto()
    FULL_BOARD = auto()
    RESIGNATION = auto()
    TIME = auto()
    AGREEMENT = auto()
    FOUL = auto()
    UNKNOWN = auto()  # A record gives the result, but not why.


@dataclass(frozen=True, slots=True)
class Result:
    """`winner` is a mark, or None for a draw.

    When one of three resigns or runs out of time, that mark is the `loser` and there is no single
    winner: the other two share the game.
    """

    winner: int | None
    reason: Ending
    loser: int | None = None

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        return cls(outcome.winner, Ending.FULL_BOARD if outcome.winner is None else Ending.RUN)

    @classmethod
    def lost_by(cls, mark: int, reason: Ending, players: int) -> Self:
        return cls(1 - mark, reason) if players == 2 else cls(None, reason, loser=mark)

    @classmethod
    def out_of_time(cls, position: Position) -> Self:
        """A loss for whoever is to move, or a draw if nobody else could have won."""
        mark, players = position.to_move, position.rules.players
        if any(can_win(position, other) for other in range(players) if other != mark):
            return cls.lost_by(mark, Ending.TIME, players)
        return cls(None, Ending.TIME)

    @property
    def winners(self) -> tuple[int, ...]:
        """The marks that score a point."""
        if self.loser is not None:
            return tuple(mark for mark in range(3) if mark != self.loser)
        return () if self.winner is None else (self.winner,)
