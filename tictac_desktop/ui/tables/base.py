"""What every table can paint. A table is told what to paint and where, and knows no rule."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from tictac_desktop.engine import Game
from tictac_desktop.ui.kit.colours import MARK_CONTRAST, TEXT_CONTRAST, mix, readable
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.theme import GOLD, Theme
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.pieces import paint_chunky, paint_hollow
from tictac_desktop.ui.tables.shapes import (
    corners,
    faint,
    fill_disc,
    fill_round,
    outline,
    staircase,
)

HANDS = 5  # How many ways there are of drawing each mark by hand.


class Table:
    """A subclass gives a `title`, a `theme` and a surface, and overrides whatever else differs.

    Where a method takes `progress`, it paints that far (0 to 1) into the thing's arrival.
    """

    theme: Theme  # For what lies on it. Its `card` is the colour of a square.
    sound = "tock"  # Of placing a piece: a file of resources/sounds.
    rim = 0.03  # Around the squares, as a share of the board.
    headroom = 0.0  # Above them, as a share of a square.
    by_hand = False  # Whether its marks differ from square to square.
    stones: tuple[str, ...] = ()  # Their colours, if they take the place of marks.
    counters = False  # Whether its squares are holes, and its pieces discs that fill them.
    gold = "#ffe07d"  # The squares of a winning run.
    veil, dimming = "#2c2070", 0.26  # What the rest is then covered with, and how thickly.
    resting = ""  # The squares of a block that is not in play. If none, the one in play is tinted.
    ghost = 0.0  # How much more a faint piece must show on it than on a light square.

    def title(self) -> str:
        raise NotImplementedError

    def for_five(self) -> "Table":
        """The table as it is laid for five in a row."""
        return self

    def rack(self) -> "Table | None":
        """Its own `Rack`, for a board that stands. Without one it gets the plastic one."""
        return None

    def colours(self, theme: Theme, game: Game | None = None) -> Theme:
        """Its own colours, with those of the players of `game`, or else of guests."""
        own = self.theme.with_players(theme.chosen)
        return own.seated(game) if game else own

    def ink(self, colour: str, fill: str, ratio: float = MARK_CONTRAST) -> str:
        """`colour`, as it has to be on a square of `fill`."""
        return readable(colour, fill, ratio)

    def piece_ink(self, colour: str, fill: str, dimmed: bool = False) -> str:
        """As `ink`, with enough to spare if the veil is to lie over both."""
        return self.ink(colour, fill, TEXT_CONTRAST if dimmed else MARK_CONTRAST)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        """A square that is lit in a player's colour."""
        return mix(self.theme.card, colour, 0.2 * strength)

    def glow(self, colour: str) -> str:
        """A player's colour, for the line around a block."""
        return self.ink(colour, self.theme.card)

    def block_fill(self, colour: str) -> str:
        """The squares of a block that is in play for the player of `colour`."""
        return self.theme.card if self.resting else self.tint(colour, 0.8)

    def cover_fill(self, colour: str) -> str:
        """A block that the player of `colour` has won. It must not look as if it were in play."""
        return self.tint(colour, 1 if self.resting else 0.35)

    def veil_at(self, progress: float) -> QColor:
        return faint(self.veil, self.dimming * progress)

    def face(self, box: QRectF) -> QRectF:
        """The part of a square that things lie on."""
        return box

    def corner(self, box: QRectF) -> float:
        return min(box.width() * 0.16, 22)

    def paint_surface(self, painter: QPainter, grid: Grid) -> None:
        """The empty board."""
        raise NotImplementedError

    def paint_square(self, painter: QPainter, box: QRectF, fill: str, edge: str = "") -> None:
        """A square that is lit."""
        self.paint_wash(painter, box, QColor(fill))
        if edge:
            self.paint_ring(painter, box, edge, 0.6)

    def paint_wash(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        """Colour the face of a square."""
        fill_round(painter, self.face(box), self.corner(box), colour)

    def paint_piece(
        self,
        painter: QPainter,
        box: QRectF,
        mark: int,
        colour: str,
        hand: int = 0,
        progress: float = 1.0,
    ) -> None:
        """Marks that are drawn by hand differ a little, and `hand` says which one this is."""
        paint_chunky(painter, box, mark, colour, progress)

    def paint_fading(
        self, painter: QPainter, box: QRectF, mark: int, colour: str, hand: int = 0
    ) -> None:
        """A piece that is about to go. Its broken line keeps the contrast that it loses."""
        paint_hollow(painter, box, mark, colour, self.tint(colour, 1.1))

    def paint_block(
        self, painter: QPainter, block: Grid, fill: str, edge: str = "", dashes: str = ""
    ) -> None:
        """Squares of `fill`, with a frame of `edge` if in play, and of `dashes` if they will be."""
        corner = block.corner + block.rim * 0.4
        if edge:
            inset = block.rim if dashes else 0  # It makes way for them.
            fill_round(painter, grown(block.slab, -inset), corner - inset, edge)
        if dashes:
            outline(painter, block.slab, corner, dashes, block.rim * 0.7, dashed=True)
        self.paint_tiles(painter, block, fill)

    def paint_tiles(self, painter: QPainter, grid: Grid, fill: str) -> None:
        for box in grid.boxes():
            self.paint_square(painter, box, fill)

    def paint_cover(self, painter: QPainter, box: QRectF, fill: str) -> None:
        """One large square over a block, for a large piece to lie on."""
        self.paint_square(painter, box, fill)

    def paint_spent(self, painter: QPainter, box: QRectF) -> None:
        """A block that counts for nobody: grey, with an equals sign."""
        fill = mix(self.resting or self.theme.card, self.theme.quiet, 0.3)
        self.paint_cover(painter, box, fill)
        sign, bars = middle(self.face(box), 0.36), QPainterPath()
        for share in (0.22, 0.78):
            bars.moveTo(sign.left(), sign.top() + sign.height() * share)
            bars.lineTo(sign.right(), sign.top() + sign.height() * share)
        self.draw(painter, bars, self.ink(self.theme.quiet, fill), box.width() * 0.08)

    def draw(self, painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
        painter.strokePath(path, round_pen(colour, width))

    def paint_ring(
        self, painter: QPainter, box: QRectF, colour: str, weight: float = 1, dashed: bool = False
    ) -> None:
        """A line around a square."""
        width = max(1.5, min(1.4 + box.width() * 0.025, 5) * weight)
        outline(painter, self.face(box), self.corner(box), colour, width, dashed)

    def paint_last(self, painter: QPainter, box: QRectF, colour: str) -> None:
        """Point out the square of the last move."""
        side = box.width()
        self.paint_ring(painter, grown(box, -int(side * 0.025) if side > 60 else 1), colour, 1.15)

    def paint_cursor(self, painter: QPainter, box: QRectF, ink: str, halo: str) -> None:
        """Four corners, which nothing else on the board has."""
        width = max(2.0, min(1.5 + box.width() * 0.045, 8))
        path = corners(grown(box, -width / 2 - box.width() * 0.02), box.width() * 0.26)
        painter.strokePath(path, round_pen(halo, width + 2))
        painter.strokePath(path, round_pen(ink, width))

    def paint_veil(self, painter: QPainter, grid: Grid, progress: float = 1.0) -> None:
        fill_round(painter, grid.slab, grid.corner, self.veil_at(progress))

    def paint_run(
        self, painter: QPainter, boxes: tuple[QRectF, ...], progress: float = 1.0
    ) -> None:
        """Tie the squares of a winning run together."""
        first, last = boxes[0], boxes[-1]
        width = max(2.0, min(first.width() * 0.06, 8))
        corner = self.corner(first) + width
        painter.setOpacity(progress)
        if first.top() == last.top() or first.left() == last.left():
            outline(painter, grown(first.united(last), width), corner, GOLD, width)
        else:
            necks, edge = staircase(
                tuple(box.getRect() for box in boxes), corner - width, width / 2
            )
            painter.fillPath(necks, QColor(self.gold))
            painter.strokePath(edge, round_pen(GOLD, width + 1))
        painter.setOpacity(1)

    def paint_star_points(self, painter: QPainter, grid: Grid, colour: str) -> None:
        for square in grid.star_points():
            centre = self.face(grid.box(square)).center()
            fill_disc(painter, centre, max(0.8, grid.pitch * 0.085), colour)
