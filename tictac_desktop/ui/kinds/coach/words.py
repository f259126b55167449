"""What a kind's coach answers with.

Texts have fields, which the caller fills in. `fields` adds to those, or replaces some.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tictac_desktop.engine import Move

# Text stands for itself, a mark for its player's name, and moves for their names.
Fields = Mapping[str, str | int | Sequence[Move]]
_NONE: Fields = MappingProxyType({})
MOST_LISTED = 3  # Of more `{lines}` a sentence gives the count, since the board marks them.


class HintWords(NamedTuple):
    """They may have the hint's `{move}`, `{player}` and `{squares}`."""

    idea: str  # It names no square.
    move: str
    fields: Fields = _NONE


class LapseWords(NamedTuple):
    """They may have the `{player}` at fault, their `{rival}`, the `{move}` and the `{better}` one.

    From the idea they may have its `{owner}`, `{key}`, `{squares}` and `{lines}`, and the counts
    `{after}` and `{instead}`. General words stand in for an empty `goal` or `merit`.
    """

    heading: str
    text: str
    goal: str = ""  # What to look for in trying again.
    merit: str = ""  # Of the better move, if its step has nothing to tell.
    fields: Fields = _NONE


class StepWords(NamedTuple):
    """It may have the step's `{player}`, `{move}` and `{squares}`."""

    text: str
    fields: Fields = _NONE
