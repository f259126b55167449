"""What stands around a course: the learner's stars, and their own mistakes."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.storage.courses import entries
from tictac_desktop.storage.training import Training
from tictac_desktop.ui.coach.cards import beside, yielding
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import COACH, Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab


class SideCard(Card):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(px(20), px(14), px(20), px(14) + LIP)
        self.column.setSpacing(px(GAP))

    def slab(self) -> Slab:
        return Slab(self.theme.card, self.theme.edge, self.theme.lip, CARD_CORNER)


class StarCount(QWidget):
    def __init__(self, styling: Styling) -> None:
        super().__init__()
        star = Stars(styling, 28, most=1)
        star.show_count(1)
        star.setAccessibleName("")  # The words beside it have the count.
        self.count, self.solved = Label(kind=Type.NAME), Label(quiet=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(8))
        for part in (star, self.count, self.solved):
            row.addWidget(part)

    def refresh(self, training: Training) -> None:
        self.count.setText(self.tr("%n star(s)", None, training.puzzle_stars))
        solved = len(entries().keys() & training.stars.keys())
        self.solved.setText(
            self.tr("%n puzzle(s) solved", None, solved)
            if solved
            else self.tr("Solve a puzzle to win some!")
        )


@safe_overrides
class MistakesCard(SideCard):
    """Hidden until a review has found a mistake to practise."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.face, self.text = Avatar(px(68)), Label(quiet=True, wrap=True)
        title = Label(self.tr("From your games"), Type.HEADING, wrap=True)
        self.button = yielding(Button(styling, self.tr("Practise"), icon="target"))
        self.button.setAccessibleDescription(self.tr("From your games"))
        self.column.addLayout(beside(self.face, title, self.text))
        self.column.addWidget(self.button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.face.setFixedSize(*[px(68 if self.width() >= px(310) else 40)] * 2)

    def refresh(self, training: Training) -> None:
        waiting = sum(each.id not in training.stars for each in training.mistakes)
        disc = self.theme.accent if self.theme.dark else ""
        self.face.show_face(COACH, Mood.THINKING if waiting else Mood.GLAD, disc)
        self.text.setText(
            self.tr("I kept %n move(s) for you to try again.", None, waiting)
            if waiting
            else self.tr("You have put them all right.")
        )
        self.setVisible(bool(training.mistakes))
