"""The window's contents: notices, and under them Home or the board. Each is built when needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.session import Session
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.notice_bar import NoticeBar

if TYPE_CHECKING:
    from tictac_desktop.ui.home.page import HomePage
    from tictac_desktop.ui.play.board.looks import Picture
    from tictac_desktop.ui.play.page import PlayPage
    from tictac_desktop.ui.play.status import Guide


class Pages(QWidget):
    """Hands each page the parts of the session that it uses."""

    card_clicked = Signal(int, object)  # As `Scoreboard.card_clicked`.
    label_wanted = Signal(object, object)  # As `BoardView.label_wanted`.

    def __init__(self, session: Session, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._session, self._styling, self._actions = session, styling, actions
        self.current: QWidget | None = None
        self.notices = NoticeBar(session.notices, styling)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.notices)
        self.notices.refresh()
        session.archive.changed.connect(self._refresh_home)

    @cached_property
    def home(self) -> "HomePage":
        from tictac_desktop.ui.home.doors import Doors
        from tictac_desktop.ui.home.page import HomePage

        session, looks = self._session, (self._styling, self._actions)
        doors = Doors(session.match_activity, session.roster, session.learner, *looks)
        page = HomePage(session.choices, session.roster, doors, *looks)
        self._column.addWidget(page, 1)
        return page

    @cached_property
    def play(self) -> "PlayPage":
        from tictac_desktop.ui.play.page import PlayPage

        activities, stored_settings = self._session.activities, self._session.stored_settings
        page = PlayPage(activities, stored_settings, self._styling, self._actions, self._guide_for)
        page.board.label_wanted.connect(self.label_wanted)
        page.side.scoreboard.card_clicked.connect(self.card_clicked)
        self._column.addWidget(page, 1)
        return page

    @property
    def at_home(self) -> bool:
        return self._session.activities.activity is self._session.activities.home

    def picture(self) -> "Picture":
        return self.play.board.still_picture()

    def build(self) -> QWidget:
        """The page for whatever has the board."""
        return self.home if self.at_home else self.play

    def follow(self, change: Change) -> None:
        page: QWidget
        if self.at_home:
            page = self.home
            self.home.refresh()
        else:
            page = self.play
            self.play.follow(change)
        if page is not self.current:
            if self.current is not None:
                self.current.hide()
            self.current = page
            page.show()
            self.setFocusProxy(page)
        if Change.ACTIVITY in change:
            page.setFocus()

    def _guide_for(self, activity: Activity) -> "Guide":
        from tictac_desktop.ui.coach.panels import PANELS

        return PANELS[activity.kind](
            activity, self._session.activities, self._styling, self._actions
        )

    def _refresh_home(self) -> None:
        if self.current is not None and self.at_home:
            self.home.doors.refresh()
