"""Small pictures of a board or a piece, for cards and lists."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from tictac_desktop.engine import MIN_TARGET, Game, Position, Rules, Square
from tictac_desktop.engine.rules import Feature
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kinds.boards.base import Scenery
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.kit.wording import mark_name
from tictac_desktop.ui.tables import current_table
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, middle
from tictac_desktop.ui.tables.pieces import paint_chunky
from tictac_desktop.ui.tables.sprites import sprite

_CLOSEST, _LEAST_SQUARE = 7, 10  # Of a close-up: squares across, and pixels to a square.


def paint_position(
    painter: QPainter,
    box: QRectF,
    styling: Styling,
    position: Position,
    run: Iterable[Square] = (),
    game: Game | None = None,
    close: bool = False,
) -> None:
    """As `paint_board`, and with all that binds the next player.

    With `close`, and no line or run to show, a large board is cut down to its marks.
    """
    rules, cells = position.rules, position.cells
    if close and not (position.line or run):
        rules, cells = close_up(rules, cells, box.width())
    paint_board(painter, box, styling, rules, cells, run, game, position)


def paint_board(
    painter: QPainter,
    box: QRectF,
    styling: Styling,
    rules: Rules,
    cells: bytes,
    run: Iterable[Square] = (),
    game: Game | None = None,
    position: Position | None = None,
) -> None:
    """A board on the current table, without headers. `cells` is as in `Position.cells`.

    The squares of `run` are gold. Marks have the colours of the players of `game`, or of guests.
    """
    table, ratio = current_table(styling, rules), painter.device().devicePixelRatioF()
    theme = table.colours(styling.theme, game)
    whole = position if position and position.rules == rules else None
    pixmap = board_pixmap(box.size(), ratio, table, theme, rules, cells, tuple(run), whole)
    painter.drawPixmap(box.topLeft().toPoint(), pixmap)


def close_up(rules: Rules, cells: bytes, side: float, focus: bytes = b"") -> tuple[Rules, bytes]:
    """The part of a board around its marks that is legible in `side` pixels. For drawing only.

    With a `focus`, it is around the marks of those cells.
    """
    most = max(_CLOSEST, int(side // _LEAST_SQUARE))
    if max(rules.columns, rules.rows) <= most or not rules.has(Feature.ANY_BOARD):
        return rules, cells
    marks = [divmod(index, rules.columns) for index, cell in enumerate(focus or cells) if cell]

    def around(axis: int, length: int) -> range:
        count = min(most, length)
        centre = sum(mark[axis] for mark in marks) // len(marks) if marks else length // 2
        first = min(max(0, centre - count // 2), length - count)
        return range(first, first + count)

    rows, columns = around(0, rules.rows), around(1, rules.columns)
    part = bytes(cells[row * rules.columns + column] for row in rows for column in columns)
    target = rules.target if rules.five_in_a_row else MIN_TARGET  # Which keeps its stones.
    return Rules(len(columns), len(rows), target, rules.players), part


def board_pixmap(
    size: QSizeF,
    ratio: float,
    table: Table,
    theme: Theme,
    rules: Rules,
    cells: bytes,
    run: tuple[Square, ...] = (),
    position: Position | None = None,
) -> QPixmap:
    """`theme` is from `table.colours`. A `position` tells what its `cells` alone cannot."""
    board = ui_of(rules).board
    scenery = board.scenery(position) if position else board.scenery_of_marks(cells)
    line, bound = (position.line, theme.players[position.to_place]) if position else (None, "")

    def paint(painter: QPainter) -> None:
        room = QRectF(QPointF(), size)
        grid = Grid.fit(rules.columns, rules.rows, room, table.rim + 0.012, ratio, board.block)
        fills = dict.fromkeys(rules.squares(line), table.tint(bound, 1.3)) if line else {}
        fills |= dict.fromkeys(run, table.gold)
        closed = scenery.closed
        table.paint_surface(painter, grid)
        if scenery.in_play:
            _paint_open_blocks(painter, grid, table, scenery, bound)
        for square, fill in fills.items():
            table.paint_square(painter, grid.box(square), fill)
        for hand, (square, cell) in enumerate(zip(rules.squares(), cells, strict=True)):
            if cell and not (closed and grid.block_of(square) in closed):
                ink = table.piece_ink(theme.players[cell - 1], fills.get(square, theme.card))
                piece = table.paint_fading if square in scenery.fading else table.paint_piece
                piece(painter, table.face(grid.box(square)), cell - 1, ink, hand)
        _paint_closed_blocks(painter, grid, table, scenery, theme)

    key = table, theme.players, rules, cells, line, bound, run, scenery
    return sprite(key, size, ratio, paint)


def _paint_open_blocks(
    painter: QPainter, grid: Grid, table: Table, scenery: Scenery, colour: str
) -> None:
    for block in scenery.resting if table.resting else ():
        table.paint_block(painter, grid.within(block), table.resting)
    for block in scenery.in_play:
        table.paint_block(painter, grid.within(block), table.block_fill(colour), table.glow(colour))


def _paint_closed_blocks(
    painter: QPainter, grid: Grid, table: Table, scenery: Scenery, theme: Theme
) -> None:
    for block in scenery.drawn:
        table.paint_spent(painter, grid.blocks.box(block))
    for block, mark in scenery.won:
        box, colour = grid.blocks.box(block), theme.players[mark]
        winning = any(block in run for run in scenery.runs)
        fill = table.gold if winning else table.cover_fill(colour)
        table.paint_cover(painter, box, fill)
        table.paint_piece(painter, table.face(box), mark, table.piece_ink(colour, fill))


def paint_piece(painter: QPainter, box: QRectF, mark: int, colour: str) -> None:
    """A piece of the Toy table, which nearly fills `box`."""
    paint_chunky(
        painter, middle(box, 1.25 if min(box.width(), box.height()) >= 20 else 1.1), mark, colour
    )


def stone_of(styling: Styling, rules: Rules, mark: int) -> str:
    """The colour of the stones that `mark` is played with, or "" if the table has marks."""
    stones = current_table(styling, rules).stones
    return stones[mark] if stones else ""


def piece_name(styling: Styling, rules: Rules, mark: int) -> str:
    """What `mark` is called on the current table."""
    if stone_of(styling, rules, mark):
        return (translate("Tables", "black"), translate("Tables", "white"))[mark]
    return mark_name(mark)


def in_stones(styling: Styling, rules: Rules, text: str) -> str:
    """`text` with Black and White for X and O, if the table has stones. It must hold no names."""
    if not stone_of(styling, rules, 0):
        return text
    sides = {"X": translate("Tables", "Black"), "O": translate("Tables", "White")}
    return re.sub(r"\b[XO]\b", lambda found: sides[found[0]], text)


def paint_players_piece(
    painter: QPainter, box: QRectF, styling: Styling, rules: Rules, mark: int, colour: str
) -> None:
    """What a player puts on the current table: a stone, or else a Toy piece of `colour`."""
    if stone := stone_of(styling, rules, mark):
        current_table(styling, rules).paint_piece(painter, middle(box, 0.9), mark, stone)
    else:
        paint_piece(painter, box, mark, colour)
