"""The reasons that only Classic has. The comments are as in `core/reasons.py`."""

from enum import auto

from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse


class ClassicLapse(AnyLapse):
    """The squares are the shape's marks, unless it says otherwise."""

    OPEN_THREE = auto()  # It stands, and the key makes it a four with both ends free.
    NEW_THREE = auto()  # The key makes an open three.
    DOUBLE_THREE = auto()  # The key makes two.
    FOUR_THREE = auto()  # The key makes a four and an open three.
    RUN_OF_FOURS = auto()  # The squares are played in order, and each threatens to finish.
    WRONG_END = auto()  # The open three was blocked, but the better move blocks it too.
    FAR_AWAY = auto()  # The square played is far from every mark.


class ClassicDeed(AnyDeed):
    MAKES_THREE = auto()  # The marks of the open threes that it makes.
