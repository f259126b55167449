"""Vanishing in the window."""

from tictac_desktop.engine import Position, Rules, Square
from tictac_desktop.engine.causes import Why
from tictac_desktop.engine.kinds.vanishing import (
    REPEATS,
    VanishingCause,
    arrangement,
    next_to_go,
    times_seen,
)
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI
from tictac_desktop.ui.kinds.boards.vanishing import VanishingBoard


class VanishingUI(KindUI):
    coach, icon = "vanishing:VanishingCoach", "hourglass"
    board = VanishingBoard()
    won_by_runs = True

    def name(self, rules: Rules) -> str:
        return translate("Names", "Vanishing")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Your oldest mark fades away")
        sample = "b2 a3 c3 a1 a2 c2"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 6)}

    def new_game(self) -> str:
        return translate("LessonPanel", "New Vanishing game")

    def taken(self, position: Position, square: Square) -> str:
        if square == next_to_go(position, position.to_move):
            return translate(
                "Vanishing", "Your faded mark on {move} only goes once you play somewhere else."
            )
        if square == next_to_go(position, 1 - position.to_move):
            return translate(
                "Vanishing", "{move} is still taken. It will be free on your next turn."
            )
        return super().taken(position, square)

    def reminder(self, position: Position) -> str:
        if times_seen(position, arrangement(position), position.to_move) == REPEATS - 1:
            return translate("Vanishing", "You have been here before. A third time is a draw.")
        if next_to_go(position, position.to_move):
            return translate("Vanishing", "Your faded mark will vanish.")
        return ""

    def drawn(self) -> str:
        return translate("History", "the same position three times")

    def ending(self, position: Position) -> str:
        if position.outcome is not None and position.outcome.runs:
            return translate("Endings", "{run}, from {first} to {last}.")
        return translate("Vanishing", "The same position came up three times.")

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is VanishingCause.BLOCK_VANISHED:
            return (
                translate("Vanishing", "The block vanished"),
                translate(
                    "Vanishing",
                    "{player}'s oldest mark left {square}, so {winner} could win there.",
                ),
            )
        return super().reason(why)
