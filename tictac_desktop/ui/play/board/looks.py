"""Decides how each square and header looks. The items only draw what they are told."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tictac_desktop.engine import Line, Move, Position, Square
from tictac_desktop.ui.kit.colours import MARK_CONTRAST, mix, readable
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.play.board.notes import Note


class Picture(NamedTuple):
    """All that the board shows."""

    position: Position
    theme: Theme
    selection: Move | None = None
    hover: Move | None = None
    open: bool = False  # Whether a person may move.
    over: bool = False  # Whether the game has ended here, on the board or off it.
    move_numbers: bool = False
    notes: Mapping[Move, Note] = MappingProxyType({})


class Look(NamedTuple):
    """Empty strings mean "none". An `edge` is `weight` times as heavy as a plain one."""

    fill: str = ""
    edge: str = ""
    weight: float = 1
    ink: str = ""  # Of the mark, or of a header's label.
    mark: int | None = None
    number: int | None = None


def lit_line(picture: Picture) -> Line | None:
    """The line that binds the next player, or the one that is being considered for them."""
    position = picture.position
    if position.choosing and picture.open:
        for move in (picture.hover, picture.selection):
            if isinstance(move, Line) and position.refusal(move) is None:
                return move
    return None if picture.over else position.line


def header_looks(picture: Picture) -> list[Look]:
    """In the order of `Rules.lines()`."""
    position, theme = picture.position, picture.theme
    colour, lit = theme.players[position.to_place], lit_line(picture)
    wash = mix(theme.window, colour, 0.14)
    offered = Look(wash, colour, 1.5, readable(colour, wash))
    choices = set(position.legal_moves()) if position.choosing and not picture.over else set()
    looks = []
    for line in position.rules.lines():
        if line == lit:
            looks.append(Look(colour, colour, ink=theme.card))
        elif line in choices:
            looks.append(offered)
        elif isinstance(picture.selection, Square) and picture.selection in line:
            looks.append(Look(ink=theme.text))
        else:
            looks.append(Look(ink=theme.quiet))
    return looks


def square_looks(picture: Picture) -> list[Look]:
    """In the order of `Position.cells`."""
    position, theme = picture.position, picture.theme
    rules, colour = position.rules, theme.players[position.to_place]
    winner = position.outcome.winner if position.outcome else None
    by_cell = [Look(theme.card, theme.edge)]
    for mark, ink in enumerate(theme.players):
        beaten = winner not in (None, mark)
        by_cell.append(by_cell[0]._replace(mark=mark, ink=theme.faded(ink) if beaten else ink))
    # Most squares share these four, which keeps a 26×26 board as quick as a small one.
    looks = [by_cell[cell] for cell in position.cells]

    def change(square: Square, **changes: object) -> None:
        look = looks[rules.index(square)]._replace(**changes)  # type: ignore[arg-type]
        if look.mark is not None and "ink" not in changes:
            look = look._replace(ink=readable(look.ink, look.fill, MARK_CONTRAST))
        looks[rules.index(square)] = look

    if line := lit_line(picture):
        edge = {"edge": colour, "weight": 1.5} if line == position.line else {}
        for square in rules.squares(line):
            change(square, fill=theme.tint(colour), **edge)
    if position.outcome is not None and winner is not None:
        for square in {square for run in position.outcome.runs for square in run}:
            lit = theme.players[winner]
            change(square, fill=theme.tint(lit, 1.6), edge=lit, weight=3)
    if position.choosing and not picture.over and isinstance(position.last_move, Square):
        # The headers have the next player's colour, so this is what shows who is choosing.
        chooser = theme.players[position.to_move]
        change(position.last_move, fill=theme.tint(chooser), edge=chooser, weight=3.5)
    if _playable(picture, picture.hover) and isinstance(picture.hover, Square):
        fill = mix(looks[rules.index(picture.hover)].fill, colour, 0.08)
        change(picture.hover, fill=fill, edge=colour)
    if isinstance(selection := picture.selection, Square):
        if _playable(picture, selection):
            faint = mix(looks[rules.index(selection)].fill, colour, 0.42)
            change(selection, edge=colour, weight=3.5, mark=position.to_place, ink=faint)
        else:
            change(selection, edge=theme.quiet, weight=3.5)
    if picture.move_numbers:
        placed = (move for move in position.moves if isinstance(move, Square))
        for number, square in enumerate(placed, 1):
            change(square, number=number)
    return looks


def _playable(picture: Picture, move: Move | None) -> bool:
    return picture.open and move is not None and picture.position.refusal(move) is None
