"""The card under the board that says who must do what, with the one button that does it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QMouseEvent,
    QPalette,
    QResizeEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tictac_desktop.controller.session import Session
from tictac_desktop.ui.gesture import Gesture
from tictac_desktop.ui.narrator import Act, Narrator, Status
from tictac_desktop.ui.styling import Styling
from tictac_desktop.ui.widgets import Button, Card, ElidedLabel, Label, MarkIcon, announce, em


class SingleShotButton(Button):
    """Acts once however fast it is clicked: after Place it may at once become Rematch."""

    def __init__(self, session: Session, styling: Styling) -> None:
        super().__init__(styling, mark=0)
        self.gesture = Gesture(session.turn, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.gesture.is_leftover(event):
            super().mousePressEvent(event)


class Prompt(Card):
    def __init__(self, session: Session, styling: Styling) -> None:
        super().__init__(styling)
        self._session = session
        self._narrator = Narrator(session, self)
        self._labels = {
            Act.PLACE: self.tr("Place"),
            Act.CHOOSE: self.tr("Choose"),
            Act.REMATCH: self.tr("Rematch"),
            Act.RETURN: self.tr("Back to game"),
            Act.MOVE_NOW: self.tr("Move now"),
            Act.RESUME: self.tr("Resume"),
        }
        self.icon = MarkIcon(styling, em(2.7))
        self.title = ElidedLabel(scale=1.25, bold=True)
        self.detail = Label(scale=0.95, quiet=True, wrap=True)
        self.button = SingleShotButton(session, styling)
        self.button.setMinimumWidth(em(6.4))
        self._lay_out()

        self.button.clicked.connect(self._clicked)
        for changed in (
            session.turn.changed,
            session.computer.changed,
            session.preferences.changed,
        ):
            changed.connect(self._refresh)
        session.model.changed.connect(self._announce_position)
        session.turn.refused.connect(self._announce_refusal)
        self._refresh()

    def activate(self) -> None:
        """What Enter does on the board: play what is typed, or else do as the button does."""
        self._do(Act.PLACE if self._session.turn.typed else self._narrator.act())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _do(self, act: Act) -> None:
        session = self._session
        if act is Act.REMATCH:
            session.model.rematch()
        elif act is Act.RETURN:
            session.model.show(session.model.game.played)
        elif act is Act.MOVE_NOW:
            session.computer.move_now()
        elif act is Act.RESUME:
            session.computer.set_paused(False)
        else:
            session.turn.confirm()

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.detail)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(em(0.6), 4, em(0.7), 4)
        row.setSpacing(em(0.55))
        row.addWidget(self.icon)
        row.addLayout(words, 1)
        row.addWidget(self.button)
        # Room for two lines of detail from the start, so that the board never jumps.
        self.setFixedHeight(
            self.title.sizeHint().height() + 2 * self.detail.fontMetrics().height() + 12
        )

    def _clicked(self) -> None:
        self._do(self._narrator.act())
        self.button.gesture.spend()

    def _refresh(self) -> None:
        status = self._fitting_status()
        self.icon.show_mark(status.mark)
        self.title.setText(status.title)
        self.detail.setText(status.detail)
        refused = self._session.turn.refusal is not None
        role = QPalette.ColorRole.WindowText if refused else QPalette.ColorRole.PlaceholderText
        self.detail.setForegroundRole(role)
        self.light(self._session.model.position.to_move if refused else None)
        self.button.setText(self._labels[status.act])
        self.button.setEnabled(status.enabled)
        self.button.colour_as(status.mark or 0)

    def _fitting_status(self) -> Status:
        metrics = self.title.fontMetrics()
        for width in (16, 11, 8, 5):
            status = self._narrator.status(partial(self._elide, width=em(width)))
            if metrics.horizontalAdvance(status.title) <= self.title.width():
                break
        return status

    def _elide(self, name: str, width: int) -> str:
        return self.title.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, width)

    def _announce_position(self) -> None:
        if QAccessible.isActive():
            status, over = self._narrator.status(), self._session.model.position.outcome
            parts = (self._narrator.last_move(), f"{status.title}.", status.detail if over else "")
            announce(self, " ".join(filter(None, parts)))

    def _announce_refusal(self) -> None:
        announce(self, self._narrator.status().detail)
