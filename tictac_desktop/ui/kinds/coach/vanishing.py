"""The coach's words for the reasons of Vanishing."""

from tictac_desktop.ui.kinds.coach.base import KindCoach


class VanishingCoach(KindCoach):
    pass
