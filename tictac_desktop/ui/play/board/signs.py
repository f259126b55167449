"""What looks alike on every table: headers, the cursor, numbers and tags."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from tictac_desktop.ui.kit.colours import BLACK, WHITE, contrast, mix
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.play.board.looks import Header
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import grown, middle
from tictac_desktop.ui.tables.shapes import fill_disc, fill_round, outline


def ink_on(fill: str) -> str:
    """White or black, one of which always reads well."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, fill))


def write_in(
    painter: QPainter, box: QRectF, text: str, ink: str, size: float, slanted: bool = False
) -> None:
    """In the very middle of `box`, going by the height of capitals."""
    font = font_of(Type.TITLE, max(6, size))
    font.setItalic(slanted)
    metrics = QFontMetricsF(font)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    offset = QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2
    painter.drawText(box.center() + offset, text)


def tag_for(text: str, size: float) -> QRectF:
    """A pill that holds `text`, at the origin."""
    width = QFontMetricsF(font_of(Type.TITLE, max(6, size))).horizontalAdvance(text)
    return QRectF(0, 0, max(size * 1.3, width + size * 0.55), size * 1.3)


def paint_tag(painter: QPainter, tag: QRectF, text: str, fill: str, edge: str = "") -> None:
    if edge:
        fill_round(painter, grown(tag, max(1, tag.height() * 0.07)), tag.height(), edge)
    fill_round(painter, tag, tag.height(), fill)
    write_in(painter, tag, text, ink_on(fill), tag.height() / 1.3)


def button_of(box: QRectF) -> QRectF:
    """The round button of the header `box`."""
    side = min(box.width(), box.height())
    return middle(box, min(48, side * (0.8 if side > 30 else 0.92)) / side)


def paint_header(painter: QPainter, box: QRectF, label: str, look: Header) -> None:
    button = button_of(box)
    side = button.width()
    size = min(side * (0.62 if len(label) > 1 and look.fill else 0.74), 9.5 + side * 0.25)
    if look.lit:
        button = grown(button, side * 0.07)
    elif look.fill:
        lip = button.center() + QPointF(0, side * 0.07)
        fill_disc(painter, lip, side / 2, mix(look.fill, BLACK, 0.35))
    if look.fill:
        fill_round(painter, button, side, look.fill)
        outline(painter, button, side, look.edge, max(1, side * (0.07 if look.lit else 0.035)))
    write_in(painter, button, label, look.ink, size)


def paint_focus(painter: QPainter, box: QRectF, ink: str) -> None:
    """Along all the headers of one side."""
    fill_round(painter, box, min(box.width(), box.height()) / 2, ink)


def paint_number(painter: QPainter, box: QRectF, text: str, colour: str, table: Table) -> None:
    """On a stone, or else in the corner, where it leaves the mark's shape to be seen."""
    side = box.width()
    if table.stones:
        write_in(painter, box, text, ink_on(colour), side * (0.42 if len(text) > 2 else 0.52))
        return
    tag = tag_for(text, max(8, min(6 + side * 0.13, 22)))
    tag.moveBottomRight(box.bottomRight() - QPointF(1, 1) * (side * 0.06 - 2))
    paint_tag(painter, tag, text, table.ink(colour, table.theme.card, 4.5), table.theme.card)


def paint_hourglass(painter: QPainter, box: QRectF, colour: str, table: Table) -> None:
    """In the corner of a mark whose time is nearly up. Its disc keeps it clear of a note's ring."""
    side = max(10, box.width() * 0.18)
    place = QRectF(box.left() + side * 0.2, box.top() + side * 0.2, side, side)
    fill_round(painter, grown(place, side * 0.16), 2 * side, table.theme.card)

    def through(*points: tuple[float, float]) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon([place.topLeft() + QPointF(*point) * side for point in points])
        return path

    glass = ((0.24, 0.08), (0.76, 0.08), (0.72, 0.28), (0.28, 0.72), (0.24, 0.92), (0.76, 0.92))
    painter.fillPath(through((0.5, 0.64), (0.76, 0.92), (0.24, 0.92)), QColor(colour))
    table.draw(painter, through(*glass, (0.72, 0.72), (0.28, 0.28), glass[0]), colour, side * 0.1)


def paint_chip(
    painter: QPainter, box: QRectF, mark: int, ink: str, table: Table, edge: str
) -> None:
    """A small piece on a disc, which says whose a place is or was."""
    side = box.width()
    fill_round(painter, box, side, edge)
    fill_round(painter, grown(box, -side * 0.08), side, table.theme.card)
    table.paint_piece(painter, middle(box, 0.76), mark, ink)
