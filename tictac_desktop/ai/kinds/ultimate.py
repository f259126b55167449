"""What the computer knows of Ultimate."""

from tictac_desktop.ai.kinds.base import KindAI
from tictac_desktop.engine import Position
from tictac_desktop.engine.kinds.ultimate import room


class UltimateAI(KindAI):
    search_for_two = "ultimate"

    def within_reach(self, position: Position) -> bool:
        return room(position) <= 24
