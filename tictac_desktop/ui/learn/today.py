"""The card of today's puzzle."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities import puzzle_sets
from tictac_desktop.controller.activities.puzzle_sets import PuzzleSet
from tictac_desktop.controller.daily import streak
from tictac_desktop.controller.learner import Learner
from tictac_desktop.storage.training import Training
from tictac_desktop.ui.coach.cards import yielding
from tictac_desktop.ui.coach.titles import aim_title, day_name, streak_name
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.kit.theme import GOLD
from tictac_desktop.ui.learn.picture import MarksPicture
from tictac_desktop.ui.learn.side_cards import SideCard

_GLANCE_MS = 60_000  # One timer for midnight would miss a sleep, or a change of the clock.
_FLAME = 22


@safe_overrides
class Flame(QWidget):
    """The days in a row. It is filled once today is among them."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling, self.days, self._lit = styling, 0, False
        self.setFont(font_of(Type.HEADING))

    def show_streak(self, days: int, lit: bool) -> None:
        self.days, self._lit = days, lit
        self.setFixedSize(px(_FLAME + 5) + self.fontMetrics().horizontalAdvance(str(days)), px(28))
        self.setAccessibleName(streak_name(days))
        self.setToolTip(self.accessibleName())
        self.setVisible(days > 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, box = readable(GOLD, self._styling.theme_at(self).card), QRectF(self.rect())
        with QPainter(self) as painter:
            icon = QRectF(0, 0, px(_FLAME), box.height())
            paint_icon(painter, icon, "flame", ink, fill=ink if self._lit else "none")
            write(painter, box.adjusted(px(_FLAME + 3), 0, 0, 0), str(self.days), ink, self.font())


@safe_overrides
class TodayCard(SideCard):
    chosen: PuzzleSet  # What it shows, once it has been refreshed.

    def __init__(self, learner: Learner, styling: Styling) -> None:
        super().__init__(styling)
        Ground(self, styling, night=True)
        self._learner = learner
        self.title = Label(self.tr("Today’s puzzle"), Type.HEADING, wrap=True)
        self.task, self.stars = Label(quiet=True, wrap=True), Stars(styling, 20)
        self.flame, self.picture = Flame(styling), MarksPicture(styling)
        self.setMaximumHeight(px(490))
        self.button = yielding(Button(styling, look=Look.MAIN, icon="puzzle"))
        self.button.setMinimumHeight(px(50))
        words = QVBoxLayout()
        words.setSpacing(0)
        for label, beside in ((self.title, self.flame), (self.task, self.stars)):
            words.addLayout(line := QHBoxLayout())
            line.addWidget(label, 1)
            line.addWidget(beside)
        self.column.addLayout(words)
        self.column.addWidget(self.picture, 1)
        self.column.addWidget(self.button)
        self.glance = QTimer(self, interval=_GLANCE_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.glance.timeout.connect(self._turn_the_day)

    def refresh(self, training: Training) -> None:
        day = self._learner.calendar()
        self.chosen = puzzle_sets.of_the_day(self._learner, day)
        (puzzle,), solved = self.chosen.puzzles, day in training.days
        self.picture.show_position(puzzle.position)
        game, aim = wording.game_title(puzzle.position.rules), aim_title(puzzle.aim, puzzle.win_in)
        self.task.setText(f"{day_name(day)} · {game} · {aim}")
        self.flame.show_streak(streak(training.days, day), solved)
        self.stars.show_count(training.stars.get(puzzle.id, 0))
        self.stars.setVisible(solved)
        self.button.setText(self.tr("Solve it again") if solved else self.tr("Solve it"))
        told = [self.title.text(), self.task.text()]
        told += [self.flame.accessibleName()] * bool(self.flame.days)
        self.button.setAccessibleDescription(", ".join(told))

    def slab(self) -> Slab:
        if (theme := self.theme).high_contrast:
            return super().slab()
        return Slab(theme.card, "", theme.window, CARD_CORNER)

    def showEvent(self, event: QShowEvent) -> None:
        self.glance.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.glance.stop()

    def _turn_the_day(self) -> None:
        if self.chosen.day != self._learner.calendar():
            self.refresh(self._learner.training)
