"""The reasons that only Vanishing has. The comments are as in `core/reasons.py`.

To *aim* at a mark is to put two lasting marks in a row with it, just before it vanishes. Its owner
cannot block a square that is still taken, so that wins.
"""

from enum import auto

from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyMotif, AnyReason


class VanishingReason(AnyReason):
    AIMS = auto()  # At the mark of `player` on the `squares`.
    FORCES_BLOCK = (
        auto()
    )  # `player` must block on the `squares`, and loses in `moves` all the same.
    GUARDS = auto()  # After another move, `player` could aim at the mover's mark on the `squares`.
    FALSE_WIN = auto()  # The mover seems able to win elsewhere, but needs the fading `squares`.
    FALSE_THREAT = auto()  # So does `player`.
    BLOCK_FADES = auto()  # `player` has aimed at the `squares`, and can win after any move.
    REPEATS = auto()  # It draws at once, and nothing does better.


class VanishingMotif(AnyMotif):
    AIM = auto()  # By aiming at once.


class VanishingLapse(AnyLapse):
    FALSE_WIN = auto()  # The move would have made a run, but the mark on the square vanished.
    FALSE_THREAT = auto()  # It blocked a run that needed the rival's fading mark on the square.
    AIM = auto()  # The key aims at the square.
    FORCED_AIM = auto()  # From the key on every mark threatens, until one aims at the square.


class VanishingDeed(AnyDeed):
    AIMS = auto()  # At the square.
    BLOCKS_AND_THREATENS = auto()  # The finishing square that it makes.
    LOSES_BLOCK = auto()  # The mark on the square vanishes, and the rival can win there.
