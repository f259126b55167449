"""The faces and the colours to pick from."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.engine import Player
from tictac_desktop.language import translate
from tictac_desktop.storage.animals import animal_name
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button, picked, raised
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.tables.pictures import paint_piece


@safe_overrides
class FaceSwatch(Option):
    """An animal, who is glad to be picked. One that is `taken` is pale, but can be shared."""

    def __init__(self, styling: Styling, face: str, taken: bool) -> None:
        super().__init__(styling, animal_name(face))
        self._face, self._taken = face, taken
        self.colour = ""  # The person's.
        self.setAccessibleDescription(translate("PlayerDialog", "Someone has this face") * taken)
        self.setToolTip(self.accessibleDescription() or self.text())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(76))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(48), px(76))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen, inset = self.theme, self.isChecked(), px(7)
        slab = picked(theme, self.colour) if chosen else raised(theme)
        with QPainter(self) as painter:
            box = self.paint_face(painter, slab).adjusted(inset, inset, -inset, -inset)
            disc = theme.accent if theme.dark else ""
            if self._taken and not chosen:
                sign = QRectF(box.right() - px(13), box.top() - px(3), px(16), px(16))
                paint_icon(painter, sign, "minus", theme.quiet)
                painter.setOpacity(0.35)
            paint_face(painter, box, self._face, Mood.GLAD if chosen else Mood.CALM, disc)


@safe_overrides
class ColourSwatch(Option):
    def __init__(self, styling: Styling, colour: int) -> None:
        super().__init__(styling, wording.colour_name(colour))
        self._colour = colour
        self.setToolTip(self.text())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(56), px(40) + LIP)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(32), px(40) + LIP)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        colour = theme.swatches[self._colour]
        slab = raised(theme, colour) if self.isEnabled() else Slab(theme.tint(colour, 1.5))
        with QPainter(self) as painter:
            sign = QRectF(0, 0, px(22), px(22))
            sign.moveCenter(self.paint_face(painter, slab).center())
            if self.isChecked():
                paint_icon(painter, sign, "check", theme.card)
            elif not self.isEnabled():  # Someone else at the table has it.
                paint_icon(painter, sign, "minus", theme.disabled)


@safe_overrides
class GuestColour(Button):
    """A guest's piece, in the colour that the button changes."""

    def __init__(self, styling: Styling, mark: int) -> None:
        super().__init__(styling)
        self._mark = mark
        name = translate("SettingsDialog", "Change the colour of {player}")
        self.setAccessibleName(name.format(player=wording.player_name(Player(), mark)))
        self.setToolTip(self.accessibleName())
        self.setAutoDefault(False)

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(44) + LIP)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        box = QRectF(0, 0, px(28), px(28))
        box.moveCenter(face.center())
        paint_piece(painter, box, self._mark, self.theme.players[self._mark])
