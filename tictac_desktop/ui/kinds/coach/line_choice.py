"""The coach's words for safe lines, and for the count of them."""

from tictac_desktop.ai.coach.results import Feat, Finding, Praise
from tictac_desktop.ai.core.reasons import AnyDeed, AnyReason, Hint, Idea, Step
from tictac_desktop.ai.kinds.line_choice_reasons import LineDeed, LineLapse, LineReason
from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.base import KindCoach, shape_words, threats_name
from tictac_desktop.ui.kinds.coach.words import MOST_LISTED, HintWords, LapseWords, StepWords

# The lines of these are given to the player at fault, and those of the rest by that player.
_RIVALS_LINES = (
    LineLapse.GAVE_BLOCK,
    LineLapse.MISSED_DOUBLE_THREAT,
    LineLapse.MISSED_THREAT,
    LineLapse.MISSED_WIDER_THREAT,
)


class LineChoiceCoach(KindCoach):
    def hint(self, hint: Hint) -> HintWords:
        words: dict[AnyReason, HintWords] = {
            LineReason.ONLY_SAFE_LINE: HintWords(
                translate("Advice", "Hint: only one line is safe to give."),
                translate("Advice", "Hint: {move} is the only safe line."),
            ),
            LineReason.SAFE_LINE: HintWords(
                translate("Advice", "Hint: in some lines {player} would win. Avoid them."),
                translate("Advice", "Hint: {move} keeps {player} away from a winning square."),
            ),
            LineReason.NO_SAFE_LINE: HintWords(
                translate(
                    "Advice", "Hint: no line is safe. Pick one where the win is hard to see."
                ),
                translate(
                    "Advice", "Hint: no line is safe. Try {move}, and hope that {player} misses it."
                ),
            ),
            LineReason.LEAVES_NO_SAFE_LINE: HintWords(
                translate("Advice", "Hint: you can leave {player} no safe line to give."),
                translate("Advice", "Hint: {move} leaves {player} no safe line to give."),
            ),
        }
        return words.get(hint.reason) or super().hint(hint)

    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        if not isinstance(idea.reason, LineLapse):
            return super().lapse(finding, idea, rules)
        words = (_of_threats(finding, idea) | _of_room(finding, idea))[idea.reason]
        giver = (finding.player - (idea.reason in _RIVALS_LINES)) % rules.players
        players = {"giver": giver, "victim": (idea.player + 1) % rules.players}
        return words._replace(fields={**words.fields, **players})

    def step(self, step: Step) -> StepWords:
        texts: dict[AnyDeed, str] = {
            LineDeed.GIVES_SAFE_LINE: translate("Replay", "{player} gives {move}, which is safe."),
            LineDeed.GIVES_ONLY_SAFE_LINE: translate(
                "Replay", "{player} has one safe line: {move}."
            ),
            LineDeed.GIVES_WINNING_LINE: translate(
                "Replay", "{player} gives {move}, which is not safe."
            ),
            LineDeed.HAS_NO_SAFE_LINE: translate(
                "Replay", "{player} has no safe line, and gives {move}."
            ),
        }
        return StepWords(texts[step.reason]) if step.reason in texts else super().step(step)

    def feat(self, praise: Praise) -> str:
        if praise.kind is Feat.TOOK_LEAD:
            return translate("Remarks", "{move} won the lead in safe lines for good.")
        return super().feat(praise)


def _of_threats(finding: Finding, idea: Idea) -> dict[LineLapse, LapseWords]:
    frees = translate(
        "Remarks", "A mark on {key} blocks a threat. Then {giver} can give {lines} again."
    )
    bars = translate(
        "Remarks", "A mark on {key} threatens {squares}. Then {giver} must not give {lines}."
    )
    if idea.lines[MOST_LISTED:]:  # The board also marks those that were barred before.
        bars = translate(
            "Remarks", "A mark on {key} threatens {squares}. That bars {lines} for {giver}."
        )
    given = shape_words(finding, idea, threats_name(idea), bars)
    missed = given._replace(
        goal=translate("Replay", "Find the move that makes the strongest threat.")
    )
    return {
        LineLapse.GAVE_WINNING_LINE: LapseWords(
            translate("Remarks", "{move} was not safe to give"),
            translate("Remarks", "{owner} could finish on {squares}."),
            translate("Replay", "Find a line that is safe to give."),
        ),
        LineLapse.GAVE_DOUBLE_THREAT: given,
        LineLapse.GAVE_THREAT: given,
        LineLapse.GAVE_BLOCK: LapseWords(translate("Remarks", "{move} let {rival} block"), frees),
        LineLapse.MISSED_DOUBLE_THREAT: missed,
        LineLapse.MISSED_THREAT: missed,
        LineLapse.MISSED_WIDER_THREAT: missed._replace(
            heading=translate("Remarks", "{better} would bar more lines")
        ),
        LineLapse.LEFT_LINES_BARRED: LapseWords(
            translate("Remarks", "{player} missed a block"),
            frees,
            translate("Replay", "Find the square that blocks a threat."),
        ),
    }


def _of_room(finding: Finding, idea: Idea) -> dict[LineLapse, LapseWords]:
    keep = translate("Replay", "Find the move that keeps your safe lines.")
    reply = translate("Remarks", "Say {rival} plays {key}.") + " " if idea.key else ""
    left = translate(
        "Remarks", "Squares left in safe lines: {after}. With {better} instead: {instead}."
    )
    spent = LapseWords(
        translate("Remarks", "{move} cost {player} a safe line"),
        translate("Remarks", "A mark on {key} fills {lines}. A full line cannot be given."),
        keep,
        fields={"key": idea.squares},
    )
    return {
        LineLapse.SPENT_SAFE_LINE: spent,
        LineLapse.SPENT_LAST_SAFE_LINE: spent._replace(
            heading=translate("Remarks", "{move} cost {player} the last safe line")
        ),
        LineLapse.MISCOUNTED: LapseWords(
            translate("Remarks", "{move} left {player} less room"), reply + left, keep
        ),
        LineLapse.NO_QUIET_LINE: LapseWords(
            translate("Remarks", "{move} left no harmless line"),
            translate(
                "Remarks",
                "Every safe line lets {rival} threaten or block. "
                "After {better}, {lines} would not.",
            ),
        ),
        LineLapse.NO_SAFE_LINE: shape_words(
            finding,
            idea,
            translate("Remarks", "a trap"),
            translate(
                "Remarks", "After {key} and the right line, {victim} has no safe line to give."
            ),
        ),
    }
