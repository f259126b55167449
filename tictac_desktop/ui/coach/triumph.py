"""The card for a solved puzzle, a finished lesson or a mended move."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from tictac_desktop.ui.coach.cards import PageCard, yielding
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.colours import mix, readable
from tictac_desktop.ui.kit.faces import Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.stars import Stars
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, NIGHT

_CENTRE = Qt.AlignmentFlag.AlignHCenter
# Across from the middle of the face, down from the top, and size.
_SPARKLES = ((-122, 84, 26), (-92, 122, 16), (-146, 128, 13), (118, 80, 18), (104, 120, 28))


@safe_overrides
class Triumph(PageCard):
    """A glad face over a warm card, with the stars that were earned and the way on."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.face, self.stars = Avatar(px(128)), Stars(styling, 48)
        self.title, self.text = Label(kind=Type.HERO, wrap=True), Label(kind=Type.SPEECH, wrap=True)
        self.button = yielding(Button(styling, look=Look.MAIN, icon="play"))
        self.button.setMinimumHeight(px(56))
        self.inside = self.column()
        self.inside.addWidget(self.face, 0, _CENTRE)
        self.inside.addWidget(self.title)
        self.inside.addWidget(self.stars, 0, _CENTRE)
        self.inside.addWidget(self.text)
        self.inside.addWidget(self.button)
        for label in (self.title, self.text):
            label.setAlignment(_CENTRE)
        self.make_compact(False)

    def celebrate(
        self, face: str, colour: str, title: str, text: str, stars: int | None, onward: str
    ) -> None:
        self.face.show_face(face, Mood.GLAD, colour)
        self.title.setText(title)
        self.text.setText(text)
        self.stars.show_count(stars or 0)
        self.stars.setVisible(stars is not None)
        self.button.setText(onward)

    def make_compact(self, compact: bool) -> None:
        self.face.setVisible(not compact)
        self.title.setFont(font_of(Type.HEADING if compact else Type.HERO))
        self.text.setFont(font_of(Type.TEXT if compact else Type.SPEECH))
        self.button.setMinimumHeight(0 if compact else px(56))
        self.inside.setContentsMargins(px(18), px(8), px(18), px(12 if compact else 22))
        self.inside.setSpacing(px(4 if compact else GAP))

    def slab(self) -> Slab:
        slab, theme = super().slab(), self.theme
        if theme.high_contrast:
            return slab
        fill = theme.tint(theme.bad) if theme.dark else theme.tint(GOLD, 0.9)
        return slab._replace(fill=fill, edge=GOLD, lip=mix(GOLD, NIGHT, 0.25), weight=3)

    def paintEvent(self, event: QPaintEvent) -> None:
        slab, face = self.slab(), QRectF(self.face.geometry())
        with QPainter(self) as painter:
            if self.face.isHidden():
                paint_slab(painter, QRectF(self.rect()), slab)
                return
            paint_slab(
                painter, QRectF(self.rect()).adjusted(0, face.center().y() - px(8), 0, 0), slab
            )
            ring = face.adjusted(*(px(5) * sign for sign in (-1, -1, 1, 1)))
            paint_slab(painter, ring, Slab(slab.edge, corner=ring.height()))
            ink = readable(GOLD, slab.fill) if self.theme.high_contrast else GOLD
            for x, y, side in _SPARKLES:
                box = QRectF(0, 0, px(side), px(side))
                box.moveCenter(QPointF(face.center().x() + x * self.width() / 356, px(y + 8)))
                paint_icon(painter, box, "sparkle", ink, ink)
