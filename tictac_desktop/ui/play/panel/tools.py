"""Undo, Hint and More: all the buttons that are on show during play."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.popover import Popover
from tictac_desktop.ui.kit.sizes import LIP, TALL_BUTTON, px
from tictac_desktop.ui.kit.styling import Styling

MORE = "redo pause move_now | show_threats | resign draw restart finish | review standings"
_ICONS = {
    "redo": "redo-2",
    "pause": "pause",
    "move_now": "fast-forward",
    "resign": "flag",
    "draw": "handshake",
    "restart": "rotate-ccw",
    "finish": "crown",
    "review": "search",
    "standings": "trophy",
}


class Tools(QWidget):
    def __init__(self, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.undo = actions.button("undo", styling, translate("SidePanel", "Undo"), "undo-2")
        self.hint = actions.button("hint", styling, translate("SidePanel", "Hint"), "lightbulb")
        # Its cost is told before it is paid.
        self.hint.setToolTip(f"{self.hint.toolTip()}\n{wording.why_unrated()}")
        self.more = Button(styling, translate("SidePanel", "More"), icon="ellipsis")
        self.more.setToolTip(self.more.text())
        self._menu = Popover(self.more, styling)
        self._menu.icons = {
            actions[name]: icon for name, icon in _ICONS.items() if not actions[name].isCheckable()
        }
        self._menu.aboutToShow.connect(self._fill_menu)
        self._fill_menu()  # A button does not open a menu that is empty.
        self.more.setMenu(self._menu)
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.setContentsMargins(0, 0, 0, 0)
        for button in (self.undo, self.hint, self.more):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self._row.addWidget(button, 1)

    def fit(self, panel: QSize, over: bool, brief: bool) -> int:
        """Returns its height. Where three words do not fit, More is its icon alone.

        `brief` is for the room beside the heading, which holds only icons.
        """
        roomy, width = panel.height() >= px(544) and not brief, panel.width()
        height, gap = (
            px(TALL_BUTTON) + LIP if roomy else self.undo.sizeHint().height(),
            px(10 if roomy else 4),
        )
        if panel.height() < px(184):
            height = px(30) + LIP
        self._row.setSpacing(gap)
        self.hint.setVisible(not over)
        words = translate("SidePanel", "Undo"), translate("SidePanel", "More")
        for button, word in zip((self.undo, self.more), words, strict=True):
            button.setText("" if brief else word)
            button.setAccessibleName(word)
        buttons = (self.undo, self.more) if over else (self.undo, self.hint, self.more)
        if sum(each.minimumSizeHint().width() + gap for each in buttons) - gap > width:
            self.more.setText("")
        for part in (self, self.undo, self.hint, self.more):
            part.setFixedHeight(height)
        return height

    def _fill_menu(self) -> None:
        """With what applies now."""
        self._menu.clear()
        names = (name for name in MORE.split() if name == "|" or self._actions[name].isEnabled())
        self._actions.fill(self._menu, " ".join(names))
