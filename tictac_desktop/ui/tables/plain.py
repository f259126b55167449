"""The board of the high-contrast themes: lines and flat marks, with no texture and no dimming."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.marks import mark_path, round_pen
from tictac_desktop.ui.kit.theme import GOLD, Theme
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.rack import Rack
from tictac_desktop.ui.tables.shapes import fill_round, outline


class Plain(Table):
    rim = 0.016
    dimming = 0.0

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.gold = mix(theme.card, GOLD, 0.3 if theme.dark else 0.6)

    def rack(self) -> Table:
        return PlainRack(self)

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        fill_round(painter, grid.slab, grid.corner, self.theme.card)
        self.paint_tiles(painter, grid, self.theme.card)
        self.paint_star_points(painter, grid, self.theme.edge)

    def paint_block(
        self, painter: QPainter, block: Grid, fill: str, edge: str = "", dashes: str = ""
    ) -> None:
        if colour := dashes or edge:
            outline(painter, block.slab, block.corner, colour, block.rim * 0.8, bool(dashes))
        self.paint_tiles(painter, block, fill)

    def paint_cover(self, painter: QPainter, box: QRectF, fill: str) -> None:
        painter.fillRect(grown(box, 0.5), self.theme.card)
        super().paint_cover(painter, box, fill)

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        super().paint_square(painter, box, fill, edge)
        if not edge:
            # At full strength, since a thin line that falls between two pixels loses half of it.
            outline(painter, box, self.corner(box), self.theme.edge, 2 if box.width() > 60 else 1)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        side = box.width()
        path = mark_path(mark, grown(box, side * 0.04), 0.15 + 0.85 * progress)
        painter.strokePath(path, round_pen(colour, max(1.0, side * (0.13 if side > 60 else 0.16))))

    def paint_fading(
        self, painter: QPainter, box: QRectF, mark: int, colour: str, hand: int = 0
    ) -> None:
        pen = round_pen(colour, max(1.0, box.width() * 0.055))
        pen.setDashPattern([0.6, 2])
        painter.strokePath(mark_path(mark, grown(box, box.width() * 0.04)), pen)

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        for box in boxes[: round(len(boxes) * progress)]:
            self.paint_ring(painter, box, self.theme.text, 1.8)


class PlainRack(Rack):
    dimming, hole, ghost = 0.0, "", 0.0

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.stuff, self.gold, self.engraving = table.theme.card, table.gold, table.theme.text

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        body, width = self.body(grid._replace(rim=grid.rim - 1)), 2 if grid.tile > 30 else 1
        painter.fillPath(body, QColor(self.theme.card))
        painter.strokePath(body, round_pen(self.theme.edge, width))
        for hole in map(self.face, grid.boxes()):
            outline(painter, hole, hole.width(), self.theme.edge, width)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        fill_round(painter, box, box.width(), colour)
        self.table.paint_piece(painter, middle(box, 0.78), mark, self.theme.card)
