"""A card of the side panel."""

from tictac_desktop.ui.kit.sizes import BUTTON_CORNER
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab


class SideCard(Card):
    """It sits back in dusk, unless it holds Qt's own controls, which have the page's colours."""

    def __init__(self, styling: Styling, night: bool = True) -> None:
        super().__init__(styling)
        self.ground = Ground(self, styling, night)

    def slab(self) -> Slab:
        theme = self.theme
        edged = theme.high_contrast or (theme.dark and theme == self.styling.theme)
        return Slab(theme.card, theme.edge if edged else "", corner=BUTTON_CORNER + 2)
