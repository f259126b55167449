"""Time controls. What is left on a clock is derived from the times of the moves."""

from dataclasses import dataclass

MAX_SECONDS = 5 * 3600
EXTRA_TIME = 2  # How many times as much a player who is given more time has.


@dataclass(frozen=True, slots=True)
class TimeControl:
    """`seconds` for each turn, or for the whole game with an `increment` after each turn.

    A turn is a placement together with the line that its player then chooses.
    """

    seconds: int
    increment: int = 0
    per_turn: bool = False

    def left(self, turns: int, total: float, this_turn: float, extra: bool = False) -> float:
        """The seconds left after `turns` whole turns that took `total`, and part of the next."""
        scale = EXTRA_TIME if extra else 1
        if self.per_turn:
            return self.seconds * scale - this_turn
        return (self.seconds + turns * self.increment) * scale - total - this_turn


@dataclass(frozen=True, slots=True)
class Limit:
    """How long a program may think: `seconds` at most, and less if its clock demands it."""

    seconds: float
    left: float | None = None
    control: TimeControl | None = None

    def allowance(self, turns_to_go: int) -> float:
        """The seconds for this move. A share of what is left can never use all of it."""
        if self.left is None or self.control is None:
            return self.seconds
        most = self.left / 4  # A turn may have a second move, and the answer has to travel.
        if not self.control.per_turn:
            most = min(most, self.left / (turns_to_go + 4) + self.control.increment / 3)
        return max(0.0, min(self.seconds, most))
