"""Draws why a game was won: the line that was given, and what tied up the other lines."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.engine import Axis
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.play.board.signs import button_of
from tictac_desktop.ui.tables.grid import grown
from tictac_desktop.ui.tables.shapes import faint, fill_round, outline


def given_line(picture: Picture, layout: Layout) -> Iterator[tuple[QRectF, tuple[object, ...]]]:
    """The box and the arguments of `paint_band`, if the reason has a band."""
    why, table = picture.why, picture.table
    if why and why.band:
        first, last = layout.box(min(why.band)), layout.box(max(why.band))
        ink = table.piece_ink(picture.winner_colour, picture.theme.card)
        yield first.united(last), (ink, table.corner(first))


def ties(picture: Picture, layout: Layout) -> Iterator[tuple[QRectF, tuple[object, ...]]]:
    """Those of `paint_tie`: one from the header of each barred line to the square that bars it."""
    why = picture.why
    barred = why.barred if why and not why.band else ()
    for line, square in barred:
        header, goal = button_of(layout.box(line)), picture.table.face(layout.box(square))
        reach = goal.width() * 0.32
        if line.axis is Axis.ROW:
            ends = QPointF(header.right(), goal.center().y()), goal.center() - QPointF(reach, 0)
        else:
            ends = goal.center() + QPointF(0, reach), QPointF(goal.center().x(), header.top())
        ink = picture.table.ink(picture.winner_colour, picture.theme.card)
        box = grown(QRectF(*ends), max(1.5, goal.width() * 0.03))
        yield box, (ink, picture.theme.card)


def paint_band(painter: QPainter, box: QRectF, ink: str, corner: float) -> None:
    width = max(2.0, min(box.width(), box.height()) * 0.045)
    fill_round(painter, box, corner, faint(ink, 0.16))
    outline(painter, box, corner, ink, width)


def paint_tie(painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
    """Dots with a halo, so that they show both on the squares and beside the table."""
    width, centre = min(box.width(), box.height()), box.center()
    half = QPointF(box.width() - width, box.height() - width) / 2
    line = QLineF(centre - half, centre + half)
    gaps = max(1, round(line.length() / (width * 2.4)))
    dots = [line.pointAt(step / gaps) for step in range(gaps + 1)]
    for colour, size in ((halo, width + 3), (ink, width)):
        painter.setPen(round_pen(colour, size))
        painter.drawPoints(dots)
