"""The parts of a board that stands: the piece that waits over a column, and the one that falls."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tictac_desktop.engine import Square
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.tables.grid import Grid
from tictac_desktop.ui.tables.rack import BOUNCES, Rack, fall_ms

_BOUNCING_MS = sum(duration for duration, _ in BOUNCES)
_SUNK = 0.22  # How much of a waiting piece is behind the frame already.


def falling(piece: Part, rack: Rack, grid: Grid, square: Square) -> Part:
    """`piece`, as it comes down from the top to `square`."""
    arrival = 0, fall_ms(grid.rows, square.row) + _BOUNCING_MS
    way = piece.box.united(_start(rack, grid, square.column))
    arguments = (*piece.arguments, rack, grid, square)
    return Part(piece.layer, piece.box, _paint_falling, arguments, arrival, moves=True, way=way)


def waiting(picture: Picture, rack: Rack, grid: Grid) -> Iterator[Part]:
    if aim := picture.aim:
        ink = rack.piece_ink(picture.next_colour, picture.theme.card)
        piece = picture.position.to_place, ink, rack
        # Not until the last piece has fallen clear, or it would seem to have changed colour.
        yield Part(Layer.WAITING, _start(rack, grid, aim.column), _paint_waiting, piece, (200, 320))
        ring = rack.ink(picture.next_colour, rack.tint(picture.next_colour)), 1.1, True
        yield Part(Layer.WAITING, grid.box(aim), rack.paint_ring, ring, (200, 320))


def _start(rack: Rack, grid: Grid, column: int) -> QRectF:
    box = rack.face(grid.box(Square(column, 0)))
    box.moveBottom(rack.frame(grid).top() + box.height() * _SUNK)
    return box


def _paint_waiting(painter: QPainter, box: QRectF, mark: int, ink: str, rack: Rack) -> None:
    painter.save()
    painter.setClipRect(box.adjusted(-4, -4, 4, -box.height() * _SUNK))
    rack.paint_piece(painter, box, mark, ink)
    painter.restore()


def _paint_falling(
    painter: QPainter,
    box: QRectF,
    mark: int,
    ink: str,
    hand: int,
    rack: Rack,
    grid: Grid,
    square: Square,
    progress: float = 1.0,
) -> None:
    """It is behind the frame, and so is seen only above that and through the holes."""
    painter.save()
    if progress < 1:
        start, seen = _start(rack, grid, square.column), QPainterPath()
        seen.addRect(start.adjusted(-4, -4, 4, -start.height() * _SUNK))
        for row in range(square.row, grid.rows):
            seen.addEllipse(rack.face(grid.box(Square(square.column, row))))
        painter.setClipPath(seen)
        fall = fall_ms(grid.rows, square.row)
        drop = (box.top() - start.top()) / grid.pitch
        box = box.translated(0, -grid.pitch * _height(progress * (fall + _BOUNCING_MS), fall, drop))
    rack.paint_piece(painter, box, mark, ink, hand)
    painter.restore()


def _height(elapsed: float, fall: float, drop: float) -> float:
    """In squares, of a piece that takes `fall` milliseconds to come down `drop` of them."""
    if elapsed < fall:
        return drop * (1 - (elapsed / fall) ** 2)
    elapsed -= fall
    for duration, height in BOUNCES:
        if (share := elapsed / duration) < 1:
            return height * min(1, drop / 3) * 4 * share * (1 - share)
        elapsed -= duration
    return 0
