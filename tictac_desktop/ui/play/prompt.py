"""The card under the board that says who must do what, with the button that does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.access import announce, reader_listening
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.marks import MarkIcon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box
from tictac_desktop.ui.play.gesture import Gesture
from tictac_desktop.ui.play.narrator import Narrator
from tictac_desktop.ui.play.status import Offer, Status, Tone

_TITLE_SCALES = {Tone.PLAIN: 1.25, Tone.LOOK_HERE: 1.25, Tone.WIN: 1.7, Tone.TRIUMPH: 2.0}
_DETAIL_SCALES = (0.95, 0.85, 0.75, 0.65)


@safe_overrides
class OfferButton(Button):
    """Acts once however fast it is clicked: after Place it may at once become Rematch."""

    def __init__(
        self, activities: ActivityManager, styling: Styling, actions: Actions, primary: bool
    ) -> None:
        super().__init__(styling, look=Look.MAIN if primary else Look.PLAIN)
        self._gesture, self._actions = Gesture(activities, self), actions
        self._offer: Offer | None = None
        self.clicked.connect(self._run)

    def show_offer(self, offer: Offer | None) -> None:
        self._offer = offer
        if offer is None and self.hasFocus():
            self.focusPreviousChild()  # Towards the board, not on to the side panel.
        self.setVisible(offer is not None)
        self.setText(offer.label if offer else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._gesture.is_leftover(event):
            super().mousePressEvent(event)

    def _run(self) -> None:
        if self._offer is not None:
            self._actions.run(self._offer.command)
            self._gesture.spend()


@safe_overrides
class Prompt(QWidget):
    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._activities, self._styling, self._actions = activities, styling, actions
        self._narrator = Narrator(activities, stored_settings, self)
        self._guide: Callable[[Status], Status] | None = None
        self._box = ("", "", 1.0)
        self.icon = MarkIcon(styling, px(43))
        self.title = ElidedLabel()
        self.detail = Label(wrap=True)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.third = OfferButton(activities, styling, actions, primary=False)
        self.other = OfferButton(activities, styling, actions, primary=False)
        self.button = OfferButton(activities, styling, actions, primary=True)
        self.button.setMinimumWidth(px(102))
        self._lay_out()
        stored_settings.changed.connect(self.refresh)
        styling.changed.connect(self.refresh)

    def activate(self) -> None:
        """What Enter does on the board: play what is typed, or else do as the button does."""
        turn, button = self._activities.turn, self._status().button
        pointing = turn.typed or (turn.selection and self._activities.activity.takes_touches)
        self._actions.run(button.command if button and not pointing else "place")

    def set_guide(self, guide: Callable[[Status], Status] | None) -> None:
        """Let a lesson, puzzle or review have the last word."""
        self._guide = guide

    def follow(self, change: Change) -> None:
        self.refresh()
        if not (self.window().isVisible() and reader_listening()):
            return
        status = self.status
        if Change.POSITION in change:
            model = self._activities.model
            news = (
                model.shown_result
                or self._guide
                or model.duty
                or change & (Change.GAME | Change.CHOICE)
            )
            last = (
                self._narrator.last_move()
                if Change.RESULT not in change or Change.MOVE in change
                else ""
            )
            title = status.title if status.title[-1:] in "!…" else f"{status.title}."
            announce(self, " ".join(filter(None, (last, title, status.detail if news else ""))))
        elif Change.MESSAGE in change:
            announce(self, status.detail)

    def refresh(self) -> None:
        status = self._status()
        self.third.show_offer(status.third)
        self.other.show_offer(status.other)
        self.button.show_offer(status.button)
        self.status = status = self._fitted(status)
        self.title.setText(status.title)
        self.detail.setText(status.detail)
        self.detail.setVisible(bool(status.detail))
        self._fit_detail()
        self._colour(status)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), *self._box)

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.detail)
        words.addStretch()
        self._row = row = QHBoxLayout(self)
        row.setContentsMargins(px(10), 2, px(11), 2)
        row.setSpacing(px(9))
        row.addWidget(self.icon)
        row.addLayout(words, 1)
        row.addWidget(self.third)
        row.addWidget(self.other)
        row.addWidget(self.button)
        # Room for the largest words from the start, so that the board never jumps.
        self.setFixedHeight(px(66))

    def _colour(self, status: Status) -> None:
        theme = self._styling.theme.seated(self._activities.model.game)
        colour = theme.accent if status.mark is None else theme.players[status.mark]
        box, title, detail, on_colour = (
            (theme.card, theme.edge, 1.0),
            theme.text,
            theme.quiet,
            False,
        )
        if status.tone in (Tone.WIN, Tone.TRIUMPH):
            box, title, detail, on_colour = (colour, colour, 1.0), theme.card, theme.card, True
        elif status.tone is Tone.LOOK_HERE:
            box, detail = (theme.tint(colour), colour, 3.0), theme.text
            title = readable(colour, box[0])
        self.icon.show_mark(status.mark, theme.card if on_colour else colour)
        self.button.colour_as(theme.card if on_colour else colour)
        self.title.colour_as(title)
        self.detail.colour_as(detail)
        if box != self._box:
            self._box = box
            self.update()

    def _status(self, shorten: Callable[[str], str] = str) -> Status:
        usual = self._narrator.status(shorten)
        return self._guide(usual) if self._guide else usual

    def _fitted(self, status: Status) -> Status:
        """Makes large words smaller, and then long names shorter, until the title fits."""
        self._row.activate()
        self.detail.setFont(font_of(Type.TEXT))
        for scale in (_TITLE_SCALES[status.tone], 1.5, 1.25):
            self.title.setFont(font_of(Type.TITLE, px(14 * min(scale, _TITLE_SCALES[status.tone]))))
            if self._fits(status):
                return status
        for width in (11, 8, 5):
            status = self._status(partial(self._elide, width=px(16 * width)))
            if self._fits(status):
                return status
        self.title.setFont(font_of(Type.STRONG))
        return status

    def _fit_detail(self) -> None:
        """A long explanation gets smaller letters, since the card never grows."""
        room = self.height() - self.title.fontMetrics().height() - 4
        for scale in _DETAIL_SCALES:
            self.detail.setFont(font_of(Type.TEXT, px(14 * scale)))
            if self.detail.heightForWidth(self.title.width()) <= room:
                break

    def _fits(self, status: Status) -> bool:
        metrics, room = self.title.fontMetrics(), self.title.width()
        one_line = self.detail.fontMetrics().horizontalAdvance(status.detail) <= room
        tall = metrics.height() + 2 * self.detail.fontMetrics().height() > self.height()
        return metrics.horizontalAdvance(status.title) <= room and (one_line or not tall)

    def _elide(self, name: str, width: int) -> str:
        return self.title.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, width)
