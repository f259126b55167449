"""What is being played, and how far the match has come."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.ladder import Challenge
from tictac_desktop.controller.model import GameModel
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import px


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(kind=Type.TITLE)
        self.summary = ElidedLabel(kind=Type.SMALL, quiet=True)
        self.round = ElidedLabel(quiet=True)
        self._first = QHBoxLayout()
        self._first.addWidget(self.title)
        self._first.addWidget(self.summary)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._first)
        column.addWidget(self.round)

    def refresh(self, model: GameModel) -> None:
        game, match = model.game, model.match
        self.title.setText(wording.game_name(game.rules))
        self.summary.setText(wording.board_summary(game.rules))
        parts = [translate("SidePanel", "Game {number}").format(number=game.match.played + 1)]
        if challenge := Challenge.of(game):
            parts = [translate("SidePanel", "Ladder"), wording.stars_name(challenge.rung.stars)]
        if match.goal is not None:
            parts.append(translate("SidePanel", "first to {wins}").format(wins=match.goal))
        if match.drawn:
            parts.append(translate("SidePanel", "%n draw(s)", None, match.drawn))
        if not (rated := game.rated):
            parts.append(translate("SidePanel", "not rated"))
        self.round.setText(" · ".join(parts))
        self.round.setToolTip("" if rated else wording.why_unrated())

    def fit(self, width: int, height: int) -> int:
        """Returns its height in a panel of that size. The target is the last thing to go."""
        self.title.setFont(font_of(Type.TITLE if height >= px(544) else Type.HEADING))
        labels = (self.title, self.summary)
        widths = [each.fontMetrics().horizontalAdvance(each.text()) for each in labels]
        beside = sum(widths) + px(12) <= width
        ways, sides = QHBoxLayout.Direction, Qt.AlignmentFlag
        self._first.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        for index, wanted in enumerate(widths):
            self._first.setStretch(index, wanted if beside else 0)
        self.summary.setAlignment(
            (sides.AlignRight if beside else sides.AlignLeft) | sides.AlignVCenter
        )
        self.title.setVisible(beside or height >= px(272))
        self.round.setVisible(height >= px(200))
        lines = [self.title if beside else self.summary, self.round]
        lines += [] if beside else [self.title]
        total = sum(each.sizeHint().height() for each in lines if not each.isHidden())
        self.setFixedHeight(total)
        return total
