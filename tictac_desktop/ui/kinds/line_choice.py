"""Line choice in the window: one card for every board, and the words for choosing a line."""

from tictac_desktop.engine import PRESETS, Position, Refusal, Rules
from tictac_desktop.engine.causes import Why
from tictac_desktop.engine.kinds.line_choice import LineCause
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.base import Card
from tictac_desktop.ui.kinds.in_a_row import InARowUI

_MOST_NAMED = 5  # Lines in one sentence. The board marks them all.


class LineChoiceUI(InARowUI):
    coach, icon = "line_choice:LineChoiceCoach", "rows-3"
    sized_at_home = True

    def name(self, rules: Rules) -> str:
        return translate("Names", "Line choice")

    def cards(self, usual: Rules) -> dict[str, Card]:
        line = translate("GameCards", "You pick where they must play")
        return {usual.kind: Card(usual, self.name(usual), line, "c3 1 b1 e e2 5 d5 a a4 b", 1)}

    def card_of(self, rules: Rules) -> str | None:
        return rules.kind if rules.target == 3 else None

    def deals_for_speed(self, rules: Rules) -> bool:
        return rules == PRESETS["line-choice-3"]

    def new_game(self) -> str:
        return translate("LessonPanel", "New Line choice game")

    def request(self, position: Position) -> str:
        if position.choosing:
            return translate("Narrator", "{player}, choose a line for {next}")
        if position.line is not None:
            return translate("Narrator", "{player}, place your mark in {line}")
        return super().request(position)

    def refusal(self, reason: Refusal) -> str:
        return {
            Refusal.OUTSIDE_LINE: translate("Narrator", "{player} must play in {line}."),
            Refusal.LINE_FULL: translate(
                "Narrator", "There is no room in {move}. Choose another line."
            ),
            Refusal.MUST_CHOOSE: translate(
                "Narrator", "{player} must choose a line: click a letter or a number."
            ),
        }.get(reason) or super().refusal(reason)

    def reason(self, why: Why) -> tuple[str, str]:
        if why.cause is LineCause.NO_SAFE_LINE:
            return (
                translate("Reasons", "{player} had no safe line left"),
                translate("Reasons", "Every line with room had a winning square for {winner}."),
            )
        if why.cause is not LineCause.GAVE_LINE:
            return super().reason(why)
        if len(why.instead) > _MOST_NAMED:
            safe = translate("Reasons", "The lines with a tick were safe to give.")
        else:
            safe = translate("Reasons", "It was safe to give {instead}.")
        needed = translate("Reasons", "{winner} needed {square}.")
        return translate("Reasons", "{move} gave it away"), f"{needed} {safe}"

    def warning(self, safe: int, unsafe: int) -> str:
        if not safe:
            return translate("Narrator", "{next} could win in any line, but may not see it.")
        if unsafe > _MOST_NAMED:
            return translate("Narrator", "In a line with “!”, {next} would win.")
        return translate("Narrator", "In {lines}, {next} would win.")
