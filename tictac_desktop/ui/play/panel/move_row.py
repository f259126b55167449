"""Draws one row of the move list."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.surfaces import paint_box
from tictac_desktop.ui.kit.theme import Theme

LINE_LEFT = 7.0  # Where the second move of a turn starts, in lines of text.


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
    unit, (mark, following) = px(16), row.marks
    left_aligned, right_aligned = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight

    def write(text: str, left: float, room: float, colour: str, align: Qt.AlignmentFlag) -> None:
        painter.setPen(QColor(colour))
        painter.drawText(
            QRectF(left * unit, 0, room * unit, height), align | Qt.AlignmentFlag.AlignVCenter, text
        )

    with QPainter(picture) as painter:
        if row.current:
            edge = theme.text if row.focused else mix(theme.window, theme.edge, 0.5)
            paint_box(painter, QRectF(0, 0, width, height), theme.window, edge)
        painter.setFont(font_of(Type.SMALL))
        write(str(row.number), 0, 1.7, theme.quiet, right_aligned)
        left = LINE_LEFT + 4.2 if len(row.moves) > 1 else LINE_LEFT - 1.3
        room = width / unit - left - 0.3
        signs = painter.fontMetrics().elidedText(
            row.signs, Qt.TextElideMode.ElideRight, px(16 * room)
        )
        write(signs, left, room, theme.quiet, left_aligned)
        colour = theme.players[mark] if row.moves[0][1] else theme.faded(theme.players[mark])
        paint_mark(painter, mark, QRectF(2.1 * unit, 0, 1.25 * unit, height), colour)
        inks = (theme.text, theme.players[following])
        for (text, on_board), left, ink in zip(row.moves, (3.7, LINE_LEFT), inks, strict=False):
            font = font_of(Type.TEXT)
            font.setItalic(not on_board)
            painter.setFont(font)
            write(text, left, 8, ink if on_board else theme.quiet, left_aligned)
    return picture
