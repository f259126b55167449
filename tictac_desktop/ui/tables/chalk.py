"""Chalk on a slate in a wooden frame."""

from functools import cache, lru_cache
from random import Random

from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import BLACK, mix
from tictac_desktop.ui.kit.theme import DARK
from tictac_desktop.ui.tables.drawn import Drawn
from tictac_desktop.ui.tables.grid import Grid, grown
from tictac_desktop.ui.tables.shapes import downwards, faint, fill_round, outline
from tictac_desktop.ui.tables.strokes import hand_pen

SLATE, CHALK, FRAME = "#2b4a41", "#eef2ec", "#a06c38"
_BRIGHT = 6.0  # The contrast of a mark, of which the grain takes some away.
_GRAIN = 96  # Pixels, after which it repeats.


class Chalk(Drawn):
    theme = DARK._replace(card=SLATE, window=SLATE, quiet="#c5d6cf", accent="#ffe08a")
    sound = "chalk"
    rim = 0.065
    gold = "#f7dc7a"
    veil, dimming = "#0c1714", 0.3
    nib, ruling, circling = 0.08, "#d5dfda", "#ffab2e"

    def title(self) -> str:
        return translate("Tables", "Chalk")

    def piece_ink(self, colour: str, fill: str, dimmed: bool = False) -> str:
        if fill == self.gold:  # Pale chalk that is only darkened turns grey.
            pale = QColor(colour)
            colour = QColor.fromHsv(pale.hsvHue(), min(255, pale.hsvSaturation() * 2), 190).name()
        else:  # Or green would be lost on the slate.
            colour = self.ink(colour, SLATE, _BRIGHT)
        return super().piece_ink(colour, fill, dimmed)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        return mix(SLATE, mix(colour, CHALK, 0.25), 0.2 * strength)

    def paint_sheet(self, painter: QPainter, grid: Grid) -> None:
        slab, frame = grid.slab, grid.rim * 0.42
        fill_round(painter, slab, grid.corner, mix(FRAME, BLACK, 0.35))
        top = slab.adjusted(0, 0, 0, -frame * 0.25)
        fill_round(painter, top, grid.corner, downwards(top, "#b98449", FRAME))
        slate, corner = grown(slab, -frame), max(1, grid.corner - frame)
        fill_round(painter, slate, corner, downwards(slate, SLATE, mix(SLATE, BLACK, 0.22)))
        outline(painter, slate, corner, mix(SLATE, BLACK, 0.45), frame * 0.16)

    def draw(self, painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
        # A thin line would be lost in the grain, and Qt writes no texture to an SVG file.
        engine = painter.paintEngine()
        if width < 1.5 or engine.type() == engine.Type.SVG:
            painter.strokePath(path, hand_pen(colour, width))
            return
        speck = 1 / painter.deviceTransform().m11()  # One pixel of the screen, however dense.
        for share, cover in ((1.0 + 1.5 / width, 0.42), (0.85, 0.97)):
            pen = hand_pen(colour, width * share)
            pen.setBrush(_dust(colour, cover, speck))
            painter.strokePath(path, pen)


@lru_cache(maxsize=16)
def _dust(colour: str, cover: float, speck: float) -> QBrush:
    """Specks of `colour` that hide about `cover` of what is under them."""
    image = QImage(_noise(), _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Indexed8)
    opacities = (min(1.0, max(0.0, (cover - level / 16) * 3 + 0.4)) for level in range(16))
    image.setColorTable([faint(colour, opacity).rgba() for opacity in opacities])
    brush = QBrush(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    brush.setTransform(QTransform.fromScale(speck, speck))
    return brush


@cache
def _noise() -> bytes:
    """Sixteen levels."""
    return Random(1).randbytes(_GRAIN * _GRAIN).translate(bytes(range(16)) * 16)
