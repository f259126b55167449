"""What the computer knows of Ultimate."""

from tictac_desktop.ai.kinds.base import KindAI


class UltimateAI(KindAI):
    pass
