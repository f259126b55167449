"""The colours of the people in the history, and the small pictures in its lists."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.marks import paint_miniature
from tictac_desktop.ui.kit.theme import Theme


def colour_of(who: Who, theme: Theme) -> str:
    """Only a saved player has a colour that lasts from game to game."""
    return theme.quiet if who.person.colour is None else theme.swatches[who.person.colour]


def colours_of(players: Sequence[Who], theme: Theme) -> list[str]:
    """A different colour for each player of one game. Saved players get theirs first."""
    colours: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=lambda seat: players[seat].person.colour is None):
        who = players[seat]
        own = [colour_of(who, theme)] if who.person.id or who.player.level else []
        wishes = (*own, theme.players[who.place if who.nameless else seat], *theme.swatches)
        colours[seat] = next(colour for colour in wishes if colour not in colours.values())
    return [colours[seat] for seat in range(len(players))]


@lru_cache(maxsize=128)
def thumbnail(rules: Rules, cells: bytes, theme: Theme, side: int, ratio: float) -> QImage:
    image = _blank(side, ratio)
    with QPainter(image) as painter:
        paint_miniature(painter, QRectF(0, 0, side - 1, side - 1), rules, cells, theme)
    return image


@lru_cache(maxsize=128)
def badge(name: str, fill: str, ink: str, side: int, ratio: float) -> QImage:
    """A disc with the first letter of `name`."""
    image, box, font = _blank(side, ratio), QRectF(0, 0, side, side), font_of(Type.STRONG)
    font.setPixelSize(round(side * 0.5))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawEllipse(box)
        painter.setPen(QColor(ink))
        painter.setFont(font)
        initial = next((char for char in name if char.isalnum()), name[:1])
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, initial.upper())
    return image


def _blank(side: int, ratio: float) -> QImage:
    image = QImage(QSize(side, side) * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image
