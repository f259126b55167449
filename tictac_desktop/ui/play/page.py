"""The page with the board: its prompt, and beside them the panel of whatever has the board."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, LIP, MARGIN, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.board.view import BoardView
from tictac_desktop.ui.play.confetti import LARGE, SMALL, Confetti
from tictac_desktop.ui.play.cover import Cover
from tictac_desktop.ui.play.night import NightPage
from tictac_desktop.ui.play.panel.side import SidePanel
from tictac_desktop.ui.play.prompt import Prompt
from tictac_desktop.ui.play.status import Guide, Tone


@safe_overrides
class PlayPage(NightPage):
    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
        guide_for: Callable[[Activity], Guide],
    ) -> None:
        super().__init__(styling)
        self._activities = activities
        self._styling, self._actions, self._guide_for = styling, actions, guide_for
        self.board = BoardView(activities, stored_settings, styling)
        self.prompt = Prompt(activities, stored_settings, styling, actions)
        self.side = SidePanel(activities, stored_settings, styling, actions)
        self.home = actions.button("new", styling, icon="house")
        self.home.setAccessibleName(self.tr("Home"))
        self.coach: Guide | None = None
        self.cover: Cover | None = None  # Only while the board is hidden.
        self._grid = QGridLayout(self)
        # The parts fit themselves to the window, so they must not hold it open.
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._grid.addWidget(self.board, 0, 1)
        self._grid.addWidget(self.prompt, 1, 1)
        self._grid.addWidget(self.home, 0, 0, Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(self.side, 0, 2)
        self._grid.setRowStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self.confetti = Confetti(self, styling)
        self.setFocusProxy(self.board)
        self.board.activated.connect(self.prompt.activate)
        self.side.ending_shown.connect(self.prompt.leave_ending)
        self.board.stepped.connect(self._step)
        styling.changed.connect(self._refresh_panel)

    def follow(self, change: Change) -> None:
        self._cover_board(self._activities.board_hidden)
        if Change.ACTIVITY in change:
            self._change_panel()
        elif Change.GAME in change:
            self._arrange()
        self.board.follow(change)
        self._refresh_panel(change)
        self.prompt.follow(change)
        if change & (Change.POSITION | Change.RESULT):
            self.confetti.stop()
        if Change.RESULT in change:
            self._celebrate()

    def edit_comment(self) -> None:
        (self.coach or self.side).edit_comment()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.confetti.stop()
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click that nothing else took is a click outside the board."""
        # A disabled button passes its clicks on.
        if not isinstance(self.childAt(event.position().toPoint()), Button):
            self._activities.turn.cancel()
        self.setFocus()

    def _cover_board(self, hidden: bool) -> None:
        if hidden and self.cover is None:
            self.cover = Cover(self._styling)
            self.cover.clicked.connect(self._actions["pause"].trigger)
            self._grid.addWidget(self.cover, 0, 1)
            self.setTabOrder(self.board, self.cover)
            self._swap(self.board, self.cover)
        elif not hidden and self.cover is not None:
            self._swap(self.cover, self.board)
            self.cover.deleteLater()
            self.cover = None

    def _swap(self, old: QWidget, new: QWidget) -> None:
        new.show()
        self.setFocusProxy(new)
        new.setFocus()  # First, or it would arrive as if by Tab, and select a square.
        old.hide()

    def _step(self, step: int) -> None:
        if not self._activities.activity.take_arrow(1 if step > 0 else -1):
            self._actions.run("forward" if step > 0 else "back")

    def _refresh_panel(self, change: Change = Change.STATE) -> None:
        if self.coach is not None:
            self.coach.refresh()
        elif self._activities.activity is self._activities.match_activity:
            self.side.follow(change)

    def _change_panel(self) -> None:
        if self.coach is not None:
            self.setFocus()  # Or it would arrive as if by Tab, and select a square.
            self.coach.hide()
            self.coach.deleteLater()
            self.coach = None
        if self._activities.practising:
            self.coach = self._guide_for(self._activities.activity)
        self.prompt.set_guide(self.coach.status if self.coach else None)
        self.side.setVisible(self.coach is None)
        self._arrange()

    def _arrange(self) -> None:
        """In a narrow window the prompt runs on beneath the panel."""
        wide = self.width() >= px(736)
        panel = self.coach or self.side
        least = px(240) if self.coach else px(184)
        share = min(px(416), max(least, round(self.width() * 0.28)))
        share = min(share, self.width() // 2)
        if self.coach and self.height() < px(320):  # The board leaves room, and the words need it.
            share = max(share, min(px(384), self.width() - self.height()))
        panel.setFixedWidth(share)
        roomy = wide and self.height() >= px(544)
        first = 1 if self.width() >= px(1100) else 0
        self._place(self.prompt, 1, first, 1, (2 if wide else 3) - first)
        self._place(panel, 0, 2, 2 if wide else 1, 1)
        self.prompt.set_roomy(roomy)
        self.home.setFixedSize(px(48 if roomy else 38), px(48 if roomy else 38) + LIP)
        margin = MARGIN if roomy else 8
        self._grid.setContentsMargins(margin, min(margin, 20), margin, min(margin, 20))
        self._grid.setHorizontalSpacing(margin)
        self._grid.setVerticalSpacing(min(margin, GAP))

    def _place(self, widget: QWidget, row: int, column: int, rows: int, columns: int) -> None:
        self._grid.removeWidget(widget)
        self._grid.addWidget(widget, row, column, rows, columns)

    def _celebrate(self) -> None:
        """For a person's win only: nobody enjoys the computer's."""
        status, game = self.prompt.status, self._activities.model.game
        if status.mark is None or status.tone not in (Tone.WIN, Tone.TRIUMPH):
            return
        if game.player(status.mark).is_person:
            clear = self.board.run_region().translated(self.board.pos()) + self.prompt.geometry()
            self.confetti.throw(self.rect(), clear, LARGE if status.tone is Tone.TRIUMPH else SMALL)
