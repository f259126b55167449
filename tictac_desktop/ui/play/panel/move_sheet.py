"""What the move card holds once it is unfolded: the list, and the explorer beneath it."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.explorer import Explorer
from tictac_desktop.ui.play.panel.moves import MoveList


class MoveSheet(QWidget):
    def __init__(self, match_activity: MatchActivity, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._match_activity = match_activity
        self.contents = ElidedLabel(kind=Type.SMALL, quiet=True)
        self.contents.setContentsMargins(px(8), 0, 0, 0)
        self.moves = MoveList(match_activity.model, styling)
        self.explorer = Explorer(match_activity, styling, actions)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for widget in (self.contents, self.moves, self.explorer):
            column.addWidget(widget, widget is self.moves)

    def refresh(self) -> None:
        exploring = self.moves.show_branches = self._match_activity.exploring
        self.explorer.setVisible(exploring)
        self.moves.refresh()
        self.explorer.refresh()
        self.contents.setText(self._contents() if exploring else "")
        self.contents.setVisible(bool(self.contents.text()))

    def _contents(self) -> str:
        """What the game holds besides the line in the list, and what is said of all of it."""
        root, parts = self._match_activity.model.game.root, []
        branches = comments = 0
        for node in root.walk():
            branches += max(0, len(node.children) - 1)
            comments += bool(node.comment)
        if branches:
            parts.append(self.tr("%n variation(s)", None, branches))
        if comments:
            parts.append(self.tr("%n comment(s)", None, comments))
        return " · ".join(filter(None, (*parts, " ".join(root.comment[:200].split()))))
