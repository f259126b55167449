"""The words of every kind in which the first run wins."""

from tictac_desktop.engine import Position
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import KindUI


class InARowUI(KindUI):
    won_by_runs = True

    def ending(self, position: Position) -> str:
        runs = len(position.outcome.runs) if position.outcome else 0
        if runs > 1:
            return translate("Endings", "%n run(s) with one mark!", None, runs)
        if runs:
            return translate("Endings", "{run}, from {first} to {last}.")
        return translate("Endings", "The board is full, and nobody has a run.")
