"""What a room shows while it has nothing to list."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.faces import Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


@safe_overrides
class Empty(QWidget):
    """A robot, a few words, and perhaps the way to a first game."""

    def __init__(self, styling: Styling, actions: Actions, robot: str) -> None:
        super().__init__()
        self._styling, self._robot = styling, robot
        self._face = Avatar(px(168))
        self.title, self.text = Label(kind=Type.TITLE, wrap=True), Label(quiet=True, wrap=True)
        self.play = Button(styling, self.tr("Play a game"), Look.MAIN, "play")
        self.play.clicked.connect(actions["new"].trigger)
        column, centre = QVBoxLayout(), Qt.AlignmentFlag.AlignHCenter
        column.setSpacing(px(8))
        column.addStretch(2)
        column.addWidget(self._face, 0, centre)
        for label in (self.title, self.text):
            label.setAlignment(centre)
            column.addWidget(label)
        column.addSpacing(px(8))
        column.addWidget(self.play, 0, centre)
        column.addStretch(3)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.addLayout(column)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def invite(self, title: str, text: str) -> None:
        self._say(title, text, Mood.GLAD)

    def find_nothing(self, title: str, text: str) -> None:
        self._say(title, text, Mood.THINKING)

    def report(self, error: Exception) -> None:
        self._say("", str(error), Mood.SAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._face.setVisible(self.height() > px(320))

    def _say(self, title: str, text: str, mood: Mood) -> None:
        self._face.show_face(self._robot, mood, self._styling.theme.accent)
        self.title.setText(title)
        self.text.setText(text)
        self.play.setVisible(mood is Mood.GLAD)
        self.play.setAccessibleDescription(f"{title}. {text}")
        self.setAccessibleName(title or text)
        self.setFocusProxy(self.play if mood is Mood.GLAD else None)  # type: ignore[arg-type]
