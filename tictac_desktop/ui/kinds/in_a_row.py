"""The words of every kind in which the first run wins."""

from tictac_desktop.engine import Position
from tictac_desktop.engine.causes import Cause, Why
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

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is Cause.FORK and len(why.squares) == 2:
            return (
                translate("Reasons", "{winner} had two ways to win"),
                translate("Reasons", "{player} could not block both {squares}."),
            )
        if why.cause is Cause.FORK:
            return (
                translate("Reasons", "{winner} had many ways to win"),
                translate("Reasons", "{squares} were too many to block."),
            )
        if why.cause is Cause.FORBIDDEN_BLOCK and why.squares:
            return (
                translate("Reasons", "{player} was not allowed to block"),
                translate(
                    "Reasons", "The rules kept {player} off {square}, so {winner} won there."
                ),
            )
        return super().reason(why)
