"""Who has won: their faces after a game, and everyone on a podium after a match."""

from PySide6.QtCore import QRectF, Qt

from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.faces import Mood, faces_of
from tictac_desktop.ui.kit.podium import FLOOR, Place, Podium, on_blocks
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import LIGHT
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space
from tictac_desktop.ui.play.portrait import Portrait

_SIDES = (
    (Need.USEFUL, 44),
    (Need.WELCOME, 64),
    *((Need.PLEASANT, side) for side in range(72, 105, 8)),
    *((Need.SPARE, side) for side in range(112, 141, 7)),
)
_PODIUMS = ((Need.FIRST, 150), (Need.PLEASANT, 180), (Need.PLEASANT, 210), (Need.SPARE, 240))


class Faces(Part):
    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling, self._count, self._crowned = styling, 1, False
        self._modest = False  # A robot does not loom over whom it has beaten.
        self.portraits = [Portrait(styling, 0) for _ in range(3)]
        self.line_up(self.portraits).setAlignment(Qt.AlignmentFlag.AlignHCenter)

    @property
    def discs(self) -> list[QRectF]:
        """Where the faces are on the card."""
        shown = (each for each in self.portraits if each.isVisible())
        return [QRectF(each.geometry().translated(self.pos())) for each in shown]

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        players, places = occasion.match.players, occasion.honoured
        self._count, self._crowned, faces = len(places), occasion.crowned, faces_of(players)
        self._modest = occasion.beaten
        for number, portrait in enumerate(self.portraits):
            portrait.setVisible(number < len(places))
        for portrait, place in zip(self.portraits, places, strict=False):
            colour = self._styling.theme.colour_of(players[place], place)
            portrait.show_face(faces[place], Mood.CALM if occasion.beaten else Mood.GLAD, colour)
            if arriving and not occasion.beaten:
                portrait.react()

    def sizes(self, space: Space) -> list[Size]:
        if self._crowned and space.holds_podium:
            return []
        widest = min(space.inside // self._count - px(8), px(88) if self._modest else space.inside)
        return [Size(need, px(side)) for need, side in _SIDES if px(side) <= widest]

    def fit(self, space: Space, height: int) -> None:
        for portrait in self.portraits:
            portrait.setFixedSize(height, height)


class Ceremony(Part):
    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.podium = Podium(styling)
        self.podium.setAccessibleName(self.tr("Final standings"))
        self.line_up([self.podium])

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        match = occasion.match
        names, faces, scores = (
            wording.names_of(match.players),
            faces_of(match.players),
            match.scores,
        )
        places = []
        for n in match.ranking if occasion.crowned else ():
            colour = LIGHT.colour_of(match.players[n], n)
            places.append(Place(names[n], faces[n], colour, scores[n], n == match.winner))
        if places or self.podium.places:
            self.podium.show_places(places)
            self.podium.setAccessibleDescription(wording.score_line(match))

    def sizes(self, space: Space) -> list[Size]:
        if not (self.podium.places and space.holds_podium):
            return []
        floor = 0 if on_blocks(self.podium.places) == self.podium.places else FLOOR
        return [Size(need, px(height + floor)) for need, height in _PODIUMS]
