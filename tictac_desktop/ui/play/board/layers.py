"""A thing that lies on the table, and what it lies above and below."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF


class Layer(IntEnum):
    BLOCK = auto()
    LAST_LIGHT = auto()
    OFFER = auto()
    LIGHT = auto()
    TIE = auto()
    LEAVING = auto()
    PIECE = auto()
    COVER = auto()
    LARGE = auto()
    VEIL = auto()
    GIVEN = auto()
    GOLD = auto()
    WINNER = auto()
    GHOST = auto()
    WAITING = auto()
    RUN = auto()
    LAST = auto()
    CHIP = auto()
    HEADER = auto()
    NOTE = auto()
    OLD = auto()
    NUMBER = auto()
    CURSOR = auto()
    NEXT = auto()
    FOCUS = auto()


class Part(NamedTuple):
    """Painted by `paint(painter, box, *arguments)`, which may spill a little over `box`."""

    layer: Layer
    box: QRectF
    paint: Callable[..., None]
    arguments: tuple[object, ...]
    arrival: tuple[float, float] | None = None  # From and to, in milliseconds after the move.
    moves: bool = False  # Whether `paint` takes the arrival's progress. If not, the part fades in.
    opacity: float = 1.0
    way: QRectF | None = None  # All that it passes through, if it comes from afar.

    def later(self, delay: float) -> "Part":
        if not (delay and self.arrival):
            return self
        return self._replace(arrival=(self.arrival[0] + delay, self.arrival[1] + delay))
