"""What the computer knows of Drop four."""

from tictac_desktop.ai.kinds.base import KindAI


class DropFourAI(KindAI):
    pass
