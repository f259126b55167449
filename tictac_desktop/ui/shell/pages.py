"""The window's contents: the rail and a room, or else the board. Each is built when needed."""

from functools import cached_property
from typing import TYPE_CHECKING, Protocol, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.session import Session
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.shell.notice_bar import NoticeBar
from tictac_desktop.ui.shell.rooms import rooms

if TYPE_CHECKING:
    from tictac_desktop.ui.play.board.looks import Picture
    from tictac_desktop.ui.play.page import PlayPage
    from tictac_desktop.ui.play.status import Guide
    from tictac_desktop.ui.shell.rail import Rail


class _Refreshing(Protocol):
    def refresh(self) -> None: ...


@safe_overrides
class Pages(QWidget):
    """Hands each page the parts of the session that it uses."""

    card_clicked = Signal(int, object)  # As `Scoreboard.card_clicked`.
    label_wanted = Signal(object, object)  # As `BoardView.label_wanted`.

    def __init__(self, session: Session, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._session, self._styling, self._actions = session, styling, actions
        self.current: QWidget | None = None
        self.notices = NoticeBar(session.notices, styling)
        self._rooms = {room.name: room for room in rooms()}
        self._built: dict[str, QWidget] = {}
        self._row, self._column = QHBoxLayout(self), QVBoxLayout()
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addLayout(self._column, 1)
        self._column.addWidget(self.notices)
        self.notices.refresh()
        session.archive.changed.connect(self._refresh_room)

    @cached_property
    def rail(self) -> "Rail":
        from tictac_desktop.ui.shell.rail import Rail

        rail = Rail(list(self._rooms.values()), self._styling, self._actions)
        self._row.insertWidget(0, rail)
        return rail

    def room(self, name: str) -> QWidget:
        if name not in self._built:
            build = self._rooms[name].build
            assert build is not None
            self._built[name] = build(self._session, self._styling, self._actions)
            self._column.addWidget(self._built[name], 1)
        return self._built[name]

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
        if not self.at_home:
            return self.play
        room = self._session.activities.home.room
        self.rail.light(room)
        return self.room(room)

    def follow(self, change: Change) -> None:
        page = self.build()
        if self.at_home:
            cast(_Refreshing, page).refresh()
        else:
            if page is not self.current:  # Or it is arranged, and its board painted, twice.
                page.resize(self.window().size())
            self.play.follow(change)
        if page is not self.current:
            if self.current is not None:
                self.current.hide()
            self.current = page
            self._place_rail()
            page.show()
            self.setFocusProxy(page)
        if Change.ACTIVITY in change:
            page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.at_home and event.key() == Qt.Key.Key_Escape:
            self._actions.run("continue")
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_rail()

    def _place_rail(self) -> None:
        if self._built:  # A launch straight into a game has no rail yet.
            self.rail.fit(self.size())
            self.rail.setVisible(self.at_home)

    def _guide_for(self, activity: Activity) -> "Guide":
        from tictac_desktop.ui.coach.panels import PANELS

        return PANELS[activity.kind](
            activity, self._session.activities, self._styling, self._actions
        )

    def _refresh_room(self) -> None:
        if self.current is not None and self.at_home:
            cast(_Refreshing, self.build()).refresh()
