"""Takes a picture apart into the things that lie on the table, and says when each arrives."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictac_desktop.engine import Axis, Line, Square
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.motion import PLACE_MS, SWEEP_MS, WIN_MS
from tictac_desktop.ui.play.board import reason, signs
from tictac_desktop.ui.play.board.blocks import CLOSE_MS, block_parts, closed_block
from tictac_desktop.ui.play.board.falling import waiting
from tictac_desktop.ui.play.board.layers import Layer, Part
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture, header_looks, square_fills, way_down
from tictac_desktop.ui.play.board.note_painter import paint_note
from tictac_desktop.ui.play.board.pieces import piece_at, piece_parts
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.grid import Grid, grown, middle
from tictac_desktop.ui.tables.rack import Rack, fall_ms

_FADE_MS = 100  # Of one square, as light passes along a line or a run.
_RUN_LIT_MS = 520  # By when all of a run is gold.
_REASON_MS = (_RUN_LIT_MS, WIN_MS * 0.85)  # The run has its moment first.
_FOCUS_BAR = 3
_LEAST_CURSOR = 30  # It reaches beyond a square that is smaller.
_HOVERED, _SELECTED = 0.3, 0.55  # The opacity of a piece that is not placed yet.


def parts_of(picture: Picture, layout: Layout) -> list[Part]:
    fills, grid = square_fills(picture), layout.grid
    parts = [*block_parts(picture, grid), *_lights(picture, layout, fills)]
    parts += piece_parts(picture, grid, fills)
    if isinstance(picture.table, Rack):
        parts += waiting(picture, picture.table, grid)
    looks = header_looks(picture)
    for line, box, label in _headers(layout):
        parts.append(Part(Layer.HEADER, box, signs.paint_header, (label, looks[line])))
    after = [*_win(picture, grid), *_pointers(picture, layout, fills)]
    after += _notes(picture, layout, fills)
    delay = _delay(picture, grid)
    return parts + [part.later(delay) for part in after]


@lru_cache(maxsize=1)
def _headers(layout: Layout) -> list[tuple[Line, QRectF, str]]:
    rules = layout.rules
    return [(line, layout.box(line), wording.notation(line, rules)) for line in rules.lines()]


def _delay(picture: Picture, grid: Grid) -> float:
    """How much longer than usual the last move takes, which all that follows it waits for."""
    if picture.board.upright and (last := picture.last_square):
        return fall_ms(grid.rows, last.row) + PLACE_MS / 2
    return CLOSE_MS if closed_block(picture, grid) else 0


def _notes(picture: Picture, layout: Layout, fills: dict[Square, str]) -> Iterator[Part]:
    late, covered = _REASON_MS if picture.why and picture.runs else None, picture.covered
    for box, how in reason.given_line(picture, layout):
        yield Part(Layer.GIVEN, box, reason.paint_band, how, late)
    for box, how in reason.ties(picture, layout):
        yield Part(Layer.TIE, box, reason.paint_tie, how, late)
    if (why := picture.why) and why.instead and why.index is not None and why.player is not None:
        blamed = picture.position.moves[why.index]
        if blamed in covered:  # The prompt names it.
            ink = picture.table.ink(picture.theme.players[why.player], picture.theme.card)
            yield _chip(picture, layout.box(blamed), why.player, ink)._replace(arrival=late)
    for move, note in picture.notes.items():
        if move in covered and (note.threats or note.warning):
            continue  # The square that it speaks of is out of sight.
        fill = fills.get(move, picture.theme.card) if isinstance(move, Square) else ""
        arguments = (note, picture.table, picture.theme, fill)
        yield Part(Layer.NOTE, layout.box(move), paint_note, arguments, late)


def _chip(picture: Picture, box: QRectF, mark: int, edge: str) -> Part:
    """Stands for a piece that a closed block hides."""
    ink = picture.table.piece_ink(picture.theme.players[mark], picture.theme.card)
    return Part(Layer.CHIP, middle(box, 0.6), signs.paint_chip, (mark, ink, picture.table, edge))


def _in_turn(number: int, count: int, start: float, end: float) -> tuple[float, float]:
    begins = start + (end - start - _FADE_MS) * number / max(1, count - 1)
    return begins, begins + _FADE_MS


def _lights(picture: Picture, layout: Layout, fills: dict[Square, str]) -> Iterator[Part]:
    position, table, line = picture.position, picture.table, picture.lit_line
    last, paint = picture.last_square, table.paint_square
    if last in fills and not (picture.runs or picture.board.upright):
        yield Part(Layer.LAST_LIGHT, layout.box(last), paint, (fills[last],))
    for square in way_down(picture):
        yield Part(Layer.OFFER, layout.box(square), paint, (fills[square],))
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


def _win(picture: Picture, grid: Grid) -> Iterator[Part]:
    table, runs = picture.table, picture.runs
    if not runs:
        return
    if picture.dimmed:
        yield Part(Layer.VEIL, grid.slab, _veil, (table, grid), (380, 700), moves=True)
    mark = picture.position.mark_at(runs[0][0]) or 0
    ink = table.piece_ink(picture.theme.players[mark], table.gold)
    light: Callable[..., None] = table.paint_square
    if large := picture.scenery.runs:
        runs, grid, light = large, grid.blocks, table.paint_cover
    for run in runs:
        boxes = tuple(map(grid.box, run))
        for number, (square, box) in enumerate(zip(run, boxes, strict=True)):
            arrival = _in_turn(number, len(run), PLACE_MS, _RUN_LIT_MS)
            yield Part(Layer.GOLD, box, light, (table.gold,), arrival)
            piece = piece_at(table, grid, square.row * grid.columns + square.column, mark, ink)
            yield piece._replace(layer=Layer.WINNER, arrival=arrival)
        around, arrival = boxes[0].united(boxes[-1]), (_RUN_LIT_MS - _FADE_MS, WIN_MS * 0.85)
        yield Part(Layer.RUN, around, _run, (table, boxes), arrival, moves=True)


def _pointers(picture: Picture, layout: Layout, fills: dict[Square, str]) -> Iterator[Part]:
    """The last move, the piece that a click would place, and the cursor."""
    position, table, theme = picture.position, picture.table, picture.theme
    last, selection = picture.last_square, picture.selection
    if last and not picture.runs and (mark := position.mark_at(last)) is not None:
        ink = table.ink(theme.players[mark], fills[last])
        arrival = (PLACE_MS / 2, PLACE_MS) if last == position.last_move else None
        if closed_block(picture, layout.grid):
            yield _chip(picture, layout.box(last), mark, ink)._replace(arrival=arrival)
        elif not picture.bold_square:
            yield Part(Layer.LAST, layout.box(last), table.paint_last, (ink,), arrival)
    for move, opacity in {picture.hover: _HOVERED, selection: _SELECTED}.items():
        if move is not None and move in picture.notes and picture.notes[move].steps:
            continue  # It would blur the number.
        if isinstance(move, Square) and picture.playable(move):
            ink = table.piece_ink(picture.next_colour, fills.get(move, theme.card))
            face, piece = table.face(layout.box(move)), (position.to_place, ink)
            ghost = Part(Layer.GHOST, face, table.paint_piece, piece, opacity=opacity + table.ghost)
            # On a rack it would be in the way of the piece that falls.
            yield ghost._replace(arrival=(0, PLACE_MS / 2)) if picture.board.upright else ghost
    if isinstance(selection, Square):
        fill = fills.get(selection, theme.card)
        ink = table.ink(picture.next_colour if picture.playable(selection) else theme.text, fill)
        face = table.face(layout.box(selection))
        box = grown(face, max(0, min(_LEAST_CURSOR - face.width(), face.width()) // 2))
        yield Part(Layer.CURSOR, box, table.paint_cursor, (ink, fill))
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
