"""The awards of a match."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout

from tictac_desktop.engine.awards import Award, Title, awards
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.faces import Avatar, Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import BUTTON_CORNER, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab
from tictac_desktop.ui.kit.theme import GOLD
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space

_ROW, _GAP = 48, 6
_NEEDS = (Need.USEFUL, Need.USEFUL, Need.WELCOME)  # Of each award that can be shown.


class Rosette(Card):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.face = Avatar(px(38))
        self.title, self.reason = ElidedLabel(kind=Type.STRONG), ElidedLabel(kind=Type.SMALL)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(px(8), px(4), px(8), px(4))
        row.setSpacing(px(8))
        row.addWidget(self.face)
        row.addLayout(words, 1)
        words.setSpacing(0)
        words.addWidget(self.title)
        words.addWidget(self.reason)

    def slab(self) -> Slab:
        theme = self.theme
        if theme.high_contrast:
            return Slab(theme.card, theme.edge, weight=1)
        return Slab(mix(theme.card, GOLD, 0.16), corner=BUTTON_CORNER)


class Honours(Part):
    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling, self._count = styling, 0
        self.rosettes = [Rosette(styling) for _ in _NEEDS]
        self.line_up(self.rosettes, _GAP).setDirection(QBoxLayout.Direction.TopToBottom)

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        match, self._count = occasion.match, 0
        if match.winner is None:
            return
        names, faces, won = wording.names_of(match.players), faces_of(match.players), awards(match)
        self._count = len(won)
        for rosette, award in zip(self.rosettes, won, strict=False):
            colour = self._styling.theme.colour_of(match.players[award.place], award.place)
            title, reason = _words(award)
            rosette.face.show_face(faces[award.place], Mood.GLAD, colour)
            rosette.title.setText(title.format(player=names[award.place]))
            rosette.reason.setText(reason.format(champion=names[match.winner]))

    def sizes(self, space: Space) -> list[Size]:
        needs = enumerate(_NEEDS[: self._count], 1)
        return [Size(need, count * (px(_ROW) + px(_GAP)) - px(_GAP)) for count, need in needs]

    def fit(self, space: Space, height: int) -> None:
        for number, rosette in enumerate(self.rosettes):
            rosette.setVisible(number * (px(_ROW) + px(_GAP)) < height)


def _words(award: Award) -> tuple[str, str]:
    figure = award.figure
    return {
        Title.GIANT_KILLER: (
            translate("Honours", "Giant-killer: {player}"),
            translate("Honours", "The only one to beat {champion}"),
        ),
        Title.COMEBACK: (
            translate("Honours", "Comeback: {player}"),
            translate("Honours", "Was %n win(s) behind", None, figure),
        ),
        Title.QUICKEST_WIN: (
            translate("Honours", "Quickest win: {player}"),
            translate("Honours", "In just %n turn(s)", None, figure),
        ),
        Title.HOT_STREAK: (
            translate("Honours", "Hot streak: {player}"),
            translate("Honours", "%n win(s) in a row", None, figure),
        ),
        Title.FLYING_START: (
            translate("Honours", "Flying start: {player}"),
            translate("Honours", "Won the very first game"),
        ),
        Title.UNBEATEN: (
            translate("Honours", "Unbeaten: {player}"),
            translate("Honours", "Did not lose a single game"),
        ),
    }[award.title]
