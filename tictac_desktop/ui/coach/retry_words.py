"""What the coach says of a move tried in place of a mistake. It never names the answer."""

from tictac_desktop.ai.coach.proofs import QUICK_WIN
from tictac_desktop.ai.coach.results import Fault, Finding, Review
from tictac_desktop.ai.coach.retrying import Answer, Worth
from tictac_desktop.engine import Game, Move
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.remarks import filled, named


def only_delays(answer: Answer, task: Finding, review: Review) -> bool:
    """Whether a right answer is proved to lose all the same."""
    marked = answer.worth is Worth.BETTER_MOVE and task.only_delays
    return marked or review.lost_since(task) is not None


def approval(answer: Answer, task: Finding, review: Review) -> str:
    if only_delays(answer, task, review):
        return translate("Retry", "Yes, that puts up a better fight!")
    if answer.worth is Worth.BETTER_MOVE:
        return translate("Retry", "Yes, that was the better move!")
    if task.kind in (Fault.MISSED_BLOCK, Fault.GAVE_WINNING_LINE):  # No more has been checked.
        return translate("Retry", "Yes, that is safe for now!")
    return translate("Retry", "Yes, that works too!")


def objection(answer: Answer, move: Move, task: Finding, game: Game) -> str:
    same = translate("Retry", "{move} has the same problem as the move in the game.")
    if move == task.played:
        same = translate("Retry", "{move} is the move from the game.")
    text = {
        Worth.SAME_FAULT: same,
        Worth.NO_WIN_NOW: translate("Retry", "{move} does not win at once. Another move does."),
        Worth.LOSES: _loss(answer.moves),
        Worth.LOSES_SOONER: translate("Retry", "Another move holds {rival} off for longer."),
        Worth.LETS_WIN_GO: translate("Retry", "{move} lets a sure win slip."),
        Worth.NO_WIN_SEEN: translate("Retry", "I see no sure win after {move}. Another has one."),
        Worth.WINS_LATER: translate("Retry", "{move} wins too, but there is a quicker way."),
        Worth.LOOKS_WEAKER: translate("Retry", "Another move looks stronger than {move}."),
    }[answer.worth]
    if answer.reply and answer.worth is Worth.LOSES:
        start = translate("Retry", "It starts with {reply}.")
        text += " " + start.format(reply=named([answer.reply], game))
    rival = "" if answer.rival is None else wording.name_of(game, answer.rival)
    return filled(text, move, move=named([move], game), rival=rival, marks=str(answer.moves))


def _loss(marks: int | None) -> str:
    if marks == 1:
        return translate("Retry", "After {move}, {rival} can win with the next mark.")
    if marks and marks <= QUICK_WIN:
        return translate("Retry", "After {move}, {rival} can win in {marks} marks.")
    return translate("Retry", "After {move}, {rival} can force a win.")
