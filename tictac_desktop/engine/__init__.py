"""The rules of both games. Scripts may rely on `Rules`, `Position` and `IllegalMove`."""

from tictac_desktop.engine.moves import (
    Axis,
    IllegalMove,
    Line,
    Move,
    Refusal,
    Square,
    UnreadableMove,
    parse_move,
)
from tictac_desktop.engine.position import Outcome, Position, Run
from tictac_desktop.engine.rules import MAX_SIDE, MIN_SIDE, MIN_TARGET, PRESETS, Rules
from tictac_desktop.engine.tree import Node

__all__ = [
    "MAX_SIDE",
    "MIN_SIDE",
    "MIN_TARGET",
    "PRESETS",
    "Axis",
    "IllegalMove",
    "Line",
    "Move",
    "Node",
    "Outcome",
    "Position",
    "Refusal",
    "Rules",
    "Run",
    "Square",
    "UnreadableMove",
    "parse_move",
]
