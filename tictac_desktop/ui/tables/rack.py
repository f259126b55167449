"""A table stood upright: a frame with holes, into which counters fall."""

from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath

from tictac_desktop.engine import Game
from tictac_desktop.ui.kit.colours import BLACK, WHITE, mix, readable
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.theme import DARK, DUSK, INK, Theme
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.pieces import paint_counter
from tictac_desktop.ui.tables.shapes import (
    brightest,
    chain,
    downwards,
    fill_disc,
    fill_round,
    outline,
)

BOUNCES = ((150, 0.3), (80, 0.07))  # Milliseconds, and the height in squares after a long fall.
_FIRST_SQUARE_MS = 120


def fall_ms(rows: int, row: int) -> int:
    """From the top of a rack of `rows` until a counter first strikes `row`."""
    return round(_FIRST_SQUARE_MS * sqrt(rows - row))


class Rack(Table):
    """Of yellow plastic. A table whose rack is of its own stuff has a subclass."""

    sound = "drop"
    rim, headroom = 0.05, 0.5
    counters = True
    gold = WHITE
    veil, dimming = "#1d1550", 0.42
    ghost = 0.12
    stuff, hole = "#ffcf4a", DUSK  # The frame, and what is seen through it.
    engraving = INK  # The colour of a line on the frame.

    def __init__(self, table: Table) -> None:
        self.table, own = table, table.theme
        dark = DARK._replace(card=self.hole, players=own.players, swatches=own.swatches)
        self.theme = dark if self.hole else own

    def colours(self, theme: Theme, game: Game | None = None) -> Theme:
        return self.theme._replace(players=self.table.colours(theme, game).players)

    def piece_ink(self, colour: str, fill: str, dimmed: bool = False) -> str:
        """A counter fills its hole, so it is seen against the frame."""
        return readable(colour, self.stuff, 3)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        return mix(self.theme.card, mix(brightest(colour), WHITE, 0.45), 0.36 * strength)

    def face(self, box: QRectF) -> QRectF:
        return middle(box, 0.88 if box.width() > 24 else 0.84)

    def corner(self, box: QRectF) -> float:
        return box.width()

    def frame(self, grid: Grid) -> QRectF:
        return grown(grid.area, grid.rim * 0.45)

    def foot(self, grid: Grid) -> QRectF:
        foot = grid.slab
        foot.setTop(grid.area.bottom() + grid.rim * 0.25)
        return foot

    def body(self, grid: Grid) -> QPainterPath:
        """The frame and its foot as one shape."""
        frame, foot, corner = QPainterPath(), QPainterPath(), grid.corner * 0.9
        frame.addRoundedRect(self.frame(grid).adjusted(0, 0, 0, grid.rim * 0.5), corner, corner)
        foot.addRoundedRect(self.foot(grid), grid.rim * 0.33, grid.rim * 0.33)
        return frame.united(foot)

    def finish(self, box: QRectF) -> QBrush:
        """What the frame is painted with."""
        return QBrush(downwards(box, mix(self.stuff, WHITE, 0.2), self.stuff))

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        foot, lip = self.foot(grid), grid.rim * 0.22
        shade, light = mix(self.stuff, "#7a3d00", 0.45), mix(self.stuff, WHITE, 0.55)
        painter.fillPath(self.body(grid), self.finish(grid.slab))
        fill_round(painter, foot, grid.rim * 0.33, shade)
        foot.setBottom(foot.bottom() - lip)
        fill_round(painter, foot, grid.rim * 0.33, mix(self.stuff, shade, 0.3))
        for hole in map(self.face, grid.boxes()):
            centre, radius = hole.center(), hole.width() / 2
            if radius > 8:  # The thickness of the frame.
                depth = QPointF(0, radius * 0.07)
                fill_disc(painter, centre + depth, radius * 1.03, light)
                fill_disc(painter, centre - depth, radius * 1.03, shade)
                fill_disc(painter, centre, radius, mix(self.hole, BLACK, 0.35))
                centre, radius = centre + depth, radius * 0.93
            fill_disc(painter, centre, radius, self.hole)

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        if fill == self.gold:  # Around the counter, which would hide it.
            fill_disc(painter, box.center(), box.width() * 0.52, fill)
        else:
            fill_disc(painter, box.center(), self.face(box).width() * 0.45, fill)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        paint_counter(painter, box, mark, colour)

    def paint_ring(
        self, painter: QPainter, box: QRectF, colour: str, weight: float = 1, dashed: bool = False
    ) -> None:
        """On a band of the hole's colour, or it would be lost between a counter and the frame."""
        width = max(1.5, box.width() * 0.045 * weight)
        ring = grown(self.face(box), width * 0.4)
        outline(painter, grown(ring, width * 0.4), box.width(), self.theme.card, width * 1.8)
        outline(painter, ring, box.width(), colour, width, dashed)

    def paint_last(self, painter: QPainter, box: QRectF, colour: str) -> None:
        width = max(1.5, box.width() * 0.04)
        outline(painter, grown(self.face(box), width * 1.6), box.width(), self.engraving, width)

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        around = grown(box, min(7, box.width() * 0.1))
        super().paint_cursor(painter, around, self.engraving, self.stuff)

    def paint_veil(self, painter: QPainter, grid: Grid, progress: float = 1.0) -> None:
        """Over the holes alone, as the frame would only turn muddy."""
        for hole in map(self.face, grid.boxes()):
            fill_disc(painter, hole.center(), hole.width() * 0.505, self.veil_at(progress))

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        links = chain(tuple(self.face(box).getRect() for box in boxes))
        painter.setOpacity(progress)
        painter.fillPath(links, QColor(self.gold))
        painter.strokePath(links, round_pen(self.engraving, max(1, boxes[0].width() * 0.025)))
        painter.setOpacity(1)
