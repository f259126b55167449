"""Thick tiles in a tray, with glossy pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.theme import LIGHT, NIGHT, TRAY
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid
from tictac_desktop.ui.tables.shapes import brightest, fill_round, fill_rounds

TILE = "#fff9ec"


class Toy(Table):
    theme = LIGHT._replace(card=TILE, window=TILE)
    resting = "#cfc9e2"

    def title(self) -> str:
        return translate("Tables", "Toy")

    def tint(self, colour: str, strength: float = 1.0) -> str:
        # A deep colour thinned with cream turns to mud, so its hue is taken at its brightest.
        return mix(TILE, brightest(colour), 0.24 * strength)

    def glow(self, colour: str) -> str:
        return self.ink(mix(brightest(colour), TILE, 0.2), TRAY)

    def face(self, box: QRectF) -> QRectF:
        return box.adjusted(0, 0, 0, -min(round(box.width() * 0.045), 7))

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        fill_round(painter, grid.slab, grid.corner, TRAY)
        self.paint_tiles(painter, grid, TILE)
        self.paint_star_points(painter, grid, mix(TILE, NIGHT, 0.3))

    def paint_tiles(self, painter: QPainter, grid: Grid, fill: str) -> None:
        boxes = grid.boxes()
        corner = self.corner(boxes[0])
        if self.face(boxes[0]) != boxes[0]:
            fill_rounds(painter, boxes, corner, _lip(fill))
            boxes = [self.face(box) for box in boxes]
        fill_rounds(painter, boxes, corner, fill)

    def paint_cover(self, painter: QPainter, box: QRectF, fill: str) -> None:
        painter.fillRect(box, TRAY)  # Or the corners of the small tiles would show.
        super().paint_cover(painter, box, fill)

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        if self.face(box) != box:
            fill_round(painter, box, self.corner(box), _lip(fill))
        super().paint_square(painter, box, fill, edge)


def _lip(fill: str) -> str:
    return mix(fill, NIGHT, 0.27)
