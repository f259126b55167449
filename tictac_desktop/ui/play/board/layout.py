"""Where each square and header lies."""

from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tictac_desktop.engine import Axis, Line, Move, Rules, Square
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid


class Layout(NamedTuple):
    """Row numbers stand to the left of the table's slab, and column letters below it."""

    rules: Rules
    grid: Grid
    header: float  # How far they reach from the slab.

    @classmethod
    def fit(cls, rules: Rules, size: QSizeF, table: Table, ratio: float = 1.0) -> Self:
        """The largest board that fits `size` on a screen of the pixel `ratio`."""
        width, height = size.width(), size.height()
        rough = min(width / (rules.columns + 0.5), height / (rules.rows + 0.5))
        least = min(rough * 1.3, 28 if rules.rows < 10 or rough < 30 else 36)  # For two digits.
        header = max(1, int(min(max(rough * 0.52, least), 60) * ratio)) / ratio
        room = QRectF(header, 0, width - header, height - header)
        block = ui_of(rules).board.block
        grid = Grid.fit(rules.columns, rules.rows, room, table.rim, ratio, block, table.headroom)
        # Where there is room, it is the slab that stands in the middle, whatever hangs beside it.
        shift = int(max(0, min(header / 2, grid.slab.left() - header)) * ratio) / ratio
        return cls(rules, grid._replace(left=grid.left - shift), header)

    def box(self, move: Move) -> QRectF:
        """The tile of a square, or the header of a line."""
        grid = self.grid
        if isinstance(move, Square):
            return grid.box(move)
        if move.axis is Axis.COLUMN:
            left = grid.box(Square(move.index, 0)).left()
            return QRectF(left, grid.slab.bottom(), grid.tile, self.header)
        top = grid.box(Square(0, move.index)).top()
        return QRectF(grid.slab.left() - self.header, top, self.header, grid.tile)

    def move_at(self, point: QPointF) -> Move | None:
        """What a click means. A gap belongs to its nearest tile, so no click falls between."""
        grid = self.grid
        across, up = point.x() - grid.left, grid.area.bottom() - point.y()
        column, row = grid.index_at(across), grid.index_at(up)
        move: Move
        if min(across, up) < -grid.rim - self.header:
            return None
        if across < -grid.rim:
            move = Line(Axis.ROW, row)
        elif up < -grid.rim or (grid.headroom and grid.slab.top() <= point.y() < grid.top):
            move = Line(Axis.COLUMN, column)
        else:
            move = Square(column, row)
        return move if self.rules.on_board(move) else None
