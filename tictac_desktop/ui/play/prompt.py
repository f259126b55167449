"""The card under the board that says who must do what, with the button that does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.access import announce, reader_listening
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Look
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab
from tictac_desktop.ui.kit.theme import GOLD
from tictac_desktop.ui.play.narrator import Narrator
from tictac_desktop.ui.play.offer_button import OfferButton
from tictac_desktop.ui.play.piece_icon import PieceIcon
from tictac_desktop.ui.play.portrait import Portrait
from tictac_desktop.ui.play.prompt_words import PromptWords
from tictac_desktop.ui.play.status import Status, Tone

_NAME_WIDTHS = (176, 128, 80)  # To which long names are cut, in turn.
_ROOM_FOR_A_FACE = 360  # With the words. In less, the face gives way to them.
_PADDING = 3  # Above and below the words.


@safe_overrides
class Prompt(Card):
    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(styling)
        Ground(self, styling, night=False)
        self._activities, self._actions = activities, actions
        self._narrator = Narrator(activities, stored_settings, styling, self)
        self._guide: Callable[[Status], Status] | None = None
        self._ending_elsewhere = False
        self._slab = Slab("")
        self.portrait = Portrait(styling, px(64))
        self.icon = PieceIcon(px(48))
        self._words = PromptWords()
        self.title, self.detail = self._words.title, self._words.detail
        self.third, self.other, self.button = (
            OfferButton(activities, styling, actions, look)
            for look in (Look.PLAIN, Look.PLAIN, Look.MAIN)
        )
        self._row = row = QHBoxLayout(self)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        for part in (self.portrait, self.icon, self._words, self.third, self.other, self.button):
            row.addWidget(part, part is self._words)
        stored_settings.changed.connect(self.refresh)
        styling.changed.connect(self.refresh)
        activities.clock.ticked.connect(self._follow_clock)

    def set_roomy(self, roomy: bool) -> None:
        """Either height holds a title and two lines, so that the board stays where it is."""
        side, gap = (px(66), px(14)) if roomy else (px(48), px(7))
        self.portrait.setFixedSize(side, side)
        self._row.setContentsMargins(gap, _PADDING, gap, _PADDING + LIP)
        self._row.setSpacing(min(gap, px(10)))
        for button in (self.third, self.other, self.button):
            button.set_roomy(roomy)
        self.setFixedHeight(px(76 if roomy else 58) + 2 * _PADDING + LIP)

    def leave_ending(self, elsewhere: bool) -> None:
        """While the result card says who won and offers the way on, this says only why."""
        if elsewhere != self._ending_elsewhere:
            self._ending_elsewhere = elsewhere
            self.refresh()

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
            shown = status.lead.spoken if status.lead else ""
            last = last and f"{last} {self._narrator.news()}".strip()
            parts = (last, title, shown, status.full_detail if news else "")
            announce(self, " ".join(filter(None, parts)))
        elif Change.MESSAGE in change:
            announce(self, status.full_detail)

    def refresh(self) -> None:
        self.status = self._status()
        status = self._as_shown(self.status)
        self.third.show_offer(status.third)
        self.other.show_offer(status.other)
        self.button.show_offer(status.button)
        buttons = (self.third, self.other, self.button)
        tight = self.width() - sum(each.wanted_width() for each in buttons) < px(_ROOM_FOR_A_FACE)
        for button in buttons:
            button.set_tight(tight)
        self.portrait.setVisible(bool(status.face) and not tight)
        self.icon.setVisible(not (status.face or tight))
        self._colour(status)
        self._row.activate()
        self._show_words(status)

    def slab(self) -> Slab:
        return self._slab

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _follow_clock(self) -> None:
        if self._narrator.hurrying and self.status.tone is not Tone.HURRY:
            self.refresh()

    def _colour(self, status: Status) -> None:
        theme = self.theme.seated(self._activities.model.game)
        colour = theme.accent if status.mark is None else theme.players[status.mark]
        slab = Slab(theme.card, theme.outline if theme.dark else "", theme.lip, CARD_CORNER)
        urgent = status.tone in (Tone.LOOK_HERE, Tone.HURRY)
        signal = theme.bad if status.tone is Tone.HURRY else colour
        if urgent:
            slab = slab._replace(edge=signal, lip=signal, weight=3)
        elif theme.high_contrast:
            slab = slab._replace(edge=theme.edge)
        elif status.tone is not Tone.PLAIN:
            slab = slab._replace(edge=GOLD, lip=GOLD, weight=3)
        self.portrait.show_face(status.face, status.mood, colour)
        self.icon.show_mark(status.mark, colour)
        self.title.colour_as(readable(signal, theme.card) if urgent else "")
        self.detail.colour_as(theme.text if urgent or not status.title else "")
        if slab != self._slab:
            self._slab = slab
            self.update()

    def _status(self, shorten: Callable[[str], str] = str) -> Status:
        usual = self._narrator.status(shorten)
        status = self._narrator.with_hint(self._guide(usual) if self._guide else usual)
        title, detail = map(self._narrator.as_on_table, (status.title, status.detail))
        return status._replace(title=title, detail=detail)

    def _as_shown(self, status: Status) -> Status:
        if self._ending_elsewhere and self._guide is None:
            return status.beside_result()
        return status._replace(detail=status.full_detail)

    def _show_words(self, status: Status) -> None:
        """Long names give way first. Words that still do not fit make the card taller."""
        words, frame = self._words, 2 * _PADDING + LIP
        for width in _NAME_WIDTHS:
            if words.title_fits(status.title):
                break
            status = self._as_shown(self._status(partial(words.elide, width=px(width))))
        needed = words.show_words(status.title, status.detail, self.height() - frame) + frame
        # It does not shrink again during this game, or the board would go up and down.
        if needed > self.height() and self.isVisible():
            self.setFixedHeight(min(needed, self.window().height() // 2))
