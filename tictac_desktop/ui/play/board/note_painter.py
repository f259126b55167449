"""Paints a note of the coach over a square or header. Each kind has a shape of its own."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from tictac_desktop.ui.kit.colours import TEXT_CONTRAST, mix, readable
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.stars import paint_star
from tictac_desktop.ui.kit.theme import GOLD, INK, Theme
from tictac_desktop.ui.play.board.notes import Note
from tictac_desktop.ui.play.board.signs import button_of, ink_on, paint_tag, tag_for, write_in
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import grown, middle
from tictac_desktop.ui.tables.shapes import faint, fill_disc, fill_round, outline

_SMALL = 60  # The side of a square in which details blur.


def paint_note(
    painter: QPainter, box: QRectF, note: Note, table: Table, theme: Theme, fill: str
) -> None:
    """`fill` is the colour of the square, and empty for a header."""
    _NotePainter(painter, box, note, table, theme, fill).paint()


class _NotePainter:
    def __init__(
        self, painter: QPainter, box: QRectF, note: Note, table: Table, theme: Theme, fill: str
    ) -> None:
        self._painter, self._note, self._table, self._theme = painter, note, table, theme
        self._square, self._fill, self._header = box, fill, not fill
        self._box = button_of(box) if self._header else table.face(box)
        self._side = self._box.width()

    def paint(self) -> None:
        note, theme = self._note, self._theme
        if note.target:
            self._table.paint_wash(self._painter, self._square, faint(GOLD, 0.75))
            self._ring(theme.accent)
        elif note.pointed:
            self._ring(theme.accent, dashed=True)
        if note.steps:
            self._steps()
        else:
            if note.forbidden:
                self._no_entry()
            if note.threats:
                self._threats()
            if note.value:
                self._value()
        if note.label or note.branch:
            self._label()
        if note.right is not None:
            self._ring(theme.good if note.right else theme.bad)
        if note.warning or note.safe or note.right is not None:
            self._badge()
        if note.starred:
            self._ring(GOLD)
            if self._table.counters:  # Gold would be lost on the frame.
                fill_round(self._painter, grown(self._corner(), 5), self._side, theme.card)
            paint_star(self._painter, grown(self._corner(), 3), theme)

    def _ring(self, colour: str, dashed: bool = False) -> None:
        if self._header:  # Off the table, where its colours would not show.
            ink = self._theme.text if self._theme.high_contrast else GOLD
            width = max(1.5, self._side * 0.07)
            outline(self._painter, grown(self._box, width * 1.7), self._side, ink, width, dashed)
        else:
            ink = self._table.ink(colour, self._fill)
            self._table.paint_ring(self._painter, self._square, ink, 1.2, dashed)

    def _no_entry(self) -> None:
        """The road sign, which looks like none of the marks."""
        side, red = self._side * 0.56, self._table.ink(self._theme.bad, self._fill)
        bar = QRectF(0, 0, side * 0.66, max(1.5, side * 0.18))
        bar.moveCenter(self._box.center())
        fill_disc(self._painter, bar.center(), side / 2, red)
        fill_round(self._painter, bar, side * 0.05, ink_on(red))

    def _bold(self, text: str, colour: str) -> None:
        """One sign on a tinted square, which is all that a small square has room for."""
        table = self._table
        share = 0.88 if table.stones else 0.28
        table.paint_wash(self._painter, self._square, faint(colour, share))
        tint = mix(self._fill, colour, share)
        ink = ink_on(tint) if table.stones else readable(colour, tint)
        write_in(self._painter, self._box, text, ink, self._side * (0.58 if text[1:] else 0.78))

    def _hollow(self, text: str, stone: str) -> None:
        """A ring, through which the board shows, and so no piece that has been played."""
        painter, ring, side = self._painter, grown(self._box, -self._side * 0.04), self._side
        ink = self._table.ink(stone, self._fill, TEXT_CONTRAST)
        fill_round(painter, ring, side, self._fill)
        outline(painter, ring, side, ink, side * 0.07 + 2)
        outline(painter, grown(ring, -1), side, stone, side * 0.07)
        write_in(painter, ring, text, ink, side * (0.42 if text[1:] else 0.56))

    def _threats(self) -> None:
        """An exclamation mark in a broken ring, with a small piece for whoever would finish."""
        painter, table, threats = self._painter, self._table, self._note.threats
        colours = [self._theme.players[mark] for mark in threats]
        if self._side <= _SMALL:
            shared = table.ink(self._theme.bad, self._fill, TEXT_CONTRAST)
            self._bold("!", shared if colours[1:] else colours[0])
            return
        ink = table.ink(self._theme.text if colours[1:] else colours[0], self._fill, TEXT_CONTRAST)
        ring = middle(self._box, 0.84 if table.counters else 0.58)
        side = ring.width()
        fill_round(painter, ring, side, self._fill)
        outline(painter, ring, side, ink, max(1.2, side * 0.055), dashed=True)
        write_in(painter, ring, "!", ink, side * 0.6)
        for number, (mark, colour) in enumerate(zip(threats, colours, strict=True)):
            small = middle(ring, 0.44 if table.counters else 0.5)
            small.translate(side * (0.4 - 0.8 * (number % 2)), side * (number // 2 * 0.8 - 0.4))
            fill_round(painter, small, side, self._fill)
            piece = middle(small, 0.8 if table.stones else 1.0)
            table.paint_piece(painter, piece, mark, table.piece_ink(colour, self._fill))

    def _steps(self) -> None:
        """A square gets a faint piece and its number. A header gets the numbers that go there."""
        painter, table, steps = self._painter, self._table, self._note.steps
        mark, text = steps[0][0], " ".join(str(number) for _, number in steps[:2])
        colour = table.piece_ink(self._theme.players[mark], self._fill or self._theme.card)
        if self._header:
            tag = tag_for(text, max(9, self._side * 0.32))
            tag.moveTopLeft(self._square.topLeft())
            paint_tag(painter, tag, text, colour, ink_on(colour))
            return
        if (discs := table.stones or table.counters) or self._side <= _SMALL:
            (self._hollow if discs else self._bold)(text, colour)
            return
        painter.setOpacity(0.3)
        table.paint_piece(painter, self._box, mark, colour)
        painter.setOpacity(1)
        tag = tag_for(text, max(9, min(self._side * 0.36, 12 + self._side * 0.12)))
        tag.moveCenter(self._box.center())
        paint_tag(painter, tag, text, colour, self._fill)

    def _label(self) -> None:
        """A player's label is plain, and the letter of a branch is on the brand's colour."""
        note, theme = self._note, self._theme
        text = (note.label or note.branch)[:4]
        tag = tag_for(text, max(8.0, min(self._side * 0.45, self._side * 1.1 / len(text), 34)))
        tag.moveCenter(self._box.center())
        if self._header or note.value or note.steps or note.threats:
            tag.moveTopLeft(self._square.topLeft())
        fill, edge = (theme.card, theme.text) if note.label else (theme.accent, theme.card)
        paint_tag(self._painter, tag, text, fill, edge)

    def _value(self) -> None:
        """Proven values are on a solid tag. Estimates are slanted, and the best are tinted."""
        note, theme = self._note, self._theme
        size = max(7, min(self._side * 0.33, 8 + self._side * 0.11))
        tag = tag_for(note.value, size)
        tag.moveCenter(self._box.center())
        if self._header or note.threats:  # Clear of what is in the middle.
            tag.moveBottom(self._square.bottom())
        if note.result is None:
            fill = mix(theme.card, theme.good, note.promise * 0.3)
            ink = self._table.ink(theme.text if note.promise else theme.quiet, fill, TEXT_CONTRAST)
            fill_round(self._painter, tag, size, fill)
            write_in(self._painter, tag, note.value, ink, size, slanted=True)
        else:
            fill = {1: theme.good, 0: theme.quiet, -1: theme.bad}[note.result]
            paint_tag(self._painter, tag, note.value, self._table.ink(fill, theme.card))

    def _corner(self) -> QRectF:
        side = max(11.0, min(self._side * 0.42, 32))
        over = min(5, side / 4)
        square = not (self._header or self._table.counters)
        if self._note.warning and square:
            over = -self._side * 0.05  # On a corner it could belong to any of four squares.
        return QRectF(self._box.right() - side + over, self._box.top() - over, side, side)

    def _badge(self) -> None:
        """A tick for a good move, a question mark for a mistake, else an exclamation mark."""
        painter, theme, right = self._painter, self._theme, self._note.safe or self._note.right
        badge = self._corner()
        side = badge.width()
        fill = GOLD if right is None else theme.good if right else theme.bad
        fill_round(painter, grown(badge, 1), side, INK if right is None else theme.card)
        fill_round(painter, badge, side, fill)
        if right:
            tick = ((0.27, 0.53), (0.44, 0.69), (0.73, 0.34))
            painter.setPen(round_pen(ink_on(fill), side * 0.13))
            painter.drawPolyline(QPolygonF([badge.topLeft() + QPointF(*at) * side for at in tick]))
        else:
            write_in(painter, badge, "!" if right is None else "?", ink_on(fill), side * 0.75)
