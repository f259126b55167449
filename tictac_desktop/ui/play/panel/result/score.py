"""The score of the match, on the card."""

from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.play.panel.player_card import ONE_LINE, TWO_LINES
from tictac_desktop.ui.play.panel.players import Scoreboard
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space

_GAP, _PILL = 5, 38


class Score(Part):
    def __init__(self, scoreboard: Scoreboard) -> None:
        super().__init__()
        self.board = scoreboard
        self.line_up([scoreboard])
        self._seats = 2
        self._timed = self._crowned = self._climbing = False

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        game = occasion.game
        self.board.refresh()
        self._seats, self._timed = game.rules.players, game.clock is not None
        self._crowned, self._climbing = occasion.crowned, occasion.climbing

    def sizes(self, space: Space) -> list[Size]:
        if self._climbing or (self._crowned and space.holds_podium):
            return []
        if self._abreast(space):
            return [Size(Need.FIRST, px(ONE_LINE + 8))]
        larger = [(Need.WELCOME, _PILL), (Need.SPARE, TWO_LINES + 10)] * space.roomy
        cards = [(Need.FIRST, ONE_LINE), *larger]
        return [
            Size(need, Scoreboard.height_for(self._seats, px(card), px(_GAP)))
            for need, card in cards
        ]

    def fit(self, space: Space, height: int) -> None:
        rows = 1 if self._abreast(space) else self._seats
        self.board.fit(rows, (height + px(_GAP)) // rows - px(_GAP), px(_GAP))

    def _abreast(self, space: Space) -> bool:
        return self._seats == 2 and not self._timed and space.inside >= px(264)
