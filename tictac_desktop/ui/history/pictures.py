"""The colours and faces of the people in the history, and the pictures of their boards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tictac_desktop.storage.history.database import Entry
from tictac_desktop.storage.history.statistics import Tally, Who
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.faces import Mood, faces_of, paint_face
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import Theme
from tictac_desktop.ui.tables import current_table
from tictac_desktop.ui.tables.pictures import board_pixmap

_ROBOT_COLOURS = (2, 5, 0, 6, 3, 7)  # By level, the swatch that is nearest to each robot's paint.


def colour_of(who: Who, theme: Theme) -> str:
    """Only a saved player or a robot has a colour that lasts from game to game."""
    if who.person.colour is not None:
        return theme.swatches[who.person.colour]
    if level := who.player.level:
        return theme.swatches[_ROBOT_COLOURS[level - 1]]
    return theme.players[who.place] if who.nameless else theme.quiet


def colours_of(players: Sequence[Who], theme: Theme) -> list[str]:
    """A different colour for each player of one game. Saved players get theirs first."""
    colours: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=lambda seat: players[seat].person.colour is None):
        who = players[seat]
        own = [colour_of(who, theme)] if who.person.id or who.player.level else []
        wishes = (*own, theme.players[who.place if who.nameless else seat], *theme.swatches)
        colours[seat] = next(colour for colour in wishes if colour not in colours.values())
    return [colours[seat] for seat in range(len(players))]


def faces_for(people: Sequence[Who]) -> list[str]:
    """A face for each. Guests take theirs in the order of their places, as they did in play."""
    order = sorted(
        range(len(people)), key=lambda each: (people[each].place, not people[each].player.is_person)
    )
    faces = dict(zip(order, faces_of([people[each].player for each in order]), strict=True))
    return [faces[each] for each in range(len(people))]


def paint_who(
    painter: QPainter, box: QRectF, theme: Theme, face: str, mood: Mood = Mood.CALM
) -> None:
    """A face on a card, which gets its disc if the card is dark."""
    paint_face(painter, box, face, mood, theme.accent if theme.dark else "")


def paint_entry(painter: QPainter, box: QRectF, styling: Styling, entry: Entry) -> None:
    """The board as the game left it, with the marks in their players' colours."""
    table, side = current_table(styling, entry.rules), min(box.width(), box.height())
    theme = table.colours(styling.theme)
    theme = theme._replace(players=tuple(colours_of(entry.players, theme)))
    ratio = painter.device().devicePixelRatioF()
    pixmap = board_pixmap(QSizeF(side, side), ratio, table, theme, entry.rules, entry.cells)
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
