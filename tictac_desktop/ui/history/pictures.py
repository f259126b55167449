"""The colours and faces of the people in the history, and the pictures of their boards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tictac_desktop.engine.players import COLOURS, distinct_colours
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.storage.history.statistics import Tally, Who
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.faces import Mood, faces_of, paint_face
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.tables import current_table
from tictac_desktop.ui.tables.pictures import board_pixmap, close_up


def colour_of(who: Who, theme: Theme) -> str:
    """An engine, or a name from a file, has no colour that lasts from game to game."""
    lasts = who.person.id or who.player.level or who.nameless
    return theme.colour_of(who.at_table, 0) if lasts else theme.quiet


def dressed(people: Sequence[Who]) -> list[Who]:
    """As in a game, a robot gives up its colour to a person, while there are colours enough."""
    table = distinct_colours(who.at_table for who in people[:COLOURS])
    worn = [
        Who(player) if player.level else who for who, player in zip(people, table, strict=False)
    ]
    return [*worn, *people[COLOURS:]]


def colours_of(players: Sequence[Who], theme: Theme) -> list[str]:
    """A different colour for each player of one game, as they had in play."""
    table = distinct_colours(who.at_table for who in players)
    return [theme.colour_of(player, place) for place, player in enumerate(table)]


def faces_for(people: Sequence[Who]) -> list[str]:
    return faces_of([who.at_table for who in people])


def paint_who(
    painter: QPainter, box: QRectF, theme: Theme, face: str, mood: Mood = Mood.CALM
) -> None:
    """A face on a card, which gets its disc if the card is dark."""
    paint_face(painter, box, face, mood, theme.accent if theme.dark else "")


def paint_entry(painter: QPainter, box: QRectF, styling: Styling, entry: Entry) -> None:
    """The board as the game left it, with the marks in their players' colours."""
    table, side = current_table(styling, entry.rules), min(box.width(), box.height())
    theme = table.colours(styling.theme)
    if not table.stones:  # Those are black and white, whoever plays.
        theme = theme._replace(players=tuple(colours_of(entry.players, theme)))
    ratio = painter.device().devicePixelRatioF()
    rules, cells = close_up(entry.rules, entry.cells, side)
    pixmap = board_pixmap(QSizeF(side, side), ratio, table, theme, rules, cells)
    painter.drawPixmap(round(box.left()), round(box.center().y() - side / 2), pixmap)


def paint_tally(
    painter: QPainter, box: QRectF, theme: Theme, tally: Tally, won: str, lost: str
) -> None:
    """A bar of wins, draws and losses, from the left. Their numbers always stand beside it."""
    shares = (
        (tally.wins, won),
        (tally.draws, mix(theme.card, theme.quiet, 0.4)),
        (tally.losses, lost),
    )
    parts, least, gap = [each for each in shares if each[0]], box.height(), px(3)
    spare, left = box.width() + gap - len(parts) * (least + gap), box.left()
    for count, colour in parts:
        part = QRectF(left, box.top(), least + spare * count / tally.games, box.height())
        edge = theme.edge if theme.high_contrast else ""
        paint_slab(painter, part, Slab(colour, edge, corner=least, weight=1))
        left = part.right() + gap
