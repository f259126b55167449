"""The app's colours."""

from functools import lru_cache
from typing import NamedTuple

from tictac_desktop.engine import Game, Player
from tictac_desktop.ui.kit.colours import BLACK, MARK_CONTRAST, WHITE, first_readable, mix, readable

NIGHT, DUSK, MIST = "#231c48", "#3a3078", "#c9c2ee"
GOLD = "#ffc226"  # Stars and the winning run.
PARTY = (GOLD, "#ff7a3d", "#ff6bc4", "#4f9dff", "#45d6a4", "#b79cff", "#ff5d6c")  # Confetti.
INK, TRAY = "#2b2340", "#171236"
ROBOT_PAINTS = ("#38803f", "#9a6a0e", "#1a74a4", "#aa3448", "#5e40be", "#434772")  # By level.
DAY_SKY = ("#b9daff", "#e2efff", "#ffeed6")  # From the top down.
NIGHT_SKY = ("#0f1440", "#1a1f56", "#2f2460")
_PASTELS = ("#bfe0ff", "#ffd6ba", "#bfecd4", "#ddd2ff", "#ffd0dc", "#bcecf2", "#ffeaa8")
_DUSKY = ("#2f549c", "#9c6470", "#25706c", "#5844a8", "#883c78", "#226488", "#7d6540")


class Theme(NamedTuple):
    dark: bool
    window: str
    card: str
    edge: str  # Of a card.
    button: str
    button_edge: str
    lip: str
    text: str
    quiet: str
    accent: str  # The brand's: for a page's main button and what is picked, and never a player's.
    on_accent: str
    players: tuple[str, ...]  # For guests, by their place. In a `seated` theme, for each mark.
    swatches: tuple[str, ...]  # What saved players pick from. No colour blindness confuses two.
    good: str
    bad: str
    high_contrast: bool = False  # No gradients or textures, and one ground throughout.
    chosen: tuple[str, ...] = ("", "", "")  # The guests' colours as the settings have them.

    @property
    def outline(self) -> str:
        """The edge of a field, which unlike a card's must be plain to see."""
        return readable(self.edge, self.card, MARK_CONTRAST)

    @property
    def disabled(self) -> str:
        return mix(self.card, self.quiet, 0.7)

    @property
    def at_night(self) -> "Theme":
        """For what stands on the rail, or around the board."""
        return self if self.high_contrast else ON_NIGHT.with_players(self.chosen)

    def tint(self, colour: str, strength: float = 1.0) -> str:
        """A card with a wash of `colour`."""
        return mix(self.card, colour, strength * (0.2 if self.dark else 0.13))

    def pastel(self, number: int | None) -> str:
        """A ground for the picture on a card. Neighbours in number differ, and None is neutral."""
        if self.high_contrast:
            return self.card
        grounds = _DUSKY if self.dark else _PASTELS
        neutral = mix(self.card, self.quiet, 0.3) if self.dark else mix(self.card, self.edge, 0.8)
        return neutral if number is None else grounds[number % len(grounds)]

    def faded(self, colour: str) -> str:
        """`colour` stepped back as far as a mark can be and still be seen."""
        return first_readable(self.card, colour, self.card, MARK_CONTRAST)

    def with_players(self, chosen: tuple[str, ...]) -> "Theme":
        """With the guests' own colours, lightened or darkened as far as this theme needs."""
        return _with_players(self, chosen)

    def colour_of(self, player: Player, place: int) -> str:
        """`place` counts among the people of the match, so the colour follows the person."""
        colour = player.colour_at(place)
        guest = player.is_person and not player.person.id and colour < len(self.chosen)
        own = guest and (player.person.colour is None or self.chosen[colour])
        return (self.players if own else self.swatches)[colour]

    def seated(self, game: Game) -> "Theme":
        """With each mark in the colour of whoever plays it in `game`."""
        marks = range(game.rules.players)
        colours = [self.colour_of(game.player(mark), game.seats[mark]) for mark in marks]
        return self._replace(players=(*colours, *self.players[len(colours) :]))


_DEEP = (
    *("#1a68d8", "#cb3600", "#0b7d61", "#7813eb"),
    *("#c42a8d", "#6f7619", "#a80028", "#293251"),
)
_BRIGHT = (
    *("#6cb2ff", "#ff9f5a", "#4fd6a8", "#dbbaf6"),
    *("#f880cc", "#f0cc23", "#fd807e", "#e3e9ee"),
)
LIGHT = Theme(
    dark=False,
    window="#fbf6ec",
    card=WHITE,
    edge="#e6dcc8",
    button=WHITE,
    button_edge="#e6dcc8",
    lip="#e6dcc8",
    text=INK,
    quiet="#655f7a",
    accent="#5b45d6",
    on_accent=WHITE,
    players=_DEEP[:3],
    swatches=_DEEP,
    good="#0b7a55",
    bad="#c0261e",
)
DARK = Theme(
    dark=True,
    window="#1a1538",
    card="#2b2458",
    edge="#41387e",
    button="#3a3078",
    button_edge="#4d4296",
    lip="#130f2c",
    text="#f6f3ff",
    quiet=MIST,
    accent="#ab9cff",
    on_accent=TRAY,
    players=_BRIGHT[:3],
    swatches=_BRIGHT,
    good="#7ddc8c",
    bad="#ff9c94",
)
ON_NIGHT = DARK._replace(  # The night's ground runs from `window` to `card`.
    window=NIGHT,
    card=DUSK,
    edge="#4d4296",
    button="#5647a8",
    button_edge="#5647a8",
    lip="#3b2f80",
    text=WHITE,
    accent=GOLD,
    on_accent=INK,
)
CONTRAST = Theme(
    dark=True,
    window=BLACK,
    card=BLACK,
    edge=WHITE,
    button=BLACK,
    button_edge=WHITE,
    lip=WHITE,
    text=WHITE,
    quiet="#e0e0e0",
    accent="#c4b8ff",
    on_accent=BLACK,
    players=("#5ce1ff", "#ffe14d", "#ff9bf0"),
    swatches=_BRIGHT,
    good="#7dff8c",
    bad="#ffa39c",
    high_contrast=True,
)
LIGHT_CONTRAST = Theme(
    dark=False,
    window=WHITE,
    card=WHITE,
    edge=BLACK,
    button=WHITE,
    button_edge=BLACK,
    lip=BLACK,
    text=BLACK,
    quiet="#262626",
    accent="#35209e",
    on_accent=WHITE,
    players=("#003f94", "#8f2a00", "#00543f"),
    swatches=_DEEP,
    good="#0d5219",
    bad="#8c130c",
    high_contrast=True,
)
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST, "light contrast": LIGHT_CONTRAST}


@lru_cache(maxsize=16)
def _with_players(theme: Theme, chosen: tuple[str, ...]) -> Theme:
    players = tuple(
        readable(readable(colour, theme.card), theme.window) if colour else default
        for colour, default in zip(chosen, theme.players, strict=True)
    )
    return theme._replace(players=players, chosen=chosen)
