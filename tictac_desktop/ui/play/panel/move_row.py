"""Draws one row of the move list."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.tables.pictures import paint_piece

_PIECE_LEFT, _SQUARE_LEFT, LINE_LEFT = 34, 62, 112  # The last is for the second move of a turn.


class Row(NamedTuple):
    number: int
    marks: tuple[int, int]  # Of the row's player, and of the next.
    moves: tuple[tuple[str, bool], ...]  # The placement and any line, and if each is on the board.
    signs: str
    current: bool
    focused: bool


def row_picture(row: Row, theme: Theme, width: int, height: int, ratio: float) -> QPixmap:
    picture = QPixmap(QSize(width, height) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(QColor(theme.card))
    mark, following = row.marks
    fill = theme.tint(theme.accent) if row.current else theme.card
    quiet, small = readable(theme.quiet, fill), font_of(Type.SMALL)

    def box(left: int, right: int | None = None) -> QRectF:
        return QRectF(px(left), 0, (px(right) if right else width - px(6)) - px(left), height)

    with QPainter(picture) as painter:
        if row.current:
            edge = theme.text if row.focused else theme.accent if theme.high_contrast else ""
            paint_slab(painter, QRectF(0, 0, width, height), Slab(fill, edge, corner=10))
        write(painter, box(0, 28), str(row.number), quiet, small, Qt.AlignmentFlag.AlignRight)
        write(painter, box(LINE_LEFT + (84 if len(row.moves) > 1 else -8)), row.signs, quiet, small)
        colour = theme.players[mark] if row.moves[0][1] else theme.faded(theme.players[mark])
        paint_piece(painter, box(_PIECE_LEFT, _SQUARE_LEFT - 8), mark, colour)
        places = ((_SQUARE_LEFT, theme.text), (LINE_LEFT, readable(theme.players[following], fill)))
        for (text, on_board), (left, ink) in zip(row.moves, places, strict=False):
            font = font_of(Type.STRONG if on_board else Type.TEXT)
            font.setItalic(not on_board)
            write(painter, box(left), text, ink if on_board else quiet, font)
    return picture
