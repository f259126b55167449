"""Decides the colours of each square and header."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tictac_desktop.engine import Axis, Line, Move, Position, Square
from tictac_desktop.engine.causes import Why
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kinds.boards.base import Block, KindBoard, Scenery
from tictac_desktop.ui.kit.colours import TEXT_CONTRAST, mix, readable
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.board.notes import Note
from tictac_desktop.ui.tables.base import Table

_FEW = 9  # Squares a side. Among more, a tint and a ring are too little to find the last mark by.


class Picture(NamedTuple):
    """All that the board shows."""

    position: Position
    table: Table
    theme: Theme  # On the table, with each mark in its player's colour.
    ground: Theme  # Around it, where the headers are.
    selection: Move | None = None
    hover: Move | None = None
    open: bool = False  # Whether a person may move.
    typing: bool = False  # Whether they are using the keyboard.
    over: bool = False  # Whether the game has ended here, on the board or off it.
    solver: int | None = None  # The learner's mark, in a lesson or a puzzle.
    move_numbers: bool = False
    notes: Mapping[Move, Note] = MappingProxyType({})
    why: Why | None = None  # Of a finished board.

    @property
    def board(self) -> KindBoard:
        return ui_of(self.position.rules).board

    @property
    def scenery(self) -> Scenery:
        board, position = self.board, self.position
        return board.scenery_of_marks(position.cells) if self.over else board.scenery(position)

    @property
    def covered(self) -> set[Square]:
        """The squares of closed blocks."""
        return {square for block in self.scenery.closed for square in self.within(block)}

    @property
    def aim(self) -> Square | None:
        """The square on which a person is thinking of placing."""
        moves = (self.hover, self.selection)
        return next((at for at in moves if isinstance(at, Square) and self.playable(at)), None)

    @property
    def next_blocks(self) -> tuple[Block, ...]:
        """Those that would be in play after a mark on `aim`."""
        aim = self.aim if self.board.block else None
        return self.board.scenery(self.position.play(aim)).in_play if aim else ()

    @property
    def rival(self) -> int:
        """Who places after the next mark."""
        return (self.position.to_place + 1) % self.position.rules.players

    @property
    def runs(self) -> tuple[tuple[Square, ...], ...]:
        """Those to celebrate. A lesson that ends with the other side's run is no defeat."""
        outcome = self.position.outcome
        if outcome is None or outcome.winner is None or self.solver not in (None, outcome.winner):
            return ()
        return tuple(map(tuple, outcome.runs))

    @property
    def dimmed(self) -> bool:
        return bool(self.runs) and self.solver is None

    @property
    def next_colour(self) -> str:
        return self.theme.players[self.position.to_place]

    @property
    def winner_colour(self) -> str:
        outcome = self.position.outcome
        assert outcome is not None
        return self.theme.players[outcome.winner or 0]

    @property
    def last_square(self) -> Square | None:
        placing = self.position.previous if self.position.line else self.position
        move = placing.last_move if placing else None
        return move if isinstance(move, Square) else None

    @property
    def bold_square(self) -> Square | None:
        """The last one, if it has the colour of its mark, and the mark that of a square."""
        rules, last = self.position.rules, self.last_square
        if last is None or max(rules.columns, rules.rows) <= _FEW:
            return None
        lit = (line := self.lit_line) and last in line
        return None if lit or self.table.stones or self.board.upright or self.runs else last

    @property
    def lit_line(self) -> Line | None:
        """The line that binds the next player, or the one that is being considered for them."""
        for move in (self.hover, self.selection):
            if isinstance(move, Line) and self.position.choosing and self.playable(move):
                return move
        return None if self.over else self.position.line

    def within(self, block: Block) -> list[Square]:
        size = self.board.block
        columns, rows = (range(at * size, at * size + size) for at in (block.column, block.row))
        return [Square(column, row) for row in rows for column in columns]

    def playable(self, move: Move | None) -> bool:
        return self.open and move is not None and self.position.refusal(move) is None


class Header(NamedTuple):
    """Without a `fill` it is a plain letter, and with one a round button."""

    ink: str
    fill: str = ""
    edge: str = ""
    lit: bool = False


def header_looks(picture: Picture) -> dict[Line, Header]:
    position, ground, lit = picture.position, picture.ground, picture.lit_line
    colour = picture.next_colour
    if picture.why and picture.why.line:
        colour, lit = picture.winner_colour, picture.why.line
    elif picture.board.upright and (aim := picture.aim):
        lit = Line(Axis.COLUMN, aim.column)
    # The table's deep colours would sink into the night, and look switched off.
    bright = dict(zip(picture.theme.swatches, ground.swatches, strict=True))
    edge = readable(bright.get(colour, colour), ground.card)
    offered = Header(readable(ground.window, edge), edge, edge)
    unsafe = Header(ground.text, mix(ground.card, ground.text, 0.1), edge)
    choices = set(position.legal_moves()) if position.choosing and not picture.over else set()
    if not picture.open and any(note.steps for note in picture.notes.values()):
        choices = set()  # The ghosts have played on, so these are no longer the lines to give.
    looks = {}
    for line in position.rules.lines():
        if line == lit:
            looks[line] = offered._replace(edge=ground.text, lit=True)
        elif line in choices:
            warned = line in picture.notes and picture.notes[line].warning
            looks[line] = unsafe if warned else offered
        elif picture.why and (note := picture.notes.get(line)):
            looks[line] = unsafe._replace(edge=ground.good) if note.safe else unsafe
        elif isinstance(picture.selection, Square) and picture.selection in line:
            looks[line] = Header(ground.accent)
        else:
            looks[line] = Header(ground.quiet)
    return looks


def block_fills(picture: Picture) -> dict[Block, str]:
    """The colours of the squares of open blocks, where they are not `picture.theme.card`."""
    table, scenery = picture.table, picture.scenery
    fills = dict.fromkeys(scenery.resting if table.resting else (), table.resting)
    fills |= dict.fromkeys(scenery.in_play, table.block_fill(picture.next_colour))
    rivals = table.tint(picture.theme.players[picture.rival], 1.1)
    return fills | dict.fromkeys(picture.next_blocks, rivals)


def square_fills(picture: Picture) -> dict[Square, str]:
    """The colours of the squares that are lit. The rest are `picture.theme.card`."""
    position, table = picture.position, picture.table
    fills: dict[Square, str] = {}
    for block, fill in block_fills(picture).items():
        fills |= dict.fromkeys(picture.within(block), fill)
    if (last := picture.last_square) and (mark := position.mark_at(last)) is not None:
        colour = picture.theme.players[mark]
        if picture.bold_square:
            fills[last] = table.ink(colour, picture.theme.card, TEXT_CONTRAST)
        else:
            fills[last] = table.tint(colour, 0.55)
    if line := picture.lit_line:
        fill = table.tint(picture.next_colour, 1.25 if line == position.line else 1)
        fills |= dict.fromkeys(position.rules.squares(line), fill)
    fills |= dict.fromkeys(way_down(picture), table.tint(picture.next_colour, 0.7))
    return fills | {square: table.gold for run in picture.runs for square in run}


def way_down(picture: Picture) -> list[Square]:
    """The squares that a piece would fall through, on a board that stands."""
    aim, rows = picture.aim if picture.board.upright else None, picture.position.rules.rows
    return [Square(aim.column, row) for row in range(aim.row, rows)] if aim else []
