"""The three at the top, on blocks whose heights follow their wins."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.leaders import Standing
from tictac_desktop.ui.history.rows import CENTRE
from tictac_desktop.ui.kit.colours import WHITE, mix, readable
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.motion import STAR_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import DUSK, GOLD, LIGHT, MIST

_LOWEST, _FACE, _CROWN = 60, 96, 34
_STARLIGHT = mix(DUSK, MIST, 0.4)
_HEIGHTS = (1.0, 0.55, 0.15)  # By how many have more wins.
# Stars in the sky: how far across, how far down, and how large.
_STARS = (
    (0.07, 0.3, 14),
    (0.17, 0.11, 20),
    (0.33, 0.16, 11),
    (0.68, 0.1, 13),
    (0.8, 0.24, 22),
    (0.93, 0.12, 12),
    (0.95, 0.45, 15),
)


@safe_overrides
class Podium(QWidget):
    """It is a picture of the list under it, which is what a screen reader reads."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.top: list[Standing] = []  # Most wins first.
        self._rise = Motion(styling, STAR_MS, self.update, self)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        top = sorted(standings[:3], key=lambda each: -each.tally.wins)
        if top != self.top:
            self.top = top
            self._rise.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, outline = self._styling.theme, QRectF(self.rect()), QPainterPath()
        ground = Slab(theme.card, theme.edge) if theme.high_contrast else Slab(DUSK)
        outline.addRoundedRect(box, px(CARD_CORNER), px(CARD_CORNER))
        with QPainter(self) as painter:
            paint_slab(painter, box, ground._replace(corner=CARD_CORNER))
            painter.setClipPath(outline)
            for across, down, side in () if theme.high_contrast else _STARS:
                star = QRectF(0, 0, px(side), px(side))
                star.moveCenter(QPointF(box.width() * across, box.height() * down))
                paint_icon(painter, star, "sparkle", _STARLIGHT, fill=_STARLIGHT)
            width, gap = min(px(150), (box.width() - px(72)) / 3), px(GAP)
            order = [*self.top[1:2], *self.top[:1], *self.top[2:]]  # The first is in the middle.
            left = box.center().x() - (len(order) * (width + gap) - gap) / 2
            for number, standing in enumerate(order):
                column = QRectF(left + number * (width + gap), 0, width, box.height())
                self._paint_place(painter, column, standing)

    def _paint_place(self, painter: QPainter, column: QRectF, standing: Standing) -> None:
        wins, most = standing.tally.wins, self.top[0].tally.wins
        spare = column.height() - px(_LOWEST + _FACE + _CROWN + 14)
        risen = 1 - (1 - self._rise.progress) ** 3
        ahead = sum(each.tally.wins > wins for each in self.top) if wins else len(_HEIGHTS) - 1
        top = column.bottom() - px(_LOWEST) - spare * risen * _HEIGHTS[ahead]
        colour = pictures.colour_of(standing.who, LIGHT)  # The deep colours, under white letters.
        block = QRectF(column.left(), top, column.width(), column.height())
        paint_slab(painter, block, Slab(colour, mix(colour, WHITE, 0.35), corner=CARD_CORNER))
        ink, line = readable(WHITE, colour), QRectF(block.left(), top, block.width(), px(26))
        line.adjust(px(6), px(7), -px(6), px(7))
        write(painter, line, texts.who_name(standing.who), ink, font_of(Type.HEADING), CENTRE)
        won = translate("History", "%n win(s)", None, wins)
        write(painter, line.translated(0, px(22)), won, ink, font_of(Type.STRONG), CENTRE)
        first = wins == most > 0
        side = min(px(_FACE if first else _FACE - 18), column.width())
        face = QRectF(column.center().x() - side / 2, top - side - px(4), side, side)
        paint_face(painter, face, standing.face, Mood.GLAD if first else Mood.CALM, colour)
        if first and standing.leads:
            crown = QRectF(0, 0, px(_CROWN), px(_CROWN))
            crown.moveCenter(QPointF(face.center().x(), face.top() - px(_CROWN / 2 - 2)))
            paint_icon(painter, crown, "crown", GOLD, fill=GOLD)
