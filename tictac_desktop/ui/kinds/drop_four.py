"""Drop four in the window."""

from tictac_desktop.engine import Position, Refusal, Rules
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.kinds.drop_four import DropCause
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kinds.boards.drop_four import DropFourBoard
from tictac_desktop.ui.kinds.in_a_row import InARowUI


class DropFourUI(InARowUI):
    coach, icon = "drop_four:DropFourCoach", "arrow-down-to-dot"
    board = DropFourBoard()

    def name(self, rules: Rules) -> str:
        return translate("Names", "Drop four")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Drop them in from the top")
        sample = "c1 d1 d2 e1 c2 b1 c3 d3 e2 c4"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 5)}

    def new_game(self) -> str:
        return translate("LessonPanel", "New Drop four game")

    def request(self, position: Position) -> str:
        return translate("Narrator", "{player}, drop a piece")

    def refusal(self, reason: Refusal) -> str:
        return {
            Refusal.COLUMN_FULL: translate("Narrator", "That column is full. Try another one."),
            Refusal.WOULD_FALL: translate("Narrator", "A piece on {move} would fall further."),
            Refusal.MUST_PLACE: translate(
                "Narrator", "Choose a column: click it, or type its letter."
            ),
        }.get(reason) or super().refusal(reason)

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is Cause.MISSED_BLOCK:
            return (
                translate("Reasons", "{winner} found the gap"),
                translate("Reasons", "{player} had to block on {instead}."),
            )
        if why.cause is DropCause.DROPPED_UNDER:
            return (
                translate("Reasons", "{winner} landed on top"),
                translate("Reasons", "{player} dropped on {move}, right under {square}."),
            )
        if why.cause is DropCause.NO_SAFE_COLUMN:
            return (
                translate("Reasons", "{player} ran out of safe columns"),
                translate("Reasons", "Wherever {player} dropped, {winner} could win on top."),
            )
        if why.cause is DropCause.STACKED:
            return (
                translate("Reasons", "{winner} had one threat above another"),
                translate("Reasons", "Blocking the lower square opens the one above it."),
            )
        return super().reason(why)

    def warning(self, safe: int, unsafe: int) -> str:
        if not safe:
            return translate("Narrator", "{next} could win on top anywhere, but may not see it.")
        return translate("Narrator", "In column {lines}, {next} would win on top.")
