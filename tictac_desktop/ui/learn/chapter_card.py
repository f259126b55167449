"""A chapter of a course, as one large button."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from tictac_desktop.controller.activities.puzzle_sets import shipped
from tictac_desktop.controller.courses import Chapter
from tictac_desktop.engine import Position
from tictac_desktop.storage.training import Training
from tictac_desktop.ui.coach.titles import chapter_words
from tictac_desktop.ui.kit.buttons import Button, Look, picked
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.learn.picture import BoardPicture

_PICTURE, _PADDING, _END = 86, 12, 138


def _picture(chapter: Chapter) -> Position:
    """The fullest of its boards that is like the first."""
    positions = [step.position for step in chapter.steps] or [shipped(chapter.puzzles[0]).position]
    return max(positions, key=lambda each: (each.rules == positions[0].rules, each.marks))


@safe_overrides
class ChapterCard(Button):
    """The chapter that comes next has the page's main button in place of its stars."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.picture = BoardPicture(styling, close_up=True)
        self.picture.setFixedSize(px(_PICTURE), px(_PICTURE))
        self.title, self.line = ElidedLabel(kind=Type.HEADING), ElidedLabel(quiet=True)
        self.bar = ProgressBar(styling, self.tr("Progress"))
        self.bar.setMaximumWidth(px(270))
        self.count = Label(kind=Type.STRONG, quiet=True)
        self.stars = Stars(styling)
        self.go = Button(styling, look=Look.MAIN, icon="play")
        self.go.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The card is the one stop for Tab.
        self.go.setMinimumHeight(px(52))
        self.go.clicked.connect(self.click)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        progress, words = QHBoxLayout(), QVBoxLayout()
        progress.setSpacing(px(GAP))
        progress.addWidget(self.bar, 1)
        progress.addWidget(self.count)
        progress.addStretch()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.line)
        words.addSpacing(px(4))
        words.addLayout(progress)
        words.addStretch()
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(px(16), px(_PADDING), px(20), px(_PADDING) + LIP)
        row.addWidget(self.picture)
        row.addLayout(words, 1)
        row.addWidget(self.stars)
        row.addWidget(self.go)

    def show_chapter(self, number: int, chapter: Chapter, training: Training, due: bool) -> None:
        progress = chapter.progress(training)
        title, line = chapter_words(chapter)
        self.picture.show_position(_picture(chapter))
        self.title.setText(f"{number}. {title}")
        self.line.setText(line)
        self.bar.show_progress(progress.done, progress.total)
        self.count.setText(self._count(chapter, training))
        self.stars.show_count(progress.stars)
        self.stars.setVisible(not due)
        self.go.setText(self.tr("Go on") if progress.done or number > 1 else self.tr("Begin"))
        self.go.setVisible(due)
        self.setAccessibleName(title)
        parts = (line, self.count.text(), self.stars.accessibleName(), self.go.text() * due)
        self.setAccessibleDescription(", ".join(filter(None, parts)))
        self.update()

    def _count(self, chapter: Chapter, training: Training) -> str:
        count, lesson_left = len(chapter.puzzles), chapter.steps_left(training)
        if not count:
            return self.tr("Lesson") if lesson_left else self.tr("Done")
        if lesson_left:
            return self.tr("Lesson + %n puzzle(s)", None, count)
        done = count - len(chapter.puzzles_left(training))
        return self.tr("{done} of %n puzzle(s)", None, count).format(done=done)

    def sizeHint(self) -> QSize:
        return QSize(px(480), px(_PICTURE + 2 * _PADDING) + LIP)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= px(560)
        self.picture.setVisible(self.width() >= px(440))
        self.title.setFont(font_of(Type.HEADING if roomy else Type.NAME))
        self.go.setMinimumWidth(px(_END) * roomy)
        self._row.setSpacing(px(20 if roomy else 10))

    def slab(self) -> Slab:
        slab = super().slab() if self.go.isHidden() else picked(self.theme)
        return slab._replace(fill=self.theme.card, corner=CARD_CORNER)
