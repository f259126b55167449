"""The coach's words for the reasons that any kind may give."""

from tictac_desktop.ai.coach.results import Feat, Finding, Praise
from tictac_desktop.ai.core.reasons import (
    AnyDeed,
    AnyLapse,
    AnyReason,
    Deed,
    Hint,
    Idea,
    Lapse,
    Reason,
    Step,
)
from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.words import HintWords, LapseWords, StepWords


class KindCoach:
    def hint(self, hint: Hint) -> HintWords:
        moves = hint.moves or 0
        words: dict[AnyReason, HintWords] = {
            Reason.WINS_NOW: HintWords(
                translate("Advice", "Hint: you can win right now. Where?"),
                translate("Advice", "Hint: {move} wins now."),
            ),
            Reason.BLOCKS: HintWords(
                translate("Advice", "Hint: {player} is about to win. Where?"),
                translate("Advice", "Hint: {move} blocks {player}, who would win there."),
            ),
            Reason.DOUBLE_THREAT: HintWords(
                translate("Advice", "Hint: you can make two threats at once."),
                translate("Advice", "Hint: {move} makes more than one threat: {squares}."),
            ),
            Reason.FORCES_WIN: HintWords(
                translate("Advice", "Hint: you have a sure way to win. Can you find it?"),
                translate("Advice", "Hint: {move} forces a win in %n move(s).", None, moves)
                if moves
                else translate("Advice", "Hint: {move} forces a win."),
            ),
            Reason.THREATENS: HintWords(
                translate("Advice", "Hint: you can get one mark away from a win."),
                translate("Advice", "Hint: {move} gets you ready to win on {squares}."),
            ),
            Reason.STOPS_DOUBLE_THREAT: HintWords(
                translate("Advice", "Hint: {player} is about to make two threats at once."),
                translate("Advice", "Hint: {move} stops {player} from making two threats there."),
            ),
            Reason.ONLY_MOVE: HintWords(
                translate("Advice", "Hint: there is only one move."),
                translate("Advice", "Hint: {move} is the only move."),
            ),
            Reason.HOLDS_DRAW: HintWords(
                translate("Advice", "Hint: to keep the game even, look at {line}."),
                translate("Advice", "Hint: {move} holds the draw, and nothing does better."),
            ),
            Reason.SETS_TRAP: HintWords(
                translate("Advice", "Hint: set a trap! Find a move that lets {player} go wrong."),
                translate("Advice", "Hint: {move} sets a trap. Now {player} can go wrong."),
            ),
            Reason.PLAYS_ON: HintWords(
                translate("Advice", "Hint: look for the move that is hardest to beat."),
                translate("Advice", "Hint: {move} puts up the best fight."),
            ),
            Reason.BEST_GUESS: HintWords(
                translate("Advice", "Hint: look for a move that gives you more ways to win."),
                translate("Advice", "Hint: {move} looks best, but it is not a sure win."),
            ),
        }
        return words[hint.reason]

    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        finish = translate("Remarks", "{owner} could finish on {squares}.")
        words: dict[AnyLapse, LapseWords] = {
            Lapse.MISSED_WIN: LapseWords(
                translate("Remarks", "{player} missed a win"),
                finish,
                translate("Replay", "Find the square that wins at once."),
            ),
            Lapse.MISSED_BLOCK: LapseWords(
                translate("Remarks", "{player} missed a block"),
                finish,
                translate("Replay", "Find the square that blocks a threat."),
            ),
            Lapse.QUICK_WIN: LapseWords(
                translate("Remarks", "{player} missed the quickest win")
                if idea.player == finding.player
                else translate("Remarks", "{move} allowed a quick win"),
                translate("Remarks", "{owner} could force a win in three marks or fewer."),
            ),
            Lapse.WEAK_SQUARE: LapseWords(
                translate("Remarks", "{move} has little room"),
                _few_ways(idea),
                translate("Replay", "Find the best square. It has many ways to win."),
                translate("Replay", "It has more ways to win."),
            ),
            Lapse.FORK: shape_words(
                finding,
                idea,
                threats_name(idea),
                translate(
                    "Remarks", "A mark on {key} threatens {squares}. Only one can be blocked."
                ),
            ),
            Lapse.RUN_OF_THREATS: shape_words(
                finding, idea, translate("Remarks", "a run of threats"), run_sentence()
            ),
            Lapse.UNSEEN: LapseWords(
                _result(finding),
                translate("Remarks", "This one is hard to see. Compare it with {better}."),
            ),
        }
        return words[idea.reason]

    def step(self, step: Step) -> StepWords:
        threatens = translate("Replay", "{player} plays {move} and threatens {squares}.")
        texts: dict[AnyDeed, str] = {
            Deed.WINS: translate("Replay", "{player} plays {move} and wins."),
            Deed.FORKS: threatens,
            Deed.THREATENS: threatens,
            Deed.BLOCKS: translate("Replay", "{player} blocks on {move}."),
            Deed.PLACES: translate("Replay", "{player} plays {move}."),
        }
        return StepWords(texts[step.reason])

    def feat(self, praise: Praise) -> str:
        """It may have the `{player}` and the `{move}`."""
        return {
            Feat.ONLY_BLOCK: translate("Remarks", "{move} was the only move that stopped a win."),
            Feat.ONLY_DEFENCE: translate("Remarks", "{move} was the only move that did not lose."),
            Feat.ONLY_WIN: translate(
                "Remarks", "{move} was the only move that made sure of a win."
            ),
            Feat.WINNING_FORK: translate("Remarks", "{move} made too many threats to block."),
            Feat.TOOK_LEAD: translate("Remarks", "{move} won the lead for good."),
        }[praise.kind]


def shape_words(finding: Finding, idea: Idea, shape: str, text: str) -> LapseWords:
    """For a `shape`, such as "two threats", that was missed or allowed."""
    if idea.player == finding.player:
        heading = translate("Remarks", "{player} could have made {shape}")
    else:
        heading = translate("Remarks", "{move} let {rival} make {shape}")
    return LapseWords(heading, text, fields={"shape": shape})


def threats_name(idea: Idea) -> str:
    threats = {1: translate("Remarks", "a threat"), 2: translate("Remarks", "two threats")}
    return threats.get(len(idea.squares), translate("Remarks", "several threats"))


def run_sentence() -> str:
    return translate("Remarks", "It starts on {key}. Every mark threatens to win, until one does.")


def _few_ways(idea: Idea) -> str:
    several = translate("Remarks", "{move} has only {after} ways to win. {better} has {instead}.")
    return {
        0: translate("Remarks", "{move} has no way to win. {better} has {instead}."),
        1: translate("Remarks", "{move} has only one way to win. {better} has {instead}."),
    }.get(idea.counts[0] if idea.counts else 0, several)


def _result(finding: Finding) -> str:
    """For a fault that has no shape: what the search has proved, and the replay shows."""
    before, after = (v.side if v and v.proved else None for v in (finding.before, finding.after))
    if before == 1 and after in (0, -1) and finding.rewarded:
        return translate("Remarks", "{move} let a sure win slip")
    if after == -1 and finding.punished and finding.before and finding.before.side >= 0:
        return translate("Remarks", "{move} let {rival} force a win")
    return translate("Remarks", "{better} looks stronger than {move}")
