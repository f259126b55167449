"""The three at the top on blocks whose heights follow their wins, and any others beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import WHITE, mix, readable
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.motion import STAR_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import BUTTON_CORNER, CARD_CORNER, GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import DUSK, GOLD, MIST, NIGHT

_BLOCKS, _MOST_BLOCKS = 3, 5
FLOOR = 64  # The height that those without a block add.

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_FACE, _CROWN = 96, 34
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


class Place(NamedTuple):
    name: str
    face: str
    colour: str  # Of the light theme: a deep one, which carries white letters.
    wins: int
    crowned: bool


def on_blocks(places: Sequence[Place]) -> list[Place]:
    """The first three of `places`, which have most wins first. Equals get a block all or none."""
    if len(places) <= _BLOCKS:
        return list(places)
    third = places[_BLOCKS - 1].wins
    level = [each for each in places if each.wins >= third]
    # Those with no win get no extra blocks, unless nobody has won.
    if len(level) <= (_MOST_BLOCKS if third or not places[0].wins else _BLOCKS):
        return level
    return [each for each in places if each.wins > third]


@safe_overrides
class Podium(QWidget):
    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.places: list[Place] = []  # Most wins first.
        self.rise = Motion(styling, STAR_MS, self.update, self)

    def show_places(self, places: Sequence[Place]) -> None:
        places = sorted(places, key=lambda each: -each.wins)
        if places != self.places:
            self.places = places
            self.rise.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, outline = self._styling.theme, QRectF(self.rect()), QPainterPath()
        ground = Slab(theme.card, theme.edge) if theme.high_contrast else Slab(DUSK)
        outline.addRoundedRect(box, px(CARD_CORNER), px(CARD_CORNER))
        top = on_blocks(self.places)
        others = self.places[len(top) :]
        with QPainter(self) as painter:
            paint_slab(painter, box, ground._replace(corner=CARD_CORNER))
            painter.setClipPath(outline)
            sky = box.adjusted(0, 0, 0, -px(FLOOR) if others else 0)
            for across, down, side in () if theme.high_contrast else _STARS:
                star = QRectF(0, 0, px(side), px(side))
                star.moveCenter(QPointF(sky.width() * across, sky.height() * down))
                paint_icon(painter, star, "sparkle", _STARLIGHT, fill=_STARLIGHT)
            gap = min(px(GAP), box.width() / 50)
            width = min(px(150), (box.width() - 3 * gap) / max(2, len(top)) - gap)
            order = [*top[1:2], *top[:1], *top[2:]]  # The first is in the middle.
            left = box.center().x() - (len(order) * (width + gap) - gap) / 2
            for number, place in enumerate(order):
                column = QRectF(left + number * (width + gap), 0, width, sky.height())
                self._paint_block(painter, column, place)
            if others:
                self._paint_floor(painter, box.adjusted(0, sky.height(), 0, 0), others)

    def _paint_block(self, painter: QPainter, column: QRectF, place: Place) -> None:
        scale = min(1, column.height() / px(270), column.width() / px(112))
        large, wins = scale > 0.85, place.wins
        lowest, line = px(60 if large else 44), px(22 if large else 17)
        spare = column.height() - lowest - px(_FACE + _CROWN + 14) * scale
        risen = 1 - (1 - self.rise.progress) ** 3
        ahead = sum(each.wins > wins for each in self.places) if wins else _BLOCKS - 1
        top = column.bottom() - lowest - spare * risen * _HEIGHTS[ahead]
        block, colour = QRectF(column.left(), top, column.width(), column.height()), place.colour
        corner = CARD_CORNER if large else BUTTON_CORNER
        paint_slab(painter, block, Slab(colour, mix(colour, WHITE, 0.35), corner=corner))
        ink = readable(WHITE, colour)
        words = QRectF(block.left() + px(4), top + line * 0.4, block.width() - px(8), line)
        # A long name is written smaller before it is cut.
        fonts = [font_of(each) for each in (Type.HEADING, Type.NAME, Type.CAPTION)[not large :]]
        whole = (f for f in fonts if QFontMetrics(f).horizontalAdvance(place.name) < words.width())
        write(painter, words, place.name, ink, next(whole, fonts[-1]), _CENTRE)
        won, small = (
            translate("Podium", "%n win(s)", None, wins),
            Type.STRONG if large else Type.CAPTION,
        )
        write(painter, words.translated(0, line), won, ink, font_of(small), _CENTRE)
        first = wins == self.places[0].wins > 0
        side = px(_FACE if first else _FACE - 18) * scale
        face = QRectF(column.center().x() - side / 2, top - side - px(4), side, side)
        paint_face(painter, face, place.face, Mood.GLAD if first else Mood.CALM, colour)
        if place.crowned:
            crown = QRectF(0, 0, px(_CROWN) * scale, px(_CROWN) * scale)
            crown.moveCenter(QPointF(face.center().x(), face.top() - crown.height() * 0.44))
            paint_icon(painter, crown, "crown", GOLD, fill=GOLD)

    def _paint_floor(self, painter: QPainter, floor: QRectF, others: Sequence[Place]) -> None:
        theme = self._styling.theme
        ground = Slab(theme.card, theme.edge) if theme.high_contrast else Slab(NIGHT)
        paint_slab(painter, floor, ground._replace(corner=0))
        width, ink = (floor.width() - px(12)) / len(others), readable(WHITE, ground.fill)
        for number, place in enumerate(others):
            face = QRectF(px(6) + number * width, floor.top() + px(6), width, px(36))
            paint_face(painter, face, place.face, Mood.CALM, place.colour)
            name = QRectF(face.left() + 1, face.bottom(), width - 2, px(18))
            write(painter, name, place.name, ink, font_of(Type.CAPTION), _CENTRE)
