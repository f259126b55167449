"""Two tiles about one person's game: their rating, and their turns."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from tictac_desktop.controller.highlights import best_turns
from tictac_desktop.controller.recap import Recap, hero_of
from tictac_desktop.engine import Game
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import BUTTON_CORNER, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space

_LOW, _HEIGHT = 52, 62


class Tile(Card):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.figure = ElidedLabel(kind=Type.TITLE)
        self.caption = ElidedLabel(kind=Type.SMALL, quiet=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(px(4), px(2), px(4), px(4))
        column.setSpacing(0)
        for label in (self.figure, self.caption):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)

    def tell(self, figure: str, caption: str) -> None:
        self.figure.setText(figure)
        self.caption.setText(caption)
        self.setToolTip(caption)

    def slab(self) -> Slab:
        theme = self.theme
        return Slab(theme.window, theme.edge * theme.high_contrast, corner=BUTTON_CORNER, weight=1)


class Figures(Part):
    def __init__(self, recap: Recap, styling: Styling) -> None:
        super().__init__()
        self._recap = recap
        self._hero: tuple[Game, int] | None = None
        self.rating, self.turns = Tile(styling), Tile(styling)
        self.line_up([self.rating, self.turns])
        recap.changed.connect(self._fill_in)

    @property
    def rated(self) -> bool:
        return self._hero is not None and not self.rating.isHidden()

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        game, mark = occasion.game, hero_of(occasion.game, occasion.result)
        self._hero = None
        if mark is not None and occasion.fresh and not occasion.crowned and game.turns_of(mark):
            self._hero = game, mark
            self.rating.setVisible(self._recap.rated)
            self._fill_in()

    def sizes(self, space: Space) -> list[Size]:
        if self._hero is None:
            return []
        need = Need.WELCOME if self.rating.isHidden() else Need.EARLY
        return [Size(need, px(_LOW)), *[Size(Need.PLEASANT, px(_HEIGHT))] * space.roomy]

    def fit(self, space: Space, height: int) -> None:
        self.turns.setVisible(space.roomy or self.rating.isHidden())
        # A rating with its change is too long for the larger type.
        large = height > px(_LOW) and not self.rated
        for tile in (self.rating, self.turns):
            tile.figure.setFont(font_of(Type.TITLE if large else Type.HEADING))

    def _fill_in(self) -> None:
        if self._hero is not None:
            self.rating.tell(*self._rating())
            self.turns.tell(*self._turns(*self._hero))

    def _rating(self) -> tuple[str, str]:
        if (change := self._recap.rating) is None:
            return "…", self.tr("rating")
        before, after, provisional = change
        sign = "+" if after > before else "\N{MINUS SIGN}" if after < before else "±"
        caption = self.tr("provisional rating") if provisional else self.tr("rating")
        return f"{after} ({sign}{abs(after - before)})", caption

    def _turns(self, game: Game, mark: int) -> tuple[str, str]:
        """The best turns where they are proved, and are enough to be glad of."""
        review, count = self._recap.reviewer.review_of(game), len(game.turns_of(mark))
        turns = best_turns(review, game, mark) if review else None
        # A share of only a few of the turns would pass for one of the whole game.
        if turns and 2 * turns.best >= count:
            figure = self.tr("{best} of {played}").format(best=turns.best, played=turns.played)
            if not turns.exact:
                return figure, self.tr("turns proved best")
            whole = turns.played == count
            return figure, self.tr("turns were best") if whole else self.tr("key turns were best")
        moves = sum(len(game.turns_of(each)) for each in range(game.rules.players))
        return str(moves), self.tr("move in all") if moves == 1 else self.tr("moves in all")
