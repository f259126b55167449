"""The coach's words for the reasons of Ultimate."""

from tictac_desktop.ui.kinds.coach.base import KindCoach


class UltimateCoach(KindCoach):
    pass
