"""What Paper and Chalk share: a board and marks that are drawn by hand."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.tables.base import HANDS, Table
from tictac_desktop.ui.tables.drawn_rack import DrawnRack
from tictac_desktop.ui.tables.grid import Grid, grown
from tictac_desktop.ui.tables.shapes import faint
from tictac_desktop.ui.tables.strokes import frame, mark_strokes, path_of, placed, wobbly

_OPEN_UP_TO = 4  # Squares a side. A larger board has a line around it.
_LOOP_STEPS = 14  # From one mark to the next, and around each end.


class Drawn(Table):
    """A subclass gives the sheet, and its way to `draw` a line."""

    by_hand = True
    nib: float  # The width of a mark's line, as a share of its square.
    ruling: str  # The colour of the board's lines.
    circling: str  # And of the loop around a winning run.

    def paint_sheet(self, painter: QPainter, grid: Grid) -> None:
        raise NotImplementedError

    def rack(self) -> Table:
        return DrawnRack(self, self.paint_sheet, self.ruling)

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        self.paint_sheet(painter, grid)
        if grid.block:
            for block in grid.blocks.squares():
                self._rule(painter, grid.within(block), light=True)
            self._rule(painter, grid.blocks, light=False)
        else:
            self._rule(painter, grid, light=max(grid.columns, grid.rows) > _OPEN_UP_TO)
        self.paint_star_points(painter, grid, self.ruling)

    def _rule(self, painter: QPainter, grid: Grid, light: bool) -> None:
        """Many lines are `light`, so that the marks stand out among them."""
        area, chance = grown(grid.area, grid.gap / 2), Random(grid.columns)
        skip = int(max(grid.columns, grid.rows) <= _OPEN_UP_TO)
        xs = [area.left() + n * grid.pitch for n in range(skip, grid.columns + 1 - skip)]
        ys = [area.top() + n * grid.pitch for n in range(skip, grid.rows + 1 - skip)]
        lines = [QLineF(x, area.top(), x, area.bottom()) for x in xs]
        lines += [QLineF(area.left(), y, area.right(), y) for y in ys]
        width = max(0.5, min(grid.pitch * self.nib * 0.55, grid.gap * 0.8))
        ruling = mix(self.theme.card, self.ruling, 0.55) if light else self.ruling
        for line in lines:
            stroke = wobbly(line, grid.gap * 0.16, chance)
            self.draw(painter, path_of([stroke]), ruling, width)

    def paint_block(
        self, painter: QPainter, block: Grid, fill: str, edge: str = "", dashes: str = ""
    ) -> None:
        box = grown(block.area, block.tile * 0.14)
        self.paint_wash(painter, box, QColor(fill))
        self._rule(painter, block, light=True)
        if colour := dashes or edge:
            self.paint_ring(painter, box, colour, min(1, block.tile / 24 + 0.3), bool(dashes))

    def paint_cover(self, painter: QPainter, box: QRectF, fill: str) -> None:
        """The small marks are rubbed out, but not quite."""
        thick = 1 if fill == self.gold else 0.86
        self.paint_wash(painter, grown(box, box.width() * 0.05), faint(fill, thick))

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
        path = path_of(mark_strokes(mark, hand % HANDS), 0.12 + 0.88 * progress)
        path = placed(path, box, side * (1.0 if side > 48 else 1.15))
        self.draw(painter, path, colour, side * self.nib + min(2.4, side * 0.09))

    def paint_fading(
        self, painter: QPainter, box: QRectF, mark: int, colour: str, hand: int = 0
    ) -> None:
        """Rubbed out, but for a broken line."""
        side, strokes = box.width(), mark_strokes(mark, hand % HANDS)
        self.paint_piece(painter, box, mark, mix(self.theme.card, colour, 0.25), hand)
        bits = [each[at : at + 2] for each in strokes for at in range(0, len(each) - 1, 3)]
        path = placed(path_of(bits), box, side * (1.0 if side > 48 else 1.15))
        self.draw(painter, path, colour, max(1.0, side * self.nib * 0.4))

    def paint_wash(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        edge = [point for stroke in frame(box, 0) for point in stroke]
        painter.fillPath(path_of([edge]), colour)

    def paint_ring(
        self, painter: QPainter, box: QRectF, colour: str, weight: float = 1, dashed: bool = False
    ) -> None:
        strokes = frame(box, 0.035)
        if dashed:
            strokes = [stroke[at : at + 3] for stroke in strokes for at in (0, 5, 10)]
        self.draw(painter, path_of(strokes), colour, min(1.4 + box.width() * 0.02, 5) * weight)

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        strokes = [end for stroke in frame(box, 0.02) for end in (stroke[:4], stroke[-4:])]
        self.draw(painter, path_of(strokes), ink, min(2.2 + box.width() * 0.045, 9))

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        """A loop around the run, since a line through it would hide a stroke of each X.

        Along a diagonal it draws in between the marks, to pass those on either side.
        """
        through, side = QLineF(boxes[0].center(), boxes[-1].center()), boxes[0].width()
        turn = QTransform().translate(through.center().x(), through.center().y())
        waist, end = 0.6 if through.dx() and through.dy() else 0, through.length() / 2
        turns, steps = [pi * n / _LOOP_STEPS for n in range(_LOOP_STEPS)], len(boxes) - 1
        half = [QPointF(-end - sin(at) * side / 2, cos(at) * side / 2) for at in turns]
        half += [
            QPointF(end * (2 * (n + at / pi) / steps - 1), (waist * sin(at) ** 2 - 1) * side / 2)
            for n in range(steps)
            for at in turns
        ]
        overlap = [point + QPointF(-0.01, 0.005) * side * n for n, point in enumerate(half[:7])]
        loop = [*half, *(-point for point in half), *overlap]
        path = turn.rotate(-through.angle()).map(path_of([loop], progress))
        self.draw(painter, path, self.circling, side * self.nib * 0.6 + 1.2)
