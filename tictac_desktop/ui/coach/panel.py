"""The frame that lessons, puzzles and reviews stand in, in place of the side panel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.language import translate
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card
from tictac_desktop.ui.kit.wording import name_of
from tictac_desktop.ui.play.status import Guide, Status


@safe_overrides
class CoachPanel(Guide):
    """A subclass fills `column`, and may speak for the prompt through `status`."""

    scrolls = True  # In a small window, unless it shares out its room by itself.

    def __init__(self, activity: Activity, styling: Styling, actions: Actions, title: str) -> None:
        super().__init__()
        self.model, self.styling = activity.model, styling
        self._spoken = ""
        self._stacks: list[QVBoxLayout] = []
        self.close_button = actions.button("leave", styling, translate("Dialog", "Close"))
        heading = QHBoxLayout()
        heading.addWidget(ElidedLabel(title, kind=Type.HEADING), 1)
        heading.addWidget(self.close_button)
        self.column = self.frame = outer = QVBoxLayout(self)  # What `frame` holds stays in view.
        outer.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        outer.addLayout(heading)
        if self.scrolls:
            self.column = QVBoxLayout(inside := QWidget())
            outer.addWidget(scrolling(inside), 1)
        for layout in (outer, self.column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(8)

    def waiting_status(self) -> Status:
        """For the moments in which the other side replies."""
        model = self.model
        mark = model.position.to_move
        title = translate("CoachPanel", "{player} replies…").format(
            player=name_of(model.game, mark)
        )
        return Status(mark, title)

    def add_stack(self, *widgets: QWidget) -> None:
        """One above the other, or side by side where the panel is low and wide."""
        self._stacks.append(stack := QVBoxLayout())
        for widget in widgets:
            stack.addWidget(widget)
        self.column.addLayout(stack)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways = QVBoxLayout.Direction
        low = self.width() >= max(px(320), self.height())
        for stack in self._stacks:
            stack.setDirection(ways.LeftToRight if low else ways.TopToBottom)

    def make_choice(self, name: str, entries: list[str]) -> QComboBox:
        """A drop-down list that leaves the keyboard with the board."""
        box = QComboBox(maxVisibleItems=16, minimumContentsLength=8)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setAccessibleName(name)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setMinimumHeight(px(29))
        box.addItems(entries)
        return box

    def speak(self, *sentences: str) -> None:
        """Tell a screen reader, unless this is what it was told last."""
        if (text := " ".join(filter(None, sentences))) != self._spoken:
            self._spoken = text
            announce(self, text)


class Page(Card):
    """A card with a caption, a text and a verdict. It scrolls in a small window."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.setMinimumHeight(px(48))
        self.caption = Label(kind=Type.CAPTION, quiet=True, wrap=True)
        self.text = Label(kind=Type.TEXT, wrap=True)
        self.verdict = Label(kind=Type.NAME, wrap=True)
        inside = QWidget()
        column = QVBoxLayout(inside)
        column.setContentsMargins(6, 4, 6, 4)
        column.setSpacing(10)
        for label in (self.caption, self.text, self.verdict):
            column.addWidget(label)
        column.addStretch()
        scroller = scrolling(inside)
        QVBoxLayout(self).addWidget(scroller)
        self._bar = scroller.verticalScrollBar()
        self._bar.rangeChanged.connect(self._show_newest)

    def show_words(self, caption: str, text: str, verdict: str, good: bool) -> None:
        for label, words in ((self.caption, caption), (self.text, text), (self.verdict, verdict)):
            label.setText(words)
            label.setVisible(bool(words))
        theme = self.styling.theme
        self.verdict.colour_as(theme.good if good else theme.bad)
        self._show_newest()

    def _show_newest(self) -> None:
        self._bar.setValue(self._bar.maximum() if self.verdict.text() else 0)
