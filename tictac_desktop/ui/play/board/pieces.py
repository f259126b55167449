"""The parts for the marks: those that lie still, arrive, fade or leave, and their numbers."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.engine import Square
from tictac_desktop.ui.kit.motion import PLACE_MS
from tictac_desktop.ui.play.board import signs
from tictac_desktop.ui.play.board.falling import falling
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.tables.base import HANDS, Table
from tictac_desktop.ui.tables.grid import Grid, middle
from tictac_desktop.ui.tables.rack import Rack

LEAVE_MS = 380


@lru_cache(maxsize=1024)  # Each movement of the pointer asks again for every piece.
def piece_at(table: Table, grid: Grid, index: int, mark: int, ink: str) -> Part:
    """`index` is as in `Position.cells`."""
    row, column = divmod(index, grid.columns)
    hand = (column + 2 * row) % HANDS if table.by_hand else 0
    face = table.face(grid.box(Square(column, row)))
    return Part(Layer.PIECE, face, table.paint_piece, (mark, ink, hand))


def piece_parts(picture: Picture, grid: Grid, fills: dict[Square, str]) -> list[Part]:
    position, table, theme = picture.position, picture.table, picture.theme
    rules, scenery = position.rules, picture.scenery
    inks = [table.piece_ink(colour, theme.card, picture.dimmed) for colour in theme.players]
    lit = {} if picture.runs else {rules.index(square): fill for square, fill in fills.items()}
    pieces = {}
    for index, cell in enumerate(position.cells):
        if cell:
            mark = cell - 1
            ink = table.piece_ink(theme.players[mark], lit[index]) if index in lit else inks[mark]
            pieces[index] = piece_at(table, grid, index, mark, ink)
    if (bold := picture.bold_square) and (index := rules.index(bold)) in pieces:
        pieces[index] = piece_at(table, grid, index, position.cells[index] - 1, theme.card)
    glasses = []
    for square in scenery.old:
        piece = pieces[index := rules.index(square)]
        mark = position.cells[index] - 1
        glasses.append(Part(Layer.OLD, piece.box, signs.paint_hourglass, (inks[mark], table)))
        if square in scenery.fading:
            pieces[index] = piece._replace(paint=table.paint_fading)
        else:
            pieces[index] = piece_at(table, grid, index, mark, theme.faded(inks[mark]))
    if isinstance(last := position.last_move, Square) and (index := rules.index(last)) in pieces:
        if isinstance(table, Rack):
            pieces[index] = falling(pieces[index], table, grid, last)
        else:
            pieces[index] = pieces[index]._replace(arrival=(0, PLACE_MS), moves=True)
    return [*pieces.values(), *glasses, *_leaving(picture, grid), *_numbers(picture, pieces)]


def _leaving(picture: Picture, grid: Grid) -> Iterator[Part]:
    """The marks that the last move took off the board."""
    position, table = picture.position, picture.table
    before = position.previous
    if before is None or position.marks - before.marks == position.placed - before.placed:
        return
    for index, (old, new) in enumerate(zip(before.cells, position.cells, strict=True)):
        if old and not new:
            ink = table.piece_ink(picture.theme.players[old - 1], picture.theme.card)
            piece = piece_at(table, grid, index, old - 1, ink)
            arguments = (*piece.arguments, table)
            # It starts early, so as to be there in the first frame.
            yield Part(Layer.LEAVING, piece.box, _paint_leaving, arguments, (-1, LEAVE_MS), True)


def _numbers(picture: Picture, pieces: dict[int, Part]) -> Iterator[Part]:
    if not (picture.move_numbers or (picture.board.ages and picture.solver is not None)):
        return
    position, covered = picture.position, picture.covered
    placed = (move for move in position.moves if isinstance(move, Square))
    latest = {square: number for number, square in enumerate(placed, 1)}
    for square, number in latest.items():
        if (piece := pieces.get(position.rules.index(square))) and square not in covered:
            arguments = (str(number), piece.arguments[1], picture.table)
            yield Part(Layer.NUMBER, piece.box, signs.paint_number, arguments)


def _paint_leaving(
    painter: QPainter,
    box: QRectF,
    mark: int,
    ink: str,
    hand: int,
    table: Table,
    progress: float = 1.0,
) -> None:
    """It swells a little, turns, and shrinks to nothing."""
    if progress < 1:
        painter.save()
        painter.setOpacity(min(1, 3 * (1 - progress)))
        painter.translate(box.center())
        painter.rotate(70 * progress**2)
        size = 1 + 0.8 * progress - 1.8 * progress**2
        painter.scale(size, size)
        table.paint_fading(painter, middle(box).translated(-box.center()), mark, ink, hand)
        painter.restore()
