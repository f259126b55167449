"""The coach's words for small boards, and for where a move sends."""

from tictac_desktop.ai.coach.results import Finding
from tictac_desktop.ai.core.reasons import AnyDeed, AnyReason, Hint, Idea, Reason, Step
from tictac_desktop.ai.kinds.ultimate_reasons import UltimateDeed, UltimateLapse, UltimateReason
from tictac_desktop.engine import Move, Rules, Square
from tictac_desktop.engine.kinds.ultimate import sends_to, small_board_of
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.boards.ultimate import board_name
from tictac_desktop.ui.kinds.coach.base import KindCoach
from tictac_desktop.ui.kinds.coach.ultimate_faults import fault_words
from tictac_desktop.ui.kinds.coach.words import Fields, HintWords, LapseWords, StepWords


class UltimateCoach(KindCoach):
    def hint(self, hint: Hint) -> HintWords:
        """Where the reason lies too deep to see, the idea says where to look."""
        if isinstance(hint.reason, UltimateReason):
            return _own_hint(hint)._replace(fields=_places(hint.move))
        deep: dict[AnyReason, str] = {
            Reason.FORCES_WIN: translate("Ultimate", "Hint: you have a sure way to win."),
            Reason.HOLDS_DRAW: translate("Ultimate", "Hint: you can still get a draw."),
            Reason.SETS_TRAP: translate("Ultimate", "Hint: set a trap for {player}!"),
            Reason.PLAYS_ON: translate("Ultimate", "Hint: make it as hard as you can."),
            Reason.BEST_GUESS: translate("Ultimate", "Hint: think about which board comes next."),
        }
        words = super().hint(hint)
        if hint.reason not in deep:
            return words
        idea = f"{deep[hint.reason]} {_where(hint.move)}"
        return words._replace(idea=idea, fields=_places(hint.move))

    def lapse(self, finding: Finding, idea: Idea, rules: Rules) -> LapseWords:
        if not isinstance(idea.reason, UltimateLapse):
            return super().lapse(finding, idea, rules)
        words = fault_words(idea, missed=idea.player == finding.player)
        closed = {"closed": _places(finding.played)["there"]}
        return words._replace(fields={**_places(idea.key or finding.played), **closed})

    def step(self, step: Step) -> StepWords:
        texts: dict[AnyDeed, str] = {
            UltimateDeed.TAKES_BOARD: translate(
                "Ultimate", "{player} plays {move} and wins the {place} board."
            ),
            UltimateDeed.SAVES_BOARD: translate(
                "Ultimate", "{player} blocks on {move}, in the {place} board."
            ),
            UltimateDeed.FREES: translate(
                "Ultimate", "{player} plays {move}. The next mark may go in any open board."
            ),
            UltimateDeed.SENDS: translate(
                "Ultimate", "{player} plays {move}. The next mark goes in the {there} board."
            ),
        }
        if step.reason not in texts:
            return super().step(step)
        return StepWords(texts[step.reason], _places(step.move))


def _own_hint(hint: Hint) -> HintWords:
    words: dict[AnyReason, HintWords] = {
        UltimateReason.KEEPS_AWAY: HintWords(
            translate(
                "Ultimate", "Hint: {player} needs just one more board. Do not let them get to it!"
            ),
            translate(
                "Ultimate", "Hint: {move} keeps {player} away from {squares}, which would win."
            ),
        ),
        UltimateReason.CORNERS: HintWords(
            translate("Ultimate", "Hint: send {player} where every square lets you win the game."),
            translate("Ultimate", "Hint: play {move}. Whatever {player} does then, you can win."),
        ),
        UltimateReason.TAKES_BOARD: HintWords(
            translate("Ultimate", "Hint: you can win a small board. Where?"),
            translate("Ultimate", "Hint: {move} wins the {place} board."),
        ),
        UltimateReason.DECLINES_BOARD: HintWords(
            translate(
                "Ultimate", "Hint: winning a board now would help {player}. Find a safer square."
            ),
            translate(
                "Ultimate",
                "Hint: play {move}. {squares} wins a board, but sends {player} to a good place.",
            ),
        ),
        UltimateReason.SAVES_BOARD: HintWords(
            translate(
                "Ultimate", "Hint: {player} has two in a row in the {place} board. Block it!"
            ),
            translate(
                "Ultimate", "Hint: {move} blocks {player}, who could win the {place} board there."
            ),
        ),
        UltimateReason.SENDS_SAFELY: HintWords(
            translate(
                "Ultimate", "Hint: keep {player} out of the boards where they have two in a row."
            ),
            translate(
                "Ultimate",
                "Hint: {move} keeps {player} away from {squares}, which would win a board.",
            ),
        ),
        UltimateReason.GIVES_NO_CHOICE: HintWords(
            translate(
                "Ultimate", "Hint: send {player} to an open board, or they can play anywhere."
            ),
            translate("Ultimate", "Hint: {move} gives {player} no choice of board."),
        ),
        UltimateReason.MAKES_PAIR: HintWords(
            translate("Ultimate", "Hint: make two in a row in the {place} board."),
            translate(
                "Ultimate", "Hint: {move} gets you ready to win the {place} board on {squares}."
            ),
        ),
        UltimateReason.SENDS_THERE: HintWords(
            translate(
                "Ultimate", "Hint: send {player} to the {there} board. Which square does that?"
            ),
            translate("Ultimate", "Hint: {move} sends {player} to the {there} board."),
        ),
    }
    return words[hint.reason]


def _places(move: Move) -> Fields:
    """The small board that `move` is in, and the one that it names."""
    assert isinstance(move, Square)
    return {"place": board_name(small_board_of(move)), "there": board_name(sends_to(move))}


def _where(move: Move) -> str:
    assert isinstance(move, Square)
    return (
        translate("Ultimate", "Try a corner of the {place} board."),
        translate("Ultimate", "Try a side of the {place} board."),
        translate("Ultimate", "Try the middle of the {place} board."),
    )[(move.column % 3, move.row % 3).count(1)]
