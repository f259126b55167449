"""Draws a picture of the game. It knows nothing of input, so it also serves for exports."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsPathItem, QGraphicsScene

from tictac_desktop.engine import Line, Move, Rules, Square
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.play.board.items import HeaderTile, SquareTile, Tile
from tictac_desktop.ui.play.board.layout import Layout, star_points
from tictac_desktop.ui.play.board.looks import Picture, header_looks, square_looks

if TYPE_CHECKING:
    from tictac_desktop.ui.play.board.note_item import NoteItem


class BoardScene(QGraphicsScene):
    def __init__(
        self, picture: Picture, size: QSizeF, ratio: float = 1.0, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.picture = picture
        self._build(picture.position.rules)
        self.fit(size, ratio)

    def fit(self, size: QSizeF, ratio: float) -> None:
        """Lay the board out afresh. Scaling the view instead would blur its edges."""
        self._size = size
        self.setSceneRect(QRectF(QPointF(), size))
        self.layout = Layout.fit(self.picture.position.rules, size, ratio)
        for move, tile in self.tiles.items():
            tile.place(self.layout.box(move), self.layout)
        self._draw()

    def show_picture(self, picture: Picture) -> None:
        if picture.position is not self.picture.position:
            self.animate(1.0)
        self.picture = picture
        if picture.position.rules == self.layout.rules:
            self._draw()
        else:
            self._build(picture.position.rules)
            self.fit(self._size, 1 / self.layout.pixel)

    def animate(self, progress: float) -> None:
        """Show the last mark, and then any winning runs, as drawn this far (0 to 1)."""
        position = self.picture.position
        won = position.outcome is not None and position.outcome.runs
        tile = self.tiles.get(position.last_move) if position.last_move else None
        if isinstance(tile, SquareTile):
            tile.draw_mark(min(1.0, progress * 2) if won else progress)
        self._strike(max(0.0, progress * 2 - 1))

    def _build(self, rules: Rules) -> None:
        self.clear()
        self.tiles: dict[Move, Tile] = {square: SquareTile() for square in rules.squares()}
        self.tiles |= {line: HeaderTile(wording.notation(line, rules)) for line in rules.lines()}
        self._notes: dict[Move, NoteItem] = {}
        self._dot, self._strokes = QGraphicsEllipseItem(), QGraphicsPathItem()
        self._stars = QGraphicsPathItem()
        self._stars.setPen(Qt.PenStyle.NoPen)
        self._dot.setPen(Qt.PenStyle.NoPen)
        for item in (*self.tiles.values(), self._stars, self._dot, self._strokes):
            self.addItem(item)

    def _draw(self) -> None:
        if self._size.isEmpty():
            return  # Not laid out yet.
        looks = square_looks(self.picture) + header_looks(self.picture)
        for tile, look in zip(self.tiles.values(), looks, strict=True):
            if tile.look != look:
                tile.show_look(look)
        self._draw_stars()
        self._point_at_last_mark()
        self._strike(1.0)
        self._write_notes()

    def _write_notes(self) -> None:
        theme = self.picture.theme
        wanted = {
            move: (note, self.tiles[move].box, theme) for move, note in self.picture.notes.items()
        }
        for move, item in list(self._notes.items()):
            if item.content != wanted.get(move):
                self.removeItem(self._notes.pop(move))
        for move in wanted.keys() - self._notes.keys():
            from tictac_desktop.ui.play.board.note_item import NoteItem

            self._notes[move] = NoteItem(*wanted[move], header=isinstance(move, Line))
            self._notes[move].setZValue(wanted[move][0].right is not None)  # A badge overhangs.
            self.addItem(self._notes[move])

    def _draw_stars(self) -> None:
        path, radius = QPainterPath(), max(1.5, self.layout.tile * 0.07)
        for square in star_points(self.layout.rules):
            look = self.tiles[square].look
            if look is not None and look.mark is None:
                path.addEllipse(self.layout.box(square).center(), radius, radius)
        self._stars.setPath(path)
        self._stars.setBrush(QColor(self.picture.theme.outline))

    def _point_at_last_mark(self) -> None:
        position = self.picture.position
        placing = position.previous if position.line else position
        square = placing.last_move if placing else None
        self._dot.setVisible(isinstance(square, Square))
        if isinstance(square, Square):
            box = self.layout.box(square)
            side = max(box.width() * 0.085, min(box.width() * 0.3, 6))
            # Clear of the corner, through which a diagonal run would be struck.
            left = box.left() + box.width() * 0.7 - side / 2
            self._dot.setRect(left, box.top() + box.width() * 0.06, side, side)
            self._dot.setBrush(QColor(self.picture.theme.quiet))

    def _strike(self, drawn: float) -> None:
        outcome, path = self.picture.position.outcome, QPainterPath()
        if outcome is not None and outcome.winner is not None and drawn > 0:
            for run in outcome.runs:
                first, last = self.layout.box(run[0]).center(), self.layout.box(run[-1]).center()
                overhang = (last - first) * (0.38 / (len(run) - 1))
                stroke = QLineF(first - overhang, last + overhang)
                path.moveTo(stroke.p1())
                path.lineTo(stroke.pointAt(drawn))
            colour = self.picture.theme.players[outcome.winner]
            self._strokes.setPen(round_pen(colour, max(2.0, self.layout.tile * 0.06)))
        self._strokes.setPath(path)
