"""The animals that stand for people, and the robots that stand for the computer's levels."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from tictac_desktop.assets import resource
from tictac_desktop.engine import Player
from tictac_desktop.engine.players import faces_at
from tictac_desktop.ui.kit.colours import WHITE, mix, readable
from tictac_desktop.ui.kit.icons import rendered
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab

ROBOTS = ("pip", "dot", "bolt", "zig", "vega", "sage")  # By level. An outside engine has the last.
COACH = ROBOTS[-1]
_ON_DISC = 0.09  # The margin that keeps ears and aerials on the disc.


class Mood(StrEnum):
    """Each is an element of a face's file."""

    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    SAD = auto()


def faces_of(players: Sequence[Player]) -> list[str]:
    """A face for each of the players at one table."""
    return [
        animal if player.is_person else ROBOTS[(player.level or len(ROBOTS)) - 1]
        for player, animal in zip(players, faces_at(players), strict=True)
    ]


def disc_colour(colour: str) -> str:
    """Pale enough for a dark face, and deep enough for a white one."""
    return mix(WHITE, readable(colour, WHITE), 0.5)


def paint_face(
    painter: QPainter, box: QRectF, face: str, mood: Mood = Mood.CALM, colour: str = ""
) -> None:
    """Draw a face in `box`. A `colour` gives it a pale disc, which it needs on a dark ground."""
    side = min(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    if colour:
        paint_slab(painter, square, Slab(disc_colour(colour), corner=side))
        square.adjust(*(side * _ON_DISC * sign for sign in (1, 1, -1, -1)))
    pixmap = face_pixmap(face, mood, round(square.width()), painter.device().devicePixelRatioF())
    painter.drawPixmap(square.topLeft().toPoint(), pixmap)


@lru_cache(maxsize=96)
def face_pixmap(face: str, mood: Mood, side: int, ratio: float) -> QPixmap:
    return rendered(_art(face), side, ratio, mood.value)


@cache
def _art(face: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource("faces", f"{face}.svg")))


@safe_overrides
class Avatar(QWidget):
    """A face as a widget. It is decoration: a name always stands beside it."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.face, self.mood, self.colour = "", Mood.CALM, ""
        self.setFixedSize(QSize(side, side))

    def show_face(self, face: str, mood: Mood = Mood.CALM, colour: str = "") -> None:
        if (face, mood, colour) != (self.face, self.mood, self.colour):
            self.face, self.mood, self.colour = face, mood, colour
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            with QPainter(self) as painter:
                paint_face(painter, QRectF(self.rect()), self.face, self.mood, self.colour)
