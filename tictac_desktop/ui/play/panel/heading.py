"""What is being played, and how far the match has come."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictac_desktop.controller.ladder import Challenge
from tictac_desktop.controller.model import GameModel
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import px


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(kind=Type.TITLE)
        self.round = ElidedLabel(quiet=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.title)
        column.addWidget(self.round)

    def refresh(self, model: GameModel) -> None:
        game, match = model.game, model.match
        self.title.setText(wording.game_title(game.rules))
        parts = [translate("SidePanel", "Game {number}").format(number=game.match.played + 1)]
        if challenge := Challenge.of(game):
            stars = [] if game.star_lost else [wording.stars_name(challenge.rung.stars)]
            parts = [translate("SidePanel", "Ladder"), *stars]
        if ui_of(game.rules).card_of(game.rules) is None:  # Nobody can be expected to know it.
            parts[:0] = wording.game_facts(game.rules)
        if match.goal is not None:
            parts.append(translate("SidePanel", "first to %n", None, match.goal))
        if match.drawn:
            parts.append(translate("SidePanel", "%n draw(s)", None, match.drawn))
        if not (rated := game.rated):
            parts.append(translate("SidePanel", "not rated"))
        self.round.setText(wording.sentence(" · ".join(parts)))
        self.round.setToolTip("" if rated else wording.why_unrated())

    def fit(self, height: int) -> int:
        """Returns its height in a panel of that height."""
        self.title.setFont(font_of(Type.TITLE if height >= px(544) else Type.HEADING))
        self.round.setVisible(height >= px(200))
        lines = (self.title, self.round)
        total = sum(each.sizeHint().height() for each in lines if not each.isHidden())
        self.setFixedHeight(total)
        return total
