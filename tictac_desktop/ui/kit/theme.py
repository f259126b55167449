"""The app's colours, and the arithmetic that keeps them readable."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from tictac_desktop.engine import Game, Player

TEXT_CONTRAST = 4.5  # The WCAG ratios for text and for graphics.
MARK_CONTRAST = 3.0


class Theme(NamedTuple):
    """Colours are `#rrggbb` strings, which compare and hash cheaply."""

    dark: bool
    window: str
    card: str
    edge: str
    text: str
    quiet: str
    accent: str
    players: tuple[str, ...]  # For guests, by their place. In a `seated` theme, for each mark.
    swatches: tuple[str, ...]  # What saved players pick from. No colour blindness confuses two.
    good: str
    bad: str

    @property
    def outline(self) -> str:
        """The edge of a control, which unlike a card's must be plain to see."""
        return readable(self.edge, self.card, MARK_CONTRAST)

    @property
    def disabled(self) -> str:
        return mix(self.card, self.quiet, 0.7)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        """A card with a wash of `colour`."""
        return mix(self.card, colour, strength * (0.2 if self.dark else 0.13))

    def faded(self, colour: str) -> str:
        """`colour` stepped back as far as a mark can be and still be seen."""
        return _first_readable(self.card, colour, self.card, MARK_CONTRAST)

    def with_players(self, chosen: tuple[str, ...]) -> "Theme":
        """With the players' own colours, lightened or darkened as far as this theme needs."""
        players = []
        for colour, default in zip(chosen, self.players, strict=True):
            players.append(
                readable(readable(colour, self.card), self.window) if colour else default
            )
        return self._replace(accent=players[0], players=tuple(players))

    def colour_of(self, player: Player, place: int) -> str:
        """`place` counts among the people of the match, so the colour follows the person."""
        if player.person.colour is not None:
            return self.swatches[player.person.colour]
        return self.players[place] if place < len(self.players) else self.swatches[place]

    def seated(self, game: Game) -> "Theme":
        """With each mark in the colour of whoever plays it in `game`."""
        marks = range(game.rules.players)
        colours = [self.colour_of(game.player(mark), game.seats[mark]) for mark in marks]
        return self._replace(players=(*colours, *self.players[len(colours) :]))


LIGHT = Theme(
    dark=False,
    window="#f3f1ec",
    card="#ffffff",
    edge="#d5d1c7",
    text="#1f2430",
    quiet="#5d6470",
    accent="#1560bd",
    players=("#1560bd", "#b93d0a", "#0b7358"),
    swatches=(
        *("#1560bd", "#b93d0a", "#0b7358", "#7813eb"),
        *("#bd2a8d", "#6d7141", "#ca2033", "#293251"),
    ),
    good="#1b6e2d",
    bad="#b3261e",
)
DARK = Theme(
    dark=True,
    window="#101218",
    card="#2d3342",
    edge="#566078",
    text="#eceff4",
    quiet="#a5adbd",
    accent="#6cb2ff",
    players=("#6cb2ff", "#ff9f5a", "#4fd6a8"),
    swatches=(
        *("#6cb2ff", "#ff9f5a", "#4fd6a8", "#dbbaf6"),
        *("#f870c5", "#f0cc23", "#fd706e", "#e3e9ee"),
    ),
    good="#7ddc8c",
    bad="#ff9c94",
)
CONTRAST = Theme(
    dark=True,
    window="#000000",
    card="#000000",
    edge="#ffffff",
    text="#ffffff",
    quiet="#e0e0e0",
    accent="#5ce1ff",
    players=("#5ce1ff", "#ffe14d", "#ff9bf0"),
    swatches=DARK.swatches,
    good="#7dff8c",
    bad="#ffa39c",
)
LIGHT_CONTRAST = Theme(  # For a system that asks for high contrast on a light ground.
    dark=False,
    window="#ffffff",
    card="#ffffff",
    edge="#000000",
    text="#000000",
    quiet="#262626",
    accent="#003f94",
    players=("#003f94", "#8f2a00", "#00543f"),
    swatches=LIGHT.swatches,
    good="#0d5219",
    bad="#8c130c",
)
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST, "light contrast": LIGHT_CONTRAST}


@lru_cache(maxsize=512)
def mix(base: str, colour: str, share: float) -> str:
    """`base` moved `share` of the way to `colour`."""
    pairs = zip(_channels(base), _channels(colour), strict=True)
    return QColor(*(round(old + (new - old) * share) for old, new in pairs)).name()


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, background: str, ratio: float = TEXT_CONTRAST) -> str:
    """`colour`, moved towards black or white just enough to reach `ratio` on `background`."""
    extreme = max("#000000", "#ffffff", key=lambda end: contrast(end, background))
    return _first_readable(colour, extreme, background, ratio)


@lru_cache(maxsize=512)
def _first_readable(start: str, end: str, background: str, ratio: float) -> str:
    steps = (mix(start, end, step / 40) for step in range(40))
    return next((step for step in steps if contrast(step, background) >= ratio), end)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    values = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in values)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
