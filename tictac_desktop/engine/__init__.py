"""Rules, positions, games and matches. Scripts may rely on the names in `__all__`."""

from tictac_desktop.engine.board import Outcome, Run, Setup
from tictac_desktop.engine.game import Game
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
from tictac_desktop.engine.players import Player
from tictac_desktop.engine.position import ImpossibleSetup, Position
from tictac_desktop.engine.result import Ending, Result
from tictac_desktop.engine.rules import MAX_SIDE, MIN_SIDE, MIN_TARGET, PRESETS, Rules
from tictac_desktop.engine.tree import Node

__all__ = [
    "MAX_SIDE",
    "MIN_SIDE",
    "MIN_TARGET",
    "PRESETS",
    "Axis",
    "Ending",
    "Game",
    "IllegalMove",
    "ImpossibleSetup",
    "Line",
    "Move",
    "Node",
    "Outcome",
    "Player",
    "Position",
    "Refusal",
    "Result",
    "Rules",
    "Run",
    "Setup",
    "Square",
    "UnreadableMove",
    "parse_move",
]
