"""The room in which a learner picks a lesson or some puzzles."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities import puzzle_sets
from tictac_desktop.controller.activities.lessons import resume
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.courses import courses, current_course
from tictac_desktop.controller.learner import Learner
from tictac_desktop.ui.coach.cards import yielding
from tictac_desktop.ui.coach.learners import ClaimButton, LearnerPicker
from tictac_desktop.ui.coach.titles import course_name
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import menu_under
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.chips import TabRow
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.learn.chapter_card import ChapterCard
from tictac_desktop.ui.learn.side_cards import MistakesCard, StarCount
from tictac_desktop.ui.learn.today import TodayCard


@safe_overrides
class LearnPage(QWidget):
    def __init__(self, activities: ActivityManager, learner: Learner, styling: Styling) -> None:
        super().__init__()
        self._activities, self._learner, self._styling = activities, learner, styling
        self._number = courses().index(current_course(learner.training))
        self.title = Label(self.tr("Learn"), Type.TITLE)
        names = list(enumerate(map(course_name, courses())))
        self.games = TabRow[int](styling, self.tr("Game"), names, self._choose)
        # It stands in for the chips where they would take more than one row.
        self.game_menu = Button(styling, icon="chevron-down")
        entries = [(name, partial(self._choose, number)) for number, name in names]
        self.game_menu.clicked.connect(lambda: menu_under(self.game_menu, entries))
        self.who, self.claim = LearnerPicker(learner, styling), ClaimButton(learner, styling)
        yielding(self.claim)
        self.cards: list[ChapterCard] = []
        self.today, self.stars = TodayCard(learner, styling), StarCount(styling)
        self.mistakes = MistakesCard(styling)
        # It stands in for the card where that is beneath all the chapters.
        self.today_door = yielding(Button(styling, self.today.title.text(), icon="puzzle"))
        for button in (self.today.button, self.today_door):
            button.clicked.connect(self._solve_today)
        self.mistakes.button.clicked.connect(self._practise)
        self._lay_out()
        learner.changed.connect(self._follow)
        styling.changed.connect(self._follow)

    def refresh(self) -> None:
        course, training = courses()[self._number], self._learner.training
        while len(self.cards) < len(course.chapters):
            self._add_card()
        due = course.next_chapter(training)
        for card in self.cards[len(course.chapters) :]:
            card.hide()
        for number, (card, chapter) in enumerate(zip(self.cards, course.chapters, strict=False), 1):
            card.show_chapter(number, chapter, training, chapter is due)
            card.show()
        self._due = self.cards[course.chapters.index(due) if due else 0]
        self.games.show_value(self._number)
        chip = self.games.chips[self._number]
        self.game_menu.setText(chip.text())
        self.game_menu.setAccessibleName(chip.accessibleName())
        self.who.refresh()
        self.claim.refresh()
        for part in (self.today, self.stars, self.mistakes):
            part.refresh(training)
        buttons = (self.claim, self.today.button, self.mistakes.button)
        head = (*self.games.chips, self.game_menu, self.today_door, self.who)
        order_tabs((*head, *self.cards, *buttons))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """On entering, Enter goes on with the course."""
        self._due.setFocus()
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow page has one column, and a low one has its title beside the games."""
        wide, tall = self.width() >= px(820), self.height() >= px(480)
        margin = px(36) if wide and tall else GAP
        self._page.setContentsMargins(margin, px(22) if tall else 8, margin - px(8), 0)
        self._page.setSpacing(px(20) if tall else 8)
        self.title.setFont(font_of(Type.TITLE if tall else Type.HEADING))
        chips = sum(each.sizeHint().width() + px(6) for each in self.games.chips)
        in_a_row = tall and chips <= self.width() - 2 * margin
        self.games.setVisible(in_a_row)
        self.game_menu.setVisible(not in_a_row)
        self.stars.solved.setVisible(wide)
        self.today_door.setVisible(not wide)
        self.stars.setVisible(self.width() >= px(600 if in_a_row else 780))
        self.today.picture.setMinimumHeight(px(96 if wide else 180))
        home = self._beside if wide else self._beneath
        if home.indexOf(self._side) < 0:
            home.addWidget(self._side)
        self._side_scroller.setVisible(wide)
        self._side_scroller.setFixedWidth(max(px(264), min(px(420), round(self.width() * 0.3))))
        self._columns.setSpacing(px(14) if tall else 6)

    def _lay_out(self) -> None:
        head, row = QVBoxLayout(), QHBoxLayout()
        row.setSpacing(px(20))
        row.setContentsMargins(0, 0, px(8), 0)
        row.addWidget(self.title)
        row.addWidget(self.game_menu)
        row.addStretch()
        row.addWidget(self.today_door)
        row.addWidget(self.stars)
        row.addWidget(self.who)
        head.setSpacing(px(6))
        head.addLayout(row)
        head.addWidget(self.games)
        self._side, self._list = QWidget(), QWidget()
        side, self._chapters = _column(self._side), _column(self._list)
        side.addWidget(self.claim)
        side.addWidget(self.today, 1)
        side.addWidget(self.mistakes)
        side.addStretch()
        self._beneath, self._beside = _column(left := QWidget()), _column(right := QWidget())
        self._beneath.addWidget(self._list)
        self._chapters.addStretch()
        for column in (self._beneath, self._beside):
            column.setContentsMargins(0, 0, px(8), px(GAP))  # Clear of a scroll bar.
        self._beside.addWidget(self._side)
        self.scroller, self._side_scroller = scrolling(left), scrolling(right)
        self._columns = QHBoxLayout()
        self._columns.addWidget(self.scroller, 1)
        self._columns.addWidget(self._side_scroller)
        self._page = QVBoxLayout(self)
        self._page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._page.addLayout(head)
        self._page.addLayout(self._columns, 1)
        # Cards have no place until the layouts have run.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show_due)

    def _add_card(self) -> None:
        card = ChapterCard(self._styling)
        card.clicked.connect(partial(self._start, len(self.cards)))
        self._chapters.insertWidget(len(self.cards), card)
        self.cards.append(card)

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _choose(self, number: int) -> None:
        self._number = number
        self.refresh()
        self.scroller.verticalScrollBar().setValue(0)
        self._soon.start()

    def _show_due(self) -> None:
        self.scroller.ensureWidgetVisible(self._due, 0, self._due.height())

    def _start(self, number: int) -> None:
        self._activities.enter(resume(self._learner, courses()[self._number].chapters[number]))

    def _solve_today(self) -> None:
        self._activities.enter(PuzzleActivity(self._learner, self.today.chosen))

    def _practise(self) -> None:
        mistakes = puzzle_sets.own_mistakes(self._learner.training)
        self._activities.enter(PuzzleActivity(self._learner, mistakes))


def _column(widget: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(widget)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(px(GAP))
    return column
