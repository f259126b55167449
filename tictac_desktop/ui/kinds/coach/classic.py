"""The coach's words for the shapes of Classic."""

from functools import partial

from tictac_desktop.ai.coach.results import Finding
from tictac_desktop.ai.core.reasons import AnyLapse, Idea, Step
from tictac_desktop.ai.kinds.classic_reasons import ClassicDeed, ClassicLapse
from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.base import KindCoach, run_sentence, shape_words
from tictac_desktop.ui.kinds.coach.words import LapseWords, StepWords


class ClassicCoach(KindCoach):
    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        shape = partial(shape_words, finding, idea)
        words: dict[AnyLapse, LapseWords] = {
            ClassicLapse.OPEN_THREE: LapseWords(
                translate("Remarks", "{player} did not use an open three")
                if idea.player == finding.player
                else translate("Remarks", "{player} left an open three unblocked"),
                translate(
                    "Remarks",
                    "{squares} are an open three: both ends are free. {key} makes it four.",
                ),
            ),
            ClassicLapse.NEW_THREE: shape(
                translate("Remarks", "an open three"),
                translate("Remarks", "{key} makes an open three: three with both ends free."),
            ),
            ClassicLapse.DOUBLE_THREE: shape(
                translate("Remarks", "two open threes"),
                translate(
                    "Remarks", "A mark on {key} makes two threes at once, each with both ends free."
                ),
            ),
            ClassicLapse.FOUR_THREE: shape(
                translate("Remarks", "a four-three"),
                translate("Remarks", "{key} makes a four, and also a three with both ends free."),
            ),
            ClassicLapse.RUN_OF_FOURS: shape(
                translate("Remarks", "a run of fours"), run_sentence()
            ),
            ClassicLapse.WRONG_END: LapseWords(
                translate("Remarks", "{move} blocked the wrong end"),
                translate(
                    "Remarks", "{squares} had both ends free. The better block was {better}."
                ),
            ),
            ClassicLapse.FAR_AWAY: LapseWords(
                translate("Remarks", "{move} was too far away"),
                translate("Remarks", "Marks work best near other marks, as on {better}."),
                merit=translate("Replay", "It is close to the other marks."),
            ),
        }
        return words.get(idea.reason) or super().lapse(finding, idea, rules)

    def step(self, step: Step) -> StepWords:
        if step.reason is ClassicDeed.MAKES_THREE:
            return StepWords(
                translate("Replay", "{player} plays {move}: three, with both ends free.")
            )
        return super().step(step)
