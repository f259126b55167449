"""The window's contents: the board and prompt, and the side panel while there is room for it."""

from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.session import Session
from tictac_desktop.ui.actions import Actions
from tictac_desktop.ui.board.view import BoardView
from tictac_desktop.ui.notice_bar import NoticeBar
from tictac_desktop.ui.panel.players import Scoreboard
from tictac_desktop.ui.panel.side import SidePanel
from tictac_desktop.ui.prompt import Prompt
from tictac_desktop.ui.styling import Styling
from tictac_desktop.ui.widgets import Button, em


class Table(QWidget):
    def __init__(self, session: Session, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._turn = session.turn
        self.notices = NoticeBar(session.notices, styling)
        self.strip = Scoreboard(session, styling, compact=True)
        self.board = BoardView(session, styling)
        self.prompt = Prompt(session, styling)
        self.side = SidePanel(session, styling, actions)
        self.side.setFixedWidth(em(17))
        self.board.activated.connect(self.prompt.activate)

        self._column = QVBoxLayout()
        for widget in (self.notices, self.strip, self.board, self.prompt):
            self._column.addWidget(widget, widget is self.board)
        self._row = QHBoxLayout(self)
        # The panel hides when it does not fit, so it must not hold the window open.
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._row.addLayout(self._column, 1)
        self._row.addWidget(self.side)
        self.notices.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= em(46) and self.height() >= em(26)
        self.side.setVisible(roomy)
        self.strip.setVisible(not roomy)
        margin = 22 if roomy and self.height() >= em(34) else 10
        self._row.setContentsMargins(margin, margin, margin, min(margin, 16))
        self._row.setSpacing(margin)
        self._column.setSpacing(min(margin - 2, 16))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click that nothing else took is a click outside the board."""
        # A disabled button passes its clicks on, such as the second of a double-click on Place.
        if not isinstance(self.childAt(event.position().toPoint()), Button):
            self._turn.cancel()
        self.board.setFocus()
