"""The cards beside a course: today's puzzle, the learner's stars, and their own mistakes."""

from datetime import date

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tictac_desktop.controller.activities import puzzle_sets
from tictac_desktop.controller.puzzle_index import entries
from tictac_desktop.storage.training import Training
from tictac_desktop.ui.coach.cards import COACH, beside, yielding
from tictac_desktop.ui.coach.titles import aim_title
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.faces import Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab
from tictac_desktop.ui.learn.picture import BoardPicture


class _SideCard(Card):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(px(20), px(14), px(20), px(14) + LIP)
        self.column.setSpacing(px(GAP))

    def slab(self) -> Slab:
        return Slab(self.theme.card, self.theme.edge, self.theme.lip, CARD_CORNER)


class TodayCard(_SideCard):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        Ground(self, styling, night=True)
        self.title = Label(self.tr("Today’s puzzle"), Type.HEADING, wrap=True)
        self.task, self.stars = Label(quiet=True, wrap=True), Stars(styling, 20)
        self.picture = BoardPicture(styling)
        self.setMaximumHeight(px(490))
        self.button = yielding(Button(styling, look=Look.MAIN, icon="puzzle"))
        self.button.setMinimumHeight(px(50))
        words, line = QVBoxLayout(), QHBoxLayout()
        line.addWidget(self.task, 1)
        line.addWidget(self.stars)
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addLayout(line)
        self.column.addLayout(words)
        self.column.addWidget(self.picture, 1)
        self.column.addWidget(self.button)

    def refresh(self, training: Training) -> None:
        (puzzle,) = puzzle_sets.of_the_day(date.today()).puzzles
        stars = training.stars.get(puzzle.id, 0)
        self.picture.show_position(puzzle.position)
        self.task.setText(aim_title(puzzle.aim, puzzle.win_in))
        self.stars.show_count(stars)
        self.stars.setVisible(bool(stars))
        self.button.setText(self.tr("Solve it again") if stars else self.tr("Solve it"))
        self.button.setAccessibleDescription(f"{self.title.text()}, {self.task.text()}")

    def slab(self) -> Slab:
        theme = self.theme
        return (
            super().slab()
            if theme.high_contrast
            else Slab(theme.card, "", theme.window, CARD_CORNER)
        )


class StarsCard(_SideCard):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        star = Stars(styling, 48, most=1)
        star.show_count(1)
        star.setAccessibleName("")  # The words beside it have the count.
        self.count, self.solved = Label(kind=Type.HEADING, wrap=True), Label(quiet=True, wrap=True)
        self.column.addLayout(beside(star, self.count, self.solved))

    def refresh(self, training: Training) -> None:
        self.count.setText(self.tr("%n star(s)", None, training.puzzle_stars))
        text = self.tr("{solved} of {count} puzzles solved")
        solved = len(entries().keys() & training.stars.keys())
        self.solved.setText(text.format(solved=solved, count=len(entries())))


@safe_overrides
class MistakesCard(_SideCard):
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
