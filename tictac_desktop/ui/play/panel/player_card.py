"""One player's card: face, mark, name, what they are doing, score, pips and clock."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.ui.kit.buttons import Button, picked
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.play.panel.card_parts import (
    MOST_PIPS,
    BadgedPortrait,
    ClockFace,
    Pips,
    empty_slab,
)
from tictac_desktop.ui.play.panel.safe_lines import STRIP, SafeLines, safe_lines_text

LOWEST, ONE_LINE, TWO_LINES, FULL = 27, 32, 56, 120  # Heights of a card.


class Seat(NamedTuple):
    """What a card shows."""

    name: str = ""
    face: str = ""
    mood: Mood = Mood.CALM
    mark: int = 0
    stone: str = ""  # Its colour, on a table that has stones.
    colour: str = "#000000"
    score: int = 0
    goal: int | None = None
    state: str = ""
    lit: bool = False  # It is their turn, or they have won.
    clock: str = ""
    time_share: float = 1.0
    hurry: bool = False
    safe: tuple[int, int] | None = None  # How many lines they could give safely, and of how many.
    on_card: bool = False  # It lies on the result card, and not on the night ground.


@safe_overrides
class PlayerCard(Button):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.seat, self._slab = Seat(), Slab("")
        self._ground = Ground(self, styling, night=True)
        self.portrait = BadgedPortrait(styling, px(ONE_LINE))
        self.name, self.state = ElidedLabel(), ElidedLabel(quiet=True)
        self.score, self.pips, self.clock = Label(), Pips(), ClockFace(styling)
        self.safe_lines = SafeLines(self)
        words = QWidget()
        self._words = QVBoxLayout(words)
        self._words.setContentsMargins(0, 0, 0, 0)
        self._words.setSpacing(0)
        self._words.addWidget(self.name, 1)
        self._words.addWidget(self.state)
        self._words.addWidget(self.clock)
        self._words.addWidget(self.pips)
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        self._row.addWidget(self.portrait)
        self._row.addWidget(words, 1, Qt.AlignmentFlag.AlignVCenter)
        self._row.addWidget(self.score)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        styling.changed.connect(self._show)

    def show_seat(self, seat: Seat, running: bool) -> None:
        """`running` is whether a clock is."""
        old, self.seat = self.seat, seat
        self.clock.show_time(seat.clock, seat.time_share, seat.colour, seat.hurry, running)
        if (seat.goal, not seat.clock, not seat.safe) != (old.goal, not old.clock, not old.safe):
            self._arrange()
        if seat._replace(clock=old.clock, time_share=old.time_share) != old:
            self._show()

    def slab(self) -> Slab:
        theme, seat = self.theme, self.seat
        if seat.lit:
            slab = picked(theme, theme.bad if seat.hurry else seat.colour)
            tinted = theme.dark or seat.on_card
            if self.height() < px(TWO_LINES):  # A lip would cut into the face and the score.
                slab = slab._replace(lip="", weight=2)
            return slab._replace(fill=slab.fill if tinted else theme.card, corner=CARD_CORNER)
        fill = theme.window if seat.on_card else theme.card
        return Slab(fill, theme.edge if theme.high_contrast else "", corner=CARD_CORNER, weight=1)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        """Its parts paint themselves."""

    def minimumSizeHint(self) -> QSize:
        return QSize(px(128), px(LOWEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show(self) -> None:
        seat = self.seat
        self._ground.set_night(not (seat.lit or seat.on_card))
        theme, slab = self.theme, self.slab()
        fill = slab.fill
        ink = readable(seat.colour, fill)
        self.portrait.show_face(seat.face, seat.mood, seat.colour)
        self.portrait.show_badge(seat.mark, seat.stone, fill)
        self.name.setText(seat.name)
        self._show_state()
        self.state.colour_as(readable(theme.quiet, fill))
        self.score.setText(str(seat.score))
        self.score.colour_as(ink if seat.lit else "")
        self.pips.show_score(seat.score, seat.goal or 0, ink, empty_slab(theme, fill))
        if seat.safe:
            self.safe_lines.show_count(*seat.safe, ink, empty_slab(theme, fill))
        if slab != self._slab:  # Or all its parts would be painted again for one word.
            self._slab = slab
            self.update()

    def _show_state(self) -> None:
        """On a card too low for its strip, the count of safe lines takes this place."""
        safe = self.seat.safe if self.safe_lines.isHidden() else None
        self.state.setText(safe_lines_text(safe[0]) if safe else self.seat.state)

    def _arrange(self) -> None:
        """As the card gets lower it loses its pips, and then its second line. The clock stays."""
        seat, width, height = self.seat, self.width(), self.height()
        strip = px(STRIP) if seat.safe and height >= px(TWO_LINES + STRIP) else 0
        height -= strip
        self.safe_lines.setGeometry(0, height - LIP, width, strip)
        self.safe_lines.setVisible(bool(strip))
        self._show_state()
        large = height >= px(100) and width >= px(300)
        one_line = height < px(TWO_LINES)
        pad = px(20) if large else px(8) if height >= px(72) else px(4)
        lip = 0 if one_line else LIP
        side = min(height - lip - 2 * (px(3) if one_line else pad), round(width * 0.27))
        self.portrait.setFixedSize(max(side, 0), max(side, 0))
        left, right = min(pad, px(14)), min(pad, px(12)) + px(8 if one_line else 10)
        self._row.setContentsMargins(max(left, px(6)), 0, right, lip // 2 + strip)
        self._row.setSpacing(px(12 if large else 5))
        ways = QBoxLayout.Direction
        self._words.setDirection(ways.LeftToRight if one_line else ways.TopToBottom)
        self.name.setFont(font_of(Type.TITLE if large else Type.NAME))
        self.state.setFont(font_of(Type.TEXT if large else Type.SMALL))
        self.score.setFont(
            font_of(Type.SCORE if large else Type.HEADING if one_line else Type.TITLE)
        )
        self.clock.set_large(large)
        self.clock.setVisible(bool(seat.clock))
        pips = height >= px(100 if seat.clock else 84) and 0 < (seat.goal or 0) <= MOST_PIPS
        self.pips.setVisible(pips)
        crowded = seat.clock and (pips or not large)
        self.state.setVisible(not (one_line or crowded))
