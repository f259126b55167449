"""What the computer knows of Drop four."""

from tictac_desktop.ai.kinds.base import KindAI


class DropFourAI(KindAI):
    search_for_two = "drop_four"
