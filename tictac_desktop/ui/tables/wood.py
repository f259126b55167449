"""A wooden board: with inlaid squares and painted pieces, or with lines and stones."""

from random import Random

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen

from tictac_desktop.engine import Game
from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import BLACK, MARK_CONTRAST, TEXT_CONTRAST, WHITE, mix
from tictac_desktop.ui.kit.theme import LIGHT, Theme
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.pieces import paint_stone
from tictac_desktop.ui.tables.rack import Rack
from tictac_desktop.ui.tables.shapes import (
    brightest,
    chain,
    downwards,
    faint,
    fill_disc,
    fill_round,
    fill_rounds,
    outline,
)

KAYA, MAPLE, WALNUT, LINES = "#e5bb76", "#f6e0b5", "#a9713a", "#4d3413"
LAST, CURSOR = "#b3160e", "#1238c9"


class Wood(Table):
    theme = LIGHT._replace(card=MAPLE, window=MAPLE)
    sound = "knock"
    rim = 0.042
    gold = "#ffd84f"
    veil, dimming = "#2a1708", 0.26
    resting = "#d9bb92"

    def title(self) -> str:
        return translate("Tables", "Wood")

    def for_five(self) -> Table:
        return _STONES

    def rack(self) -> Table:
        return WoodenRack(self)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        # Blue that is thinned with maple turns grey, so it is a pale paint that covers more.
        return mix(MAPLE, mix(brightest(colour), WHITE, 0.6), 0.7 * strength)

    def glow(self, colour: str) -> str:
        return self.ink(colour, MAPLE, TEXT_CONTRAST)

    def corner(self, box: QRectF) -> float:
        return min(box.width() * 0.09, 14)

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        _paint_plank(painter, grid, WALNUT)
        self.paint_tiles(painter, grid, MAPLE)
        self.paint_star_points(painter, grid, WALNUT)

    def paint_tiles(self, painter: QPainter, grid: Grid, fill: str) -> None:
        self._inlay(painter, grid.boxes(), _grain(grid.slab, fill, 0.09))

    def paint_cover(self, painter: QPainter, box: QRectF, fill: str) -> None:
        painter.fillRect(box, mix(WALNUT, WHITE, 0.06))  # Or the small squares' corners would show.
        self._inlay(painter, [box], _grain(box, fill, 0.09))

    def _inlay(self, painter: QPainter, boxes: list[QRectF], grain: QLinearGradient) -> None:
        depth, corner = min(4, boxes[0].width() * 0.035), self.corner(boxes[0])
        fill_rounds(painter, boxes, corner, mix(WALNUT, BLACK, 0.4))
        fill_rounds(painter, [box.adjusted(0, depth, 0, 0) for box in boxes], corner, grain)


class WoodenRack(Rack):
    stuff, hole = "#edc688", "#452a12"
    gold, veil, engraving = Wood.gold, Wood.veil, LINES

    def finish(self, box: QRectF) -> QBrush:
        return QBrush(_grain(box, self.stuff, 0.2))


class Stones(Wood):
    """Each stone lies on a crossing, which is the middle of its square."""

    stones = ("#26262b", "#f4f1e8")
    theme = LIGHT._replace(card=KAYA, window=KAYA, players=stones)
    sound = "stone"
    rim = 0.022
    gold = "#ffe45c"
    dimming = 0.0  # A veil would turn white stones grey.

    def colours(self, theme: Theme, game: Game | None = None) -> Theme:
        return self.theme

    def ink(self, colour: str, fill: str, ratio: float = MARK_CONTRAST) -> str:
        return super().ink(LINES if colour in self.stones else colour, fill, ratio)

    def piece_ink(self, colour: str, fill: str, dimmed: bool = False) -> str:
        return colour  # It is the rim of a white stone that stands out.

    def corner(self, box: QRectF) -> float:
        return box.width()

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        _paint_plank(painter, grid, KAYA)
        width = max(1, round(grid.pitch / 36 / grid.pixel)) * grid.pixel
        # Lines keep to whole pixels, even if that is half a pixel off the middle of a stone.
        inset = round((grid.tile - width) / 2 / grid.pixel) * grid.pixel + width / 2
        left, top = grid.left + inset, grid.top + inset
        xs = [left + column * grid.pitch for column in range(grid.columns)]
        ys = [top + row * grid.pitch for row in range(grid.rows)]
        pen = QPen(faint(LINES, min(1.0, grid.pitch / 14)), width)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.setPen(pen)
        painter.drawLines([QLineF(x, top, x, ys[-1]) for x in xs])
        painter.drawLines([QLineF(left, y, xs[-1], y) for y in ys])
        self.paint_star_points(painter, grid, LINES)

    def paint_wash(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        fill_round(painter, grown(box, -box.width() * 0.08), box.width() * 0.2, colour)  # No stone.

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        if fill == self.gold:  # Any other light would only hide the lines.
            fill_disc(painter, box.center(), box.width() * 0.55, fill)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        paint_stone(painter, box, colour, LINES if mark else colour, progress)

    def paint_last(self, painter: QPainter, box: QRectF, colour: str) -> None:
        spot = middle(box, 0.42)
        fill_round(painter, spot, spot.width(), WHITE)
        fill_disc(painter, spot.center(), spot.width() * 0.38, LAST)
        outline(painter, grown(box, 2.5), box.width(), LAST, 3)

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        super().paint_cursor(painter, box, CURSOR, WHITE)  # Brown would be lost among the lines.

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        """It narrows between the stones, to pass those on either side of a diagonal."""
        links = chain(tuple(box.getRect() for box in boxes), rim=0.09, bar=0.34)
        painter.setOpacity(progress)
        painter.fillPath(links, QColor(self.gold))
        painter.strokePath(links, QPen(QColor(LINES), 1))
        painter.setOpacity(1)


def _paint_plank(painter: QPainter, grid: Grid, colour: str) -> None:
    slab = grid.slab
    top = slab.adjusted(0, 0, 0, -min(7, grid.rim * 0.4))
    fill_round(painter, slab, grid.corner, mix(colour, "#3a1d05", 0.5))
    fill_round(painter, top, grid.corner, _grain(slab, colour, 0.16))
    sheen = downwards(top, WHITE, WHITE)
    sheen.setStops([(0, faint(WHITE, 0.16)), (1, faint(WHITE, 0))])
    fill_round(painter, top, grid.corner, sheen)


def _grain(box: QRectF, colour: str, depth: float) -> QLinearGradient:
    """Streaks that run down `box`, not quite straight."""
    chance, count = Random(2), max(8, min(220, round(box.width() / 3)))
    grain = QLinearGradient(box.left(), box.top(), box.right(), box.top() + box.width() * 0.012)
    shades = [QColor(mix(colour, "#8a4f16", depth * step / 8)) for step in range(9)]
    grain.setStops([(n / count, shades[int(9 * chance.random() ** 3)]) for n in range(count + 1)])
    return grain


_STONES = Stones()
