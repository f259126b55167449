"""The strongest level."""

from tictac_desktop.engine.players import MAX_LEVEL

STRONGEST = MAX_LEVEL
