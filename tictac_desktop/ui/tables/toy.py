"""Thick tiles in a tray, with glossy pieces."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.theme import LIGHT, NIGHT, TRAY
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid
from tictac_desktop.ui.tables.shapes import fill_round

TILE = "#fff9ec"


class Toy(Table):
    theme = LIGHT._replace(card=TILE, window=TILE)

    def title(self) -> str:
        return translate("Tables", "Toy")

    def tint(self, colour: str, strength: float = 1.0) -> str:
        # A deep colour thinned with cream turns to mud, so its hue is taken at its brightest.
        deep = QColor(colour)
        bright = QColor.fromHsv(deep.hsvHue(), deep.hsvSaturation(), 255).name()
        return mix(TILE, bright, 0.24 * strength)

    def face(self, box: QRectF) -> QRectF:
        return box.adjusted(0, 0, 0, -min(round(box.width() * 0.045), 7))

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        fill_round(painter, grid.slab, grid.corner, TRAY)
        for box in grid.boxes():
            self.paint_square(painter, box, TILE)
        self.paint_star_points(painter, grid, mix(TILE, NIGHT, 0.3))

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        if self.face(box) != box:
            fill_round(painter, box, self.corner(box), mix(fill, NIGHT, 0.27))
        super().paint_square(painter, box, fill, edge)
