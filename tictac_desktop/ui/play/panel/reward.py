"""The ladder's part of the result card: the robot's stars, and what it has to say."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.controller.model import GameModel
from tictac_desktop.ui.kit import robot_lines, wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.endings import way_on
from tictac_desktop.ui.play.status import Offer


class Reward(QWidget):
    def __init__(self, ladder: Ladder, model: GameModel, styling: Styling) -> None:
        super().__init__()
        self._ladder, self._model = ladder, model
        self.stars, self.news = Stars(styling, 40), ElidedLabel(kind=Type.STRONG)
        self.line = Label(quiet=True, wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(2))
        column.addWidget(self.stars, 0, Qt.AlignmentFlag.AlignHCenter)
        for label in (self.news, self.line):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)

    def offers(self, review: Offer | None) -> tuple[Offer, Offer | None, Offer | None]:
        """The main button, and the two beside it."""
        main, again = way_on(self._ladder), Offer("rematch", self.tr("Rematch"), "rotate-ccw")
        back = Offer("ladder", self.tr("Ladder"), "mountain")
        return (
            main,
            review if main.command == again.command else again,
            review if main.command == back.command else back,
        )

    def refresh(self, arriving: bool) -> None:
        ladder, challenge, result = self._ladder, self._ladder.challenge, self._model.result
        assert challenge is not None
        assert result is not None
        person, rules, rung = challenge
        self.stars.show_count(ladder.stars(person, rules, rung.level))
        if ladder.held_before is not None:
            news = self.tr("A new star from {robot}")
        elif ladder.beaten and not ladder.holds(challenge):
            news = self.tr("Now do it without help!")
        else:
            news = self.tr("Your stars from {robot}")
        robot = wording.robot_name(rung.level)
        self.news.setText(news.format(robot=robot))
        said = robot_lines.farewell(rung.level, ladder.beaten, drawn=not result.winners)
        self.line.setText(self.tr("“{words}”").format(words=said))
        if arriving:
            QTimer.singleShot(0, self, self._fly)  # Once the card has been laid out.

    def fit(self, width: int, room: int) -> int:
        """Show such words as `room` holds beneath the stars, and return how much they take."""
        taken = 0
        for label in (self.news, self.line):
            wanted = max(label.heightForWidth(width), label.fontMetrics().height()) + px(2)
            label.setVisible(taken + wanted <= room)
            taken += 0 if label.isHidden() else wanted
        self.setFixedHeight(self.stars.height() + taken)
        return taken

    def _fly(self) -> None:
        if self.isVisible() and (first := self._ladder.held_before) is not None:
            window = self.window()
            self.stars.fly_from(QPoint(window.width() // 3, window.height() // 2), first)
