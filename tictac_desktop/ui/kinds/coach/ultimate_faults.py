"""The coach's words for the faults of Ultimate. `{place}` is the small board that each is about."""

from tictac_desktop.ai.core.reasons import AnyLapse, Idea
from tictac_desktop.ai.kinds.ultimate_reasons import UltimateLapse
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach.words import LapseWords


def fault_words(idea: Idea, missed: bool) -> LapseWords:
    if idea.reason is UltimateLapse.CORNERED:
        return _cornered(missed)
    keep_out = translate(
        "Ultimate", "Find a good move that keeps {rival} out of the {place} board."
    )
    stop = translate("Ultimate", "Find a move that stops {rival} winning on {key}.")
    words: dict[AnyLapse, LapseWords] = {
        UltimateLapse.SENT_TO_WIN: LapseWords(
            translate("Ultimate", "{move} sent {rival} to the winning board"),
            translate("Ultimate", "In the {place} board, {rival} could win the game on {key}."),
            stop,
        ),
        UltimateLapse.FREED_TO_WIN: LapseWords(
            translate("Ultimate", "{move} opened the way to the winning board"),
            translate(
                "Ultimate",
                "It sent {rival} to the {closed} board, which was closed. "
                "So they could pick {key} and win the game.",
            ),
            stop,
        ),
        UltimateLapse.NEEDED_BOARD: LapseWords(
            translate("Ultimate", "{move} let {rival} have a board that they needed"),
            translate(
                "Ultimate",
                "{key} wins the {place} board, the second of three in a row for {rival}.",
            ),
            keep_out,
        ),
        UltimateLapse.COSTLY_BOARD: LapseWords(
            translate("Ultimate", "{move} won a board, but gave one back"),
            translate("Ultimate", "After it, {rival} could win the {place} board on {key}."),
            keep_out,
        ),
        UltimateLapse.GAVE_BOARD: LapseWords(
            translate("Ultimate", "{move} gave a board away"),
            translate(
                "Ultimate", "It sent {rival} to the {place} board, which they could win on {key}."
            ),
            keep_out,
        ),
        UltimateLapse.FREE_CHOICE: LapseWords(
            translate("Ultimate", "{move} let {rival} play anywhere"),
            translate(
                "Ultimate",
                "It sent {rival} to a closed board, so they could pick {key} and win a board.",
            )
            if idea.key
            else translate(
                "Ultimate", "It sent {rival} to a closed board, so they could pick any open one."
            ),
            translate("Ultimate", "Find a good move that sends {rival} to an open board."),
        ),
        UltimateLapse.SENT_TO_BLOCK: LapseWords(
            translate("Ultimate", "{move} let {rival} block"),
            translate(
                "Ultimate",
                "{player} had two in a row in the {place} board, and sent {rival} right there.",
            ),
            keep_out,
        ),
        UltimateLapse.MISSED_BOARD: LapseWords(
            translate("Ultimate", "{player} could have won a board"),
            translate("Ultimate", "{key} makes three in a row in the {place} board."),
            translate("Ultimate", "Find the best square that wins a small board."),
        ),
        UltimateLapse.USELESS_BOARD: LapseWords(
            translate("Ultimate", "{move} won a board that did not help"),
            translate("Ultimate", "Nobody could use the {place} board for three boards in a row."),
            translate("Ultimate", "Leave that board, and find the best place to send {rival}."),
        ),
        UltimateLapse.LEFT_BOARD: LapseWords(
            translate("Ultimate", "{player} could have blocked a board"),
            translate(
                "Ultimate", "{rival} had two in a row in the {place} board. {key} blocks it."
            ),
            translate("Ultimate", "Find the best square that blocks {rival}."),
        ),
        UltimateLapse.MISSED_PAIR: LapseWords(
            translate("Ultimate", "{player} could have made two in a row"),
            translate("Ultimate", "{key} gets ready to win the {place} board on {squares}."),
            translate("Ultimate", "Find the best square that makes two in a row."),
        ),
    }
    return words[idea.reason]


def _cornered(missed: bool) -> LapseWords:
    if missed:
        return LapseWords(
            translate("Ultimate", "{player} could have trapped {rival}"),
            translate("Ultimate", "After {key}, every move by {rival} lets {player} win the game."),
            translate("Ultimate", "Send {rival} where every square lets you win."),
        )
    return LapseWords(
        translate("Ultimate", "{move} let {rival} set a trap"),
        translate("Ultimate", "After {key}, every move by {player} lets {rival} win the game."),
    )
