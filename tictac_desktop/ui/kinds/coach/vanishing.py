"""The coach's words for marks that vanish."""

from tictac_desktop.ai.coach.results import Finding
from tictac_desktop.ai.core.reasons import AnyDeed, AnyReason, Hint, Idea, Reason, Step
from tictac_desktop.ai.kinds.vanishing_reasons import VanishingDeed, VanishingLapse, VanishingReason
from tictac_desktop.engine import Move, Rules, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.base import KindCoach
from tictac_desktop.ui.kinds.coach.words import HintWords, LapseWords, StepWords


class VanishingCoach(KindCoach):
    def hint(self, hint: Hint) -> HintWords:
        """Where the reason lies too deep to see, the idea says where to look."""
        if isinstance(hint.reason, VanishingReason):
            return _own_hint(hint)
        deep: dict[AnyReason, str] = {
            Reason.FORCES_WIN: translate("Vanishing", "Hint: you have a sure way to win."),
            Reason.HOLDS_DRAW: translate("Vanishing", "Hint: you can keep the game even."),
            Reason.SETS_TRAP: translate("Vanishing", "Hint: set a trap for {player}!"),
            Reason.PLAYS_ON: translate("Vanishing", "Hint: make it as hard as you can."),
        }
        words = super().hint(hint)
        if hint.reason in deep:
            return words._replace(idea=f"{deep[hint.reason]} {_where(hint.move)}")
        return words

    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        if idea.reason is VanishingLapse.FALSE_WIN:
            return LapseWords(
                translate("Vanishing", "{player} forgot that a mark would vanish"),
                translate(
                    "Vanishing", "The mark on {squares} vanished, so it was not three in a row."
                ),
                translate(
                    "Vanishing", "Your faded mark will vanish. Find a move that works without it."
                ),
            )
        if idea.reason is VanishingLapse.FALSE_THREAT:
            return LapseWords(
                translate("Vanishing", "{move} did not need blocking"),
                translate(
                    "Vanishing",
                    "{rival} could not win there: the mark on {squares} was about to vanish.",
                ),
                translate(
                    "Vanishing", "A faded mark cannot win. Find a better move than that block."
                ),
            )
        if isinstance(idea.reason, VanishingLapse):
            return _aim(idea, missed=idea.player == finding.player)
        return super().lapse(finding, idea, rules)

    def step(self, step: Step) -> StepWords:
        texts: dict[AnyDeed, str] = {
            VanishingDeed.AIMS: translate(
                "Vanishing", "{player} plays {move} and aims at {squares}, which vanishes next."
            ),
            VanishingDeed.BLOCKS_AND_THREATENS: translate(
                "Vanishing", "{player} blocks on {move}, and threatens {squares}."
            ),
            VanishingDeed.LOSES_BLOCK: translate(
                "Vanishing", "{player} plays {move}, and the block on {squares} vanishes."
            ),
        }
        return StepWords(texts[step.reason]) if step.reason in texts else super().step(step)


def _own_hint(hint: Hint) -> HintWords:
    where = " " + _where(hint.move)
    words: dict[AnyReason, HintWords] = {
        VanishingReason.AIMS: HintWords(
            translate(
                "Vanishing",
                "Hint: {player} is about to lose a mark. Make a row that needs its square!",
            ),
            translate(
                "Vanishing", "Hint: play {move}. Then {squares} vanishes, and you win there."
            ),
        ),
        VanishingReason.FORCES_BLOCK: HintWords(
            translate("Vanishing", "Hint: you have a sure way to win. First make {player} block."),
            translate(
                "Vanishing", "Hint: after {move}, {player} must block {squares}. You can still win."
            ),
        ),
        VanishingReason.GUARDS: HintWords(
            translate("Vanishing", "Hint: {player} wants the square of a mark that you lose soon.")
            + where,
            translate(
                "Vanishing",
                "Hint: {move} stops {player} from aiming at {squares}, which you lose soon.",
            ),
        ),
        VanishingReason.FALSE_WIN: HintWords(
            translate("Vanishing", "Hint: your faded mark will vanish, so it cannot make three.")
            + where,
            translate("Vanishing", "Hint: play {move}. Do not count on {squares}: it vanishes."),
        ),
        VanishingReason.FALSE_THREAT: HintWords(
            translate("Vanishing", "Hint: there is no need to block a row with a faded mark.")
            + where,
            translate(
                "Vanishing", "Hint: play {move}. {player} cannot win with {squares}: it vanishes."
            ),
        ),
        VanishingReason.BLOCK_FADES: HintWords(
            translate(
                "Vanishing",
                "Hint: your block is about to vanish. Play on: {player} may not see it.",
            ),
            translate("Vanishing", "Hint: try {move}, and hope that {player} misses {squares}."),
        ),
        VanishingReason.REPEATS: HintWords(
            translate(
                "Vanishing", "Hint: for a draw, make a position that has come up twice already."
            ),
            translate(
                "Vanishing", "Hint: {move} makes the same position a third time. That is a draw."
            ),
        ),
    }
    return words[hint.reason]


def _where(move: Move) -> str:
    assert isinstance(move, Square)
    return (
        translate("Vanishing", "Try a corner."),
        translate("Vanishing", "Try the middle of a side."),
        translate("Vanishing", "Try the centre."),
    )[(move.column, move.row).count(1)]


def _aim(idea: Idea, missed: bool) -> LapseWords:
    if idea.reason is VanishingLapse.AIM:
        text = translate(
            "Vanishing", "After {key}, the mark on {squares} vanishes and {owner} wins there."
        )
        heading = translate("Vanishing", "{move} let {rival} aim at {squares}")
        goal = translate("Vanishing", "You lose {squares} soon. Stop {rival} from aiming at it.")
    else:
        text = translate(
            "Vanishing",
            "{key} forces a block. In the end {squares} vanishes, and {owner} wins there.",
        )
        heading, goal = translate("Remarks", "{move} let {rival} force a win"), ""
    if missed:
        heading = translate("Vanishing", "{player} could have aimed at {squares}")
        goal = translate(
            "Vanishing", "{rival} will lose a mark. Find the way to win on its square."
        )
    return LapseWords(heading, text, goal)
