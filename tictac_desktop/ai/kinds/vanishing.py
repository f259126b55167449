"""What the computer knows of Vanishing."""

from tictac_desktop.ai.kinds.base import KindAI


class VanishingAI(KindAI):
    pass
