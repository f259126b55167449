"""The coach's words for the reasons of Drop four."""

from tictac_desktop.ui.kinds.coach.base import KindCoach


class DropFourCoach(KindCoach):
    pass
