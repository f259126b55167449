"""Ultimate in the window."""

from tictac_desktop.engine import Position, Refusal, Rules
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.kinds.ultimate import UltimateCause, in_play, small_board_of
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card, KindUI
from tictac_desktop.ui.kinds.boards.ultimate import UltimateBoard, board_name

_REMINDED = 6  # Marks.
_NAMED = 3  # The most squares that a sentence lists.


class UltimateUI(KindUI):
    coach, icon = "ultimate:UltimateCoach", "grid-3x3"
    board = UltimateBoard()

    def name(self, rules: Rules) -> str:
        return translate("Names", "Ultimate")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "Nine boards in one")
        sample = "c1 h2 f4 g1 c3 h8 e5 f6 i7 i3 g7 a2 c5 h5 d6 c9 i9 h7 f3"
        return {usual.kind: Card(usual, self.name(usual), line, sample, 4)}

    def new_game(self) -> str:
        return translate("LessonPanel", "New Ultimate game")

    def request(self, position: Position) -> str:
        if len(boards := in_play(position)) != 1:
            return translate("Ultimate", "{player}, play in any open board")
        text = translate("Ultimate", "{player}, play in the {place} board")
        return text.replace("{place}", board_name(boards[0]))

    def reminder(self, position: Position) -> str:
        """Only until each player has seen it happen."""
        text = translate("Ultimate", "Your square picks the next board.")
        return text if position.placed < _REMINDED else ""

    def refusal(self, reason: Refusal) -> str:
        return {
            Refusal.OUTSIDE_BOARD: translate(
                "Ultimate", "The last move sent you to the lit board. Pick a square there."
            ),
            Refusal.BOARD_CLOSED: translate(
                "Ultimate", "That small board is closed. Pick a square in a lit board."
            ),
        }.get(reason) or super().refusal(reason)

    def drawn(self) -> str:
        return translate("History", "every board was closed")

    def ending(self, position: Position) -> str:
        if position.outcome is not None and position.outcome.runs:
            return translate("Ultimate", "{player} won three boards in a row.")
        return translate("Ultimate", "Every board is closed, and nobody has three in a row.")

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is UltimateCause.SENT_THERE:
            return (
                translate("Ultimate", "{move} sent {winner} to the winning board"),
                translate("Ultimate", "{player} could have played {instead}.")
                if len(why.instead) <= _NAMED
                else translate("Ultimate", "{player} had a safer square."),
            )
        if why.cause is UltimateCause.FREE_CHOICE:
            sent = translate("Ultimate", "It sent {winner} to the {place} board, which was closed.")
            return (
                translate("Ultimate", "{move} let {winner} play anywhere"),
                sent.replace("{place}", board_name(small_board_of(why.band[0])))
                if why.band
                else "",
            )
        if why.cause is Cause.NO_DEFENCE:
            return (
                translate("Ultimate", "{player} had no safe square"),
                translate("Ultimate", "Every move let {winner} get to a winning board."),
            )
        return super().reason(why)
