"""Takes a picture apart into the things that lie on the table, and says when each arrives."""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.engine import Axis, Line, Square
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.motion import PLACE_MS, SWEEP_MS, WIN_MS
from tictac_desktop.ui.play.board import reason, signs
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture, header_looks, square_fills
from tictac_desktop.ui.play.board.note_painter import paint_note
from tictac_desktop.ui.tables.base import HANDS, Table
from tictac_desktop.ui.tables.grid import Grid, grown

_FADE_MS = 100  # Of one square, as light passes along a line or a run.
_RUN_LIT_MS = 520  # By when all of a run is gold.
_REASON_MS = (_RUN_LIT_MS, WIN_MS * 0.85)  # The run has its moment first.
_FOCUS_BAR = 3
_HOVERED, _SELECTED = 0.3, 0.55  # The opacity of a piece that is not placed yet.


class Layer(IntEnum):
    LAST_LIGHT = auto()
    OFFER = auto()
    LIGHT = auto()
    TIE = auto()
    PIECE = auto()
    VEIL = auto()
    GIVEN = auto()
    GOLD = auto()
    WINNER = auto()
    GHOST = auto()
    RUN = auto()
    LAST = auto()
    HEADER = auto()
    NUMBER = auto()
    NOTE = auto()
    CURSOR = auto()
    FOCUS = auto()


class Part(NamedTuple):
    """Painted by `paint(painter, box, *arguments)`, which may spill a little over `box`."""

    layer: Layer
    box: QRectF
    paint: Callable[..., None]
    arguments: tuple[object, ...]
    arrival: tuple[float, float] | None = None  # From and to, in milliseconds after the move.
    moves: bool = False  # Whether `paint` takes the arrival's progress. If not, the part fades in.
    opacity: float = 1.0


def parts_of(picture: Picture, layout: Layout) -> list[Part]:
    fills, rules = square_fills(picture), layout.rules
    parts = [*_lights(picture, layout, fills), *_pieces(picture, layout, fills)]
    parts += [*_win(picture, layout), *_pointers(picture, layout, fills)]
    for line, look in header_looks(picture).items():
        label = wording.notation(line, rules)
        parts.append(Part(Layer.HEADER, layout.box(line), signs.paint_header, (label, look)))
    late = _REASON_MS if picture.why and picture.runs else None
    for box, how in reason.given_line(picture, layout):
        parts.append(Part(Layer.GIVEN, box, reason.paint_band, how, late))
    for box, how in reason.ties(picture, layout):
        parts.append(Part(Layer.TIE, box, reason.paint_tie, how, late))
    for move, note in picture.notes.items():
        fill = fills.get(move, picture.theme.card) if isinstance(move, Square) else ""
        arguments = (note, picture.table, picture.theme, fill)
        parts.append(Part(Layer.NOTE, layout.box(move), paint_note, arguments, late))
    return parts


def _in_turn(number: int, count: int, start: float, end: float) -> tuple[float, float]:
    begins = start + (end - start - _FADE_MS) * number / max(1, count - 1)
    return begins, begins + _FADE_MS


def _lights(picture: Picture, layout: Layout, fills: dict[Square, str]) -> Iterator[Part]:
    position, table, line = picture.position, picture.table, picture.lit_line
    last, paint = picture.last_square, table.paint_square
    if last in fills and not picture.runs:
        yield Part(Layer.LAST_LIGHT, layout.box(last), paint, (fills[last],))
    squares = list(layout.rules.squares(line)) if line else []
    for number, square in enumerate(squares):
        box = layout.box(square)
        if line != position.line:
            yield Part(Layer.OFFER, box, paint, (fills[square],))
            continue
        # A paler light is there at once, so that the line never goes out ahead of the sweep.
        yield Part(Layer.OFFER, box, paint, (table.tint(picture.next_colour, 0.6),))
        edge = table.ink(picture.next_colour, fills[square])
        arrival = _in_turn(number, len(squares), 0, SWEEP_MS)
        fresh = isinstance(position.last_move, Line)
        yield Part(Layer.LIGHT, box, paint, (fills[square], edge), arrival if fresh else None)


@lru_cache(maxsize=1024)  # Each movement of the pointer asks again for every piece.
def _piece(table: Table, grid: Grid, index: int, mark: int, ink: str) -> Part:
    """`index` is as in `Position.cells`."""
    row, column = divmod(index, grid.columns)
    hand = (column + 2 * row) % HANDS if table.by_hand else 0
    face = table.face(grid.box(Square(column, row)))
    return Part(Layer.PIECE, face, table.paint_piece, (mark, ink, hand))


def _pieces(picture: Picture, layout: Layout, fills: dict[Square, str]) -> list[Part]:
    position, table, theme, rules = picture.position, picture.table, picture.theme, layout.rules
    inks = [table.piece_ink(colour, theme.card, picture.dimmed) for colour in theme.players]
    lit = {} if picture.runs else {rules.index(square): fill for square, fill in fills.items()}
    pieces = {}
    for index, cell in enumerate(position.cells):
        if cell:
            mark = cell - 1
            ink = table.piece_ink(theme.players[mark], lit[index]) if index in lit else inks[mark]
            pieces[index] = _piece(table, layout.grid, index, mark, ink)
    if isinstance(last := position.last_move, Square) and (index := rules.index(last)) in pieces:
        pieces[index] = pieces[index]._replace(arrival=(0, PLACE_MS), moves=True)
    placed = (move for move in position.moves if isinstance(move, Square))
    numbers = enumerate(map(rules.index, placed), 1) if picture.move_numbers else ()
    parts = list(pieces.values())
    for number, index in numbers:
        if piece := pieces.get(index):
            arguments = (str(number), piece.arguments[1], table)
            parts.append(Part(Layer.NUMBER, piece.box, signs.paint_number, arguments))
    return parts


def _win(picture: Picture, layout: Layout) -> Iterator[Part]:
    table, grid = picture.table, layout.grid
    if picture.dimmed:
        yield Part(Layer.VEIL, grid.slab, _veil, (table, grid), (380, 700), moves=True)
    for run in picture.runs:
        boxes = tuple(map(layout.box, run))
        for number, (square, box) in enumerate(zip(run, boxes, strict=True)):
            arrival = _in_turn(number, len(run), PLACE_MS, _RUN_LIT_MS)
            yield Part(Layer.GOLD, box, table.paint_square, (table.gold,), arrival)
            index = layout.rules.index(square)
            mark = picture.position.cells[index] - 1
            ink = table.piece_ink(picture.theme.players[mark], table.gold)
            yield _piece(table, grid, index, mark, ink)._replace(
                layer=Layer.WINNER, arrival=arrival
            )
        around, arrival = boxes[0].united(boxes[-1]), (_RUN_LIT_MS - _FADE_MS, WIN_MS * 0.85)
        yield Part(Layer.RUN, around, _run, (table, boxes), arrival, moves=True)


def _pointers(picture: Picture, layout: Layout, fills: dict[Square, str]) -> Iterator[Part]:
    """The last move, the piece that a click would place, and the cursor."""
    position, table, theme = picture.position, picture.table, picture.theme
    last, selection = picture.last_square, picture.selection
    if last and not picture.runs and (mark := position.mark_at(last)) is not None:
        ink = table.ink(theme.players[mark], fills[last])
        arrival = (PLACE_MS / 2, PLACE_MS) if last == position.last_move else None
        yield Part(Layer.LAST, layout.box(last), table.paint_last, (ink,), arrival)
    for move, opacity in {picture.hover: _HOVERED, selection: _SELECTED}.items():
        if move is not None and move in picture.notes and picture.notes[move].steps:
            continue  # It would blur the number.
        if isinstance(move, Square) and picture.playable(move):
            ink = table.piece_ink(picture.next_colour, fills.get(move, theme.card))
            face, piece = table.face(layout.box(move)), (position.to_place, ink)
            yield Part(Layer.GHOST, face, table.paint_piece, piece, opacity=opacity)
    if isinstance(selection, Square):
        fill = fills.get(selection, theme.card)
        ink = table.ink(picture.next_colour if picture.playable(selection) else theme.text, fill)
        yield Part(Layer.CURSOR, table.face(layout.box(selection)), table.paint_cursor, (ink, fill))
    elif selection is None and picture.typing and picture.open and position.choosing:
        for axis, count in ((Axis.ROW, layout.rules.rows), (Axis.COLUMN, layout.rules.columns)):
            ends = (signs.button_of(layout.box(Line(axis, index))) for index in (0, count - 1))
            bar = grown(QRectF.united(*ends), layout.header * 0.1 + 2)
            if axis is Axis.ROW:  # On the outer side, since the badges are on the inner.
                bar.setWidth(_FOCUS_BAR)
            else:
                bar.setTop(bar.bottom() - _FOCUS_BAR)
            yield Part(Layer.FOCUS, bar, signs.paint_focus, (picture.ground.text,))


def _veil(painter: QPainter, box: QRectF, table: Table, grid: Grid, progress: float = 1) -> None:
    table.paint_veil(painter, grid, progress)


def _run(
    painter: QPainter, box: QRectF, table: Table, boxes: tuple[QRectF, ...], progress: float = 1
) -> None:
    table.paint_run(painter, boxes, progress)
