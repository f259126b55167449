"""The coach's words for the reasons of Drop four."""

from functools import partial

from tictac_desktop.ai.coach.results import Finding
from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyReason, Hint, Idea, Step
from tictac_desktop.ai.kinds.drop_four_reasons import DropDeed, DropLapse, DropReason
from tictac_desktop.engine import Rules, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.base import KindCoach, shape_words
from tictac_desktop.ui.kinds.coach.words import HintWords, LapseWords, StepWords


class DropFourCoach(KindCoach):
    def hint(self, hint: Hint) -> HintWords:
        words: dict[AnyReason, HintWords] = {
            DropReason.STACKS: HintWords(
                translate("Advice", "Hint: you can make one threat right above another."),
                translate("Advice", "Hint: {move} threatens {squares}, one above the other."),
            ),
            DropReason.ONLY_SAFE_COLUMN: HintWords(
                translate("Advice", "Hint: only one column is safe. Look at the square above."),
                translate("Advice", "Hint: {move} is safe. Anywhere else, {player} wins on top."),
            ),
            DropReason.STOPS_TRAP: HintWords(
                translate("Advice", "Hint: {player} is about to make two threats at once."),
                translate("Advice", "Hint: {move} stops {player} from making two threats."),
            ),
            DropReason.LASTING_THREAT: HintWords(
                translate("Advice", "Hint: make a threat higher up, on row 3 or 5.")
                if _on_odd_row(hint.squares)
                else translate("Advice", "Hint: make a threat higher up, on row 2, 4 or 6."),
                translate(
                    "Advice", "Hint: {move} threatens {squares}. That row suits you at the end."
                ),
            ),
            DropReason.LATER_THREAT: HintWords(
                translate("Advice", "Hint: make three with a gap that nobody can reach yet."),
                translate("Advice", "Hint: {move} gets you ready to win on {squares} later."),
            ),
            DropReason.TAKES_THEIR_SQUARE: HintWords(
                translate("Advice", "Hint: {player} wants to make three. Get there first!"),
                translate("Advice", "Hint: take {move}, or {player} can threaten {squares}."),
            ),
            DropReason.KEEPS_THREAT: HintWords(
                translate("Advice", "Hint: do not drop under your own winning square."),
                translate("Advice", "Hint: {move} waits, and keeps {squares} out of reach."),
            ),
            DropReason.SAFE_COLUMN: HintWords(
                translate("Advice", "Hint: keep out from under a square where {player} wins."),
                translate("Advice", "Hint: {move} is safe. Stay out from under {squares}."),
            ),
            DropReason.GIVES_NO_STEP: HintWords(
                translate("Advice", "Hint: drop where {player} gains no threat on top of you."),
                translate("Advice", "Hint: {move} does not help {player} up to {squares}."),
            ),
            DropReason.MOST_ROOM: HintWords(
                translate("Advice", "Hint: drop where you get the most ways to make four."),
                translate("Advice", "Hint: no other drop has more ways to make four than {move}."),
            ),
            DropReason.BUILDS: HintWords(
                translate("Advice", "Hint: drop in line with your own pieces."),
                translate("Advice", "Hint: {move} lines up with {squares}, with room for four."),
            ),
            DropReason.CROWDS: HintWords(
                translate("Advice", "Hint: get in the way of a row that {player} has begun."),
                translate("Advice", "Hint: {move} spoils the row through {squares}."),
            ),
        }
        return words.get(hint.reason) or super().hint(hint)

    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        shape, own = partial(shape_words, finding, idea), idea.player == finding.player
        words: dict[AnyLapse, LapseWords] = {
            DropLapse.DROPPED_UNDER: LapseWords(
                translate("Remarks", "{player} dropped under a winning square"),
                translate("Remarks", "{move} let {owner} land on {key} and make four."),
                translate("Replay", "Find a safe column. Look at the square above."),
                translate("Replay", "Nobody can win on top of it."),
            ),
            DropLapse.STACK: shape(
                translate("Remarks", "one threat above another"),
                translate("Remarks", "{key} threatens {squares}. Blocking one opens the other."),
            ),
            DropLapse.SPOILED: LapseWords(
                translate("Remarks", "{player} gave away a threat"),
                translate("Remarks", "{player} needed {key}. After {move}, {rival} can block it."),
                translate("Replay", "Find a move that keeps your winning square out of reach."),
                translate("Replay", "The threat on {key} is still there."),
            ),
            DropLapse.SQUEEZE: LapseWords(
                translate("Remarks", "{rival} could have run out of safe columns")
                if own
                else translate("Remarks", "After {move}, the safe columns run out"),
                translate("Remarks", "With best play, {rival} ends up dropping under {squares}.")
                if own
                else translate("Remarks", "With best play, {player} ends up under {squares}."),
                translate(
                    "Replay", "Somebody will have to drop under {squares}. Let it be {rival}!"
                )
                if own
                else "",
            ),
            DropLapse.LASTING_THREAT: shape(
                translate("Remarks", "a threat that lasts"),
                translate("Remarks", "{key} threatens {squares}. Odd rows suit whoever starts.")
                if _on_odd_row(idea.squares)
                else translate(
                    "Remarks", "{key} threatens {squares}. Even rows suit whoever goes second."
                ),
            ),
            DropLapse.GAVE_STEP: LapseWords(
                translate("Remarks", "{move} gave {owner} a step up"),
                translate("Remarks", "On top of it, {key} threatens {squares}."),
            ),
            DropLapse.THREAT: shape(
                translate("Remarks", "a threat"),
                translate("Remarks", "{key} makes three, with a gap on {squares} for later."),
            ),
            DropLapse.HASTY_THREAT: LapseWords(
                translate("Remarks", "{move} came too soon"),
                translate("Remarks", "{rival} just blocks on {key}, and the threat is gone."),
                translate("Replay", "Find a quieter move."),
            ),
            DropLapse.LIFTED: LapseWords(
                translate("Remarks", "{move} gave {owner} a good square"),
                translate("Remarks", "On top of it, {key} has {after} ways to make four."),
                translate("Replay", "Find a move with a poorer square above it."),
                translate("Replay", "It gives {owner} less on top."),
            ),
        }
        return words.get(idea.reason) or super().lapse(finding, idea, rules)

    def step(self, step: Step) -> StepWords:
        texts: dict[AnyDeed, str] = {
            DropDeed.STACKS: translate(
                "Replay", "{player} plays {move} and threatens {squares}, one above the other."
            ),
            DropDeed.LAYS_THREAT: translate(
                "Replay", "{player} plays {move}, and can win on {squares} later."
            ),
            DropDeed.MUST_DROP_UNDER: translate(
                "Replay", "{player} has no safe column, and drops under {squares}."
            ),
        }
        return StepWords(texts[step.reason]) if step.reason in texts else super().step(step)


def _on_odd_row(squares: tuple[Square, ...]) -> bool:
    """As the board numbers them, from 1."""
    return any(square.row % 2 == 0 for square in squares)
