"""The parts of a board whose squares lie in blocks: those in play, the next, and the closed."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.engine import Square
from tictac_desktop.ui.kit.motion import PLACE_MS
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.play.board.looks import Picture, block_fills
from tictac_desktop.ui.play.board.pieces import piece_at
from tictac_desktop.ui.play.board.signs import paint_chip
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, middle

CLOSE_MS = 360  # From when the small piece has landed, until the large one has.


def closed_block(picture: Picture, grid: Grid) -> Square | None:
    """The block that the last move closed."""
    last = picture.last_square
    block = grid.block_of(last) if last and grid.block else None
    return block if block in picture.scenery.closed else None


def block_parts(picture: Picture, grid: Grid) -> Iterator[Part]:
    if grid.block:
        yield from _open(picture, grid)
        yield from _closed(picture, grid)


def _open(picture: Picture, grid: Grid) -> Iterator[Part]:
    table, in_play, sent = picture.table, picture.scenery.in_play, picture.next_blocks
    rival = picture.rival
    colour, origin = picture.theme.players[rival], grid.within(Square(0, 0))._replace(left=0, top=0)
    for block, fill in block_fills(picture).items():
        box = grid.within(block).slab
        edge = table.glow(picture.next_colour) if block in in_play else ""
        dashes = table.glow(colour) if block in sent else ""
        yield Part(Layer.BLOCK, box, _paint_block, (table, origin, fill, edge, dashes))
        if block in sent:  # Their mark says who is sent there, since colour alone must not.
            badge = middle(box, 0.2)
            badge.moveCenter(box.topRight())
            badge.translate(-badge.width() * 0.1, badge.width() * 0.1)
            badge.moveTop(max(badge.top(), grid.slab.top()))
            badge.moveRight(min(badge.right(), grid.slab.right()))
            ink = table.piece_ink(colour, picture.theme.card)
            yield Part(Layer.NEXT, badge, paint_chip, (rival, ink, table, dashes))


def _closed(picture: Picture, grid: Grid) -> Iterator[Part]:
    table, fresh, blocks = picture.table, closed_block(picture, grid), grid.blocks
    covering, landing = (PLACE_MS, PLACE_MS + 160), (PLACE_MS + 100, PLACE_MS + CLOSE_MS)
    for block in picture.scenery.drawn:
        arrival = covering if block == fresh else None
        yield Part(Layer.COVER, blocks.box(block), table.paint_spent, (), arrival)
    for block, mark in picture.scenery.won:
        box, colour, new = blocks.box(block), picture.theme.players[mark], block == fresh
        fill = table.cover_fill(colour)
        yield Part(Layer.COVER, box, table.paint_cover, (fill,), covering if new else None)
        index = block.row * blocks.columns + block.column
        ink = table.piece_ink(colour, fill, picture.dimmed)
        piece = piece_at(table, blocks, index, mark, ink)._replace(layer=Layer.LARGE)
        yield piece._replace(arrival=landing, moves=True) if new else piece


def _paint_block(
    painter: QPainter, box: QRectF, table: Table, block: Grid, fill: str, edge: str, dashes: str
) -> None:
    """`block` lies at the origin, so that blocks which look alike share a pixmap."""
    here = block._replace(left=box.left() + block.rim, top=box.top() + block.rim)
    table.paint_block(painter, here, fill, edge, dashes)
