"""The ladder's part of the result card: the robot's stars."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QVBoxLayout

from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.endings import way_on
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space
from tictac_desktop.ui.play.status import Offer


class Reward(Part):
    def __init__(self, ladder: Ladder, styling: Styling) -> None:
        super().__init__()
        self._ladder = ladder
        self._starless = False  # After a loss, empty stars would only rub it in.
        self.stars, self.news = Stars(styling, 40), ElidedLabel(kind=Type.STRONG)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(2))
        column.addWidget(self.stars, 0, Qt.AlignmentFlag.AlignHCenter)
        self.news.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column.addWidget(self.news)

    def offers(self, review: Offer | None) -> tuple[Offer, Offer | None, Offer | None]:
        """The main button, and the two beside it."""
        main, again = way_on(self._ladder), Offer("rematch", self.tr("Rematch"), "rotate-ccw")
        back = Offer("ladder", self.tr("Ladder"), "mountain")
        return (
            main,
            review if main.command == again.command else again,
            review if main.command == back.command else back,
        )

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        ladder, challenge = self._ladder, self._ladder.challenge
        if challenge is None:
            return
        person, rules, rung = challenge
        held = ladder.stars(person, rules, rung.level)
        self._starless = occasion.beaten and not held
        self.stars.show_count(held)
        if ladder.held_before is not None and rung.stars - ladder.held_before > 1:
            news = self.tr("New stars from {robot}")
        elif ladder.held_before is not None:
            news = self.tr("A new star from {robot}")
        elif ladder.beaten and not ladder.holds(challenge):
            news = self.tr("Now do it without help!")
        else:
            news = self.tr("Your stars from {robot}")
        robot = wording.robot_name(rung.level)
        self.news.setText(news.format(robot=robot))
        if arriving:
            QTimer.singleShot(0, self, self._fly)  # Once the card has been laid out.

    def sizes(self, space: Space) -> list[Size]:
        if self._ladder.challenge is None or self._starless:
            return []
        stars = self.stars.height()
        news = stars + px(2) + self.news.fontMetrics().height()
        return [Size(Need.FIRST, stars), Size(Need.EARLY, news)]

    def fit(self, space: Space, height: int) -> None:
        self.news.setVisible(height > self.stars.height())

    def _fly(self) -> None:
        if self.isVisible() and (first := self._ladder.held_before) is not None:
            window = self.window()
            self.stars.fly_from(QPoint(window.width() // 3, window.height() // 2), first)
