"""The frame that lessons, puzzles and reviews stand in, in place of the side panel."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.cards import Speech
from tictac_desktop.ui.coach.triumph import Triumph
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import COACH, Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import GAP, LIP, TALL_BUTTON, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.wording import name_of
from tictac_desktop.ui.play.status import Guide, Status
from tictac_desktop.ui.tables.pictures import in_stones


@safe_overrides
class CoachPanel(Guide):
    """A subclass fills `column`, which scrolls if it must, and `footer`, which stays in view."""

    def __init__(self, activity: Activity, styling: Styling, actions: Actions, title: str) -> None:
        super().__init__()
        self.model, self.styling = activity.model, styling
        self._spoken = ""
        self.title, self.subtitle = Label(title, Type.TITLE, wrap=True), ElidedLabel(quiet=True)
        self.close_button = actions.button("leave", styling, icon="x")
        heading, words = QHBoxLayout(), QVBoxLayout()
        self._heading = heading
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.subtitle)
        heading.addLayout(words, 1)
        heading.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignTop)
        self.column, self.footer = QVBoxLayout(inside := QWidget()), QHBoxLayout()
        self.scroller = scrolling(inside)
        self.frame = QVBoxLayout(self)
        self.frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.frame.addLayout(heading)
        self.frame.addWidget(self.scroller, 1)
        self.frame.addLayout(self.footer)
        self.footer.setSpacing(px(8))
        for layout in (self.frame, self.column):
            layout.setContentsMargins(0, 0, 0, 0)

    @property
    def compact(self) -> bool:
        return self.height() < px(430)

    def bottom_buttons(self) -> list[Button]:
        """Those that stand where Undo and Hint do in a game, and are as tall."""
        return [each for each in self.findChildren(Button) if self.footer.indexOf(each) >= 0]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.title.setFont(font_of(Type.NAME if self.compact else Type.TITLE))
        self.subtitle.setVisible(not self.compact)
        for button in self.bottom_buttons():
            button.setMinimumHeight(px(TALL_BUTTON) + LIP if self.height() >= px(544) else 0)
        low = self.height() < px(170)  # Then the heading gives up its row.
        self.title.setVisible(not low)
        row = self.footer if low else self._heading
        if row.indexOf(self.close_button) < 0:
            row.addWidget(self.close_button, 0, Qt.AlignmentFlag.AlignTop)
        for layout in (self.frame, self.column):
            layout.setSpacing(px(6 if self.compact else GAP + 2))

    def in_stones(self, text: str) -> str:
        return in_stones(self.styling, self.model.game.rules, text)

    def colour_of(self, mark: int) -> str:
        """As the prompt has it, so that a face has one disc wherever it shows."""
        return self.styling.theme.seated(self.model.game).players[mark]

    def speak(self, *sentences: str) -> None:
        """Tell a screen reader, unless this is what it was told last."""
        if (text := " ".join(filter(None, sentences))) != self._spoken:
            self._spoken = text
            announce(self, text)


@safe_overrides
class TaskPanel(CoachPanel):
    """The coach sets a task in its `speech`, which gives way to a `triumph` once that is done."""

    def __init__(self, activity: Activity, styling: Styling, actions: Actions, title: str) -> None:
        super().__init__(activity, styling, actions, title)
        self.speech, self.triumph = Speech(styling), Triumph(styling)
        self.triumph.button.clicked.connect(actions["advance"].trigger)
        self.column.addWidget(self.speech)
        self.column.addWidget(self.triumph)
        self.triumph.hide()
        self.scroller.verticalScrollBar().rangeChanged.connect(self._show_newest)

    def show_triumph(self, won: bool) -> None:
        """Its stars fly in from the board."""
        fresh = won and self.triumph.isHidden() and self.isVisible()
        self.speech.setVisible(not won)
        self.triumph.setVisible(won)
        if fresh:
            corner = self.mapTo(self.window(), QPoint(0, self.height() // 2))
            self.triumph.stars.fly_from(QPoint(corner.x() // 2, corner.y()))
        self._show_newest()

    def waiting_status(self) -> Status:
        """For the moments in which the other side replies."""
        mark = self.model.position.to_move
        title = translate("CoachPanel", "{player} replies…")
        title = title.format(player=name_of(self.model.game, mark))
        return Status(mark, title, face=COACH, mood=Mood.THINKING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.speech.make_compact(self.compact)
        self.triumph.make_compact(self.compact)

    def _show_newest(self) -> None:
        if self.triumph.isVisible():
            self.scroller.ensureWidgetVisible(self.triumph.button, 0, px(GAP))
        elif self.speech.bubble.isVisible():
            self.scroller.ensureWidgetVisible(self.speech.bubble, 0, px(GAP))
        else:
            self.scroller.verticalScrollBar().setValue(0)
