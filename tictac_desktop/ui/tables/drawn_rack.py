"""A rack that is drawn by hand, with counters that are coloured in."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.tables.base import HANDS, Table
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.rack import Rack
from tictac_desktop.ui.tables.strokes import frame, hoop, mark_strokes, path_of, placed, shading


class DrawnRack(Rack):
    by_hand = True
    rim, headroom = 0.075, 0.5
    hole, ghost = "", 0.1

    def __init__(self, table: Table, sheet: Callable[[QPainter, Grid], None], ruling: str) -> None:
        super().__init__(table)
        self._sheet, self._ruling = sheet, ruling
        self.gold, self.veil, self.dimming = table.gold, table.veil, table.dimming

    def piece_ink(self, colour: str, fill: str, dimmed: bool = False) -> str:
        return self.table.piece_ink(colour, self.theme.card, dimmed)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        return self.table.tint(colour, strength)

    def frame(self, grid: Grid) -> QRectF:
        return grown(grid.area, grid.rim * 0.2)

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        self._sheet(painter, grid)
        width, light = max(0.6, grid.tile * 0.028), mix(self.theme.card, self._ruling, 0.6)
        sides = frame(grown(self.frame(grid), grid.tile * 0.04), 0.02, grid.tile)
        self.table.draw(painter, path_of(sides), self._ruling, width * 1.8)
        for number, hole in enumerate(map(self.face, grid.boxes())):
            self.table.draw(painter, placed(hoop(number % HANDS), hole, hole.width()), light, width)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        side, hand, draw = box.width(), hand % HANDS, self.table.draw
        draw(painter, placed(shading(hand), box, side), colour, side * 0.15)
        draw(painter, placed(hoop(hand), box, side * 0.93), colour, side * 0.09)
        stamp = placed(path_of(mark_strokes(mark, hand)), box, side * (0.84 if mark == 1 else 0.76))
        self.draw(painter, stamp, self.theme.card, max(1.0, side * 0.1))

    def paint_last(self, painter: QPainter, box: QRectF, colour: str) -> None:
        ring = placed(hoop(2), box, box.width() * 1.02)
        self.table.draw(painter, ring, self._ruling, max(1.2, box.width() * 0.035))

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        self.table.paint_cursor(painter, middle(box, 1.2), ink, halo)

    def paint_veil(self, painter: QPainter, grid: Grid, progress: float = 1.0) -> None:
        self.table.paint_veil(painter, grid, progress)

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        self.table.paint_run(painter, tuple(middle(box, 1.1) for box in boxes), progress)
