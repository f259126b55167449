"""Asks whether lessons and stars that have no owner belong to a saved player."""

from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine.players import Person
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.training import Training, lesson_of
from tictac_desktop.ui.dialogs.messages import ask, tell


def summary(training: Training) -> str:
    lessons, stars = len(set(map(lesson_of, training.lessons))), sum(training.stars.values())
    mistakes = 0 if lessons or stars else len(training.mistakes)
    parts = (
        lessons and translate("Claims", "%n lesson(s)", None, lessons),
        stars and translate("Claims", "%n star(s)", None, stars),
        mistakes and translate("Claims", "%n mistake(s) to try again", None, mistakes),
    )
    return ", ".join(part for part in parts if part)


def offer_claim(
    window: QWidget, learner: Learner, player: Person, question: str, earned: Training, *lots: str
) -> None:
    """`question` has the fields `earned` and `player`. `lots` are where `earned` is kept now."""

    def claim() -> None:
        try:
            learner.claim(player.id, *lots)
        except HistoryError as error:
            tell(window, str(error))

    question = question.format(earned=summary(earned), player=player.name)
    ask(window, question, translate("Claims", "Yes"), claim, no=translate("Claims", "No"))
