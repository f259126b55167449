"""Draws a note of the coach over a square or header. Each kind has a shape of its own."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from tictac_desktop.ui.kit.colours import mix, readable
from tictac_desktop.ui.kit.marks import paint_mark, round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.surfaces import paint_box
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.board.items import pixel_font
from tictac_desktop.ui.play.board.notes import Note


@safe_overrides
class NoteItem(QGraphicsItem):
    def __init__(self, note: Note, box: QRectF, theme: Theme, header: bool) -> None:
        super().__init__()
        self.content = (note, box, theme)
        self._note, self._box, self._theme, self._header = note, box, theme, header
        self._side = min(box.width(), box.height())

    def boundingRect(self) -> QRectF:
        return self._box.adjusted(-6, -6, 6, 6)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        note, theme = self._note, self._theme
        if note.pointed:
            self._paint_edge(painter, theme.accent, dashed=True)
        if note.forbidden and not note.steps:
            self._paint_no_entry(painter)
        if note.threats and not note.steps:
            self._paint_threats(painter)
        if note.steps:
            self._paint_steps(painter)
        elif note.value:
            self._paint_value(painter)
        if note.label or note.branch:
            self._paint_label(painter)
        if note.right is not None:
            self._paint_edge(painter, theme.good if note.right else theme.bad)
        if note.warning or note.right is not None:
            self._paint_badge(painter)

    def _paint_edge(self, painter: QPainter, colour: str, dashed: bool = False) -> None:
        pen, radius = round_pen(colour, min(3.5, max(2, self._side * 0.06))), self._side * 0.12
        if dashed:
            pen.setDashPattern([2, 2])
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(self._box.adjusted(1, 1, -1, -1), radius, radius)

    def _paint_no_entry(self, painter: QPainter) -> None:
        """The road sign, which looks like none of the marks."""
        side, theme = self._side * 0.46, self._theme
        disc, bar = QRectF(0, 0, side, side), QRectF(0, 0, side * 0.66, max(1.5, side * 0.18))
        for shape in (disc, bar):
            shape.moveCenter(self._box.center())
        paint_box(painter, disc, theme.bad, theme.bad, pill=True)
        painter.fillRect(bar, QColor(theme.card))

    def _paint_threats(self, painter: QPainter) -> None:
        """A tag for each player who would finish here, with their mark and an exclamation mark."""
        threats, box, theme = self._note.threats, self._box, self._theme
        height = self._side * min(0.3 if self._note.value else 0.42, 0.88 / len(threats))
        height = min(height, 10 + self._side * 0.16)
        middle = box.top() + height * 0.7 if self._note.value else box.center().y()
        for number, mark in enumerate(threats):
            tag = QRectF(0, 0, height * 1.6, height)
            offset = (number - (len(threats) - 1) / 2) * height * 1.08
            tag.moveCenter(QPointF(box.center().x(), middle + offset))
            paint_box(painter, tag, theme.players[mark], theme.players[mark])
            paint_mark(painter, mark, QRectF(tag.left(), tag.top(), height, height), theme.card)
            sign = tag.adjusted(height * 0.85, 0, 0, 0)
            self._write(painter, sign, "!", theme.card, height * 0.75)

    def _paint_steps(self, painter: QPainter) -> None:
        """A square gets a faint mark and its number. A header gets the numbers that go there."""
        theme, box, (mark, _) = self._theme, self._box, self._note.steps[0]
        colour, text = theme.players[mark], " ".join(str(n) for _, n in self._note.steps[:2])
        if self._header:
            size = max(9.0, min(self._side * 0.36, 16))
            patch = QRectF(box.left(), box.top(), size * (0.75 + 0.5 * len(text)), size * 1.3)
            paint_box(painter, patch, colour, theme.card)
            self._write(painter, patch, text, theme.card, size)
            return
        fill = theme.tint(colour, 0.7)
        paint_box(painter, box.adjusted(1, 1, -1, -1), fill, colour)
        grown = self._side * 0.14
        paint_mark(
            painter, mark, box.adjusted(-grown, -grown, grown, grown), theme.tint(colour, 1.9)
        )
        self._write(painter, box, text, readable(colour, fill, 7), max(9.0, self._side * 0.46))

    def _paint_label(self, painter: QPainter) -> None:
        """A player's label is plain, and the letter of a branch slanted, in the accent colour."""
        note, theme, box = self._note, self._theme, self._box
        text = (note.label or note.branch)[:4]
        size = max(8.0, min(self._side * 0.5, self._side * 1.3 / len(text), 40))
        patch = QRectF(0, 0, min(box.width(), size * (0.5 + 0.65 * len(text))), size * 1.25)
        patch.moveCenter(box.center())
        if note.value or note.steps or note.threats:
            patch.moveTopLeft(box.topLeft())
        paint_box(painter, patch, theme.card, theme.card if note.label else theme.accent)
        ink = theme.text if note.label else theme.accent
        self._write(painter, patch, text, ink, size, slanted=not note.label)

    def _write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        ink: str,
        size: float,
        slanted: bool = False,
    ) -> None:
        font = pixel_font(size, bold=True)
        font.setItalic(slanted)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _paint_value(self, painter: QPainter) -> None:
        """Proven values are bold on a solid patch. Estimates are slanted, and the best tinted."""
        note, theme, box = self._note, self._theme, self._box
        size = min(self._side * (0.29 if self._header else 0.36), 8 + self._side * 0.11)
        font = pixel_font(size, bold=note.result is not None)
        font.setItalic(note.result is None)
        metrics = QFontMetricsF(font)
        patch = QRectF(0, 0, metrics.horizontalAdvance(note.value) + size * 0.5, metrics.height())
        patch.moveCenter(box.center())
        if self._header or note.threats:  # Clear of what is in the middle.
            patch.moveBottom(box.bottom() - 3)
        if self._header and box.width() > box.height():
            patch.moveLeft(box.left() + 3)
        if note.result is None:
            fill = mix(theme.card, theme.good, note.promise * 0.3)
            ink = readable(theme.text if note.promise else theme.quiet, fill)
        else:
            fill, ink = {1: theme.good, 0: theme.quiet, -1: theme.bad}[note.result], theme.card
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(patch, size * 0.35, size * 0.35)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(patch, Qt.AlignmentFlag.AlignCenter, note.value)

    def _paint_badge(self, painter: QPainter) -> None:
        """A tick for the better move, a question mark for a mistake, else an exclamation mark."""
        theme, right = self._theme, self._note.right
        side = max(11.0, min(self._side * 0.42, 30))
        badge = QRectF(self._box.right() - side, self._box.top(), side, side)
        if not self._header:  # On the corner, clear of a mark or a number.
            badge.translate(min(5, side / 3), -min(5, side / 3))
        painter.setPen(round_pen(theme.card, 1))
        painter.setBrush(QColor(theme.good if right else theme.bad))
        painter.drawEllipse(badge)
        painter.setPen(round_pen(theme.card, side * 0.12))
        if right:
            tick = ((0.27, 0.53), (0.44, 0.69), (0.73, 0.34))
            painter.drawPolyline(
                QPolygonF([badge.topLeft() + QPointF(x, y) * side for x, y in tick])
            )
        else:
            painter.setFont(pixel_font(side * 0.75, bold=True))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!" if right is None else "?")
