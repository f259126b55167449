"""Whatever can be pressed: it has a darker lip, and sinks into it."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QInputDevice, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton, QSizePolicy

from tictac_desktop.ui.kit.colours import BLACK, contrast, mix, readable
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.own_font import OwnFont
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, face_of, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, Theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ICON, _ICON_GAP, _PADDING, _LEAST_PADDING = 20, 8, 18, 7


class Look(Enum):
    PLAIN = auto()
    MAIN = auto()  # The one main button of a page.
    FLAT = auto()  # No box until the pointer is over it.


def raised(theme: Theme, fill: str = "") -> Slab:
    """A slab of the colour `fill`, or else a plain one."""
    if fill:
        return Slab(fill, lip=mix(fill, BLACK, 0.28))
    return Slab(theme.button, theme.button_edge, theme.lip)


def picked(theme: Theme, colour: str = "") -> Slab:
    """A slab that has been chosen, in the brand's colour unless it is a player's."""
    colour = colour or theme.accent
    return Slab(theme.tint(colour, 0.8), colour, colour, weight=3)


def paint_pressable(painter: QPainter, button: QAbstractButton, theme: Theme, slab: Slab) -> Slab:
    """Paint `slab` with the signs of the pointer and the keyboard. Returns it as painted."""
    box, sunk = QRectF(button.rect()), button.isDown()
    if button.isEnabled() and (sunk or button.underMouse()):
        fill = slab.fill or theme.window
        # Ink would turn a pale ground grey.
        pale = not (theme.dark or theme.high_contrast) and contrast(fill, theme.text) >= 7
        wash, strength = (GOLD, 0.12) if pale else (theme.text, 0.05)
        slab = slab._replace(fill=mix(fill, wash, strength * (1 + sunk)))
    paint_slab(painter, box, slab, sunk)
    # Qt gives the focus to something at the start, but only a keyboard's user needs to see it.
    by_keyboard = button.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    if button.hasFocus() and by_keyboard:
        ring = readable(theme.text, slab.fill or theme.window)
        inside = face_of(box, slab, sunk).adjusted(4, 4, -4, -4)
        paint_slab(painter, inside, Slab("", ring, corner=slab.corner - 4))
    return slab


def paint_badge(painter: QPainter, box: QRectF, icon: str, colour: str, theme: Theme) -> None:
    """A disc with an icon, in the top right corner of `box`."""
    side = min(px(30), max(px(20), round(box.height() * 0.22)))
    disc, inset = QRectF(box.right() - side - 4, box.top() + 4, side, side), side * 0.22
    paint_slab(painter, disc, Slab(colour, theme.card, corner=side))
    ink = readable(theme.on_accent, colour)
    paint_icon(painter, disc.adjusted(inset, inset, -inset, -inset), icon, ink)


@safe_overrides
class Button(OwnFont, QPushButton):
    """Words, an icon, or both. A subclass may change its `slab` and what is painted on it.

    A click leaves the keyboard's focus where it was, which is usually the board.
    """

    def __init__(
        self, styling: Styling, text: str = "", look: Look = Look.PLAIN, icon: str = ""
    ) -> None:
        super().__init__(text)
        self.styling, self.look, self.icon_name = styling, look, icon
        self._fill = ""
        self._pressed_at = -1_000_000
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setFont(font_of(Type.NAME))
        styling.changed.connect(self.update)

    @property
    def theme(self) -> Theme:
        return self.styling.theme_at(self)

    def colour_as(self, fill: str) -> None:
        """Give a main button another colour than the brand's."""
        if fill != self._fill:
            self._fill = fill
            self.update()

    def sizeHint(self) -> QSize:
        height = self.fontMetrics().height() + px(18) + LIP
        if not self.text():
            return QSize(height - LIP, height)
        return QSize(self._text_width() + self._icon_room() + 2 * px(_PADDING), height)

    def minimumSizeHint(self) -> QSize:
        """The icon gives way before the words do."""
        hint = self.sizeHint()
        if self.text():
            hint.setWidth(self._text_width() + 2 * px(_LEAST_PADDING))
        return hint

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not is_stray(event, self._pressed_at):
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.update()  # Qt does not while a menu is open, and the pointer's wash would stay.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not self.window().inherits("QDialog"):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            slab = paint_pressable(painter, self, theme, self.slab())
            ink = theme.on_accent if self.look is Look.MAIN else theme.text
            ink = readable(ink, slab.fill or theme.window) if self.isEnabled() else theme.disabled
            self.paint_content(painter, face_of(QRectF(self.rect()), slab, self.isDown()), ink)

    def slab(self) -> Slab:
        theme = self.theme
        if self.isEnabled() and self.isChecked():
            return picked(theme)
        if self.look is Look.FLAT:
            return Slab("")
        if not self.isEnabled():
            return Slab(mix(theme.window, theme.button, 0.4), mix(theme.window, theme.edge, 0.6))
        return (
            raised(theme, self._fill or theme.accent) if self.look is Look.MAIN else raised(theme)
        )

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        words, room = self._text_width(), self._icon_room()
        if words and words + room + 2 * px(_LEAST_PADDING) > face.width():
            room = 0
        left = face.center().x() - (room + words) / 2
        if room:
            side = self._icon_side()
            paint_icon(painter, QRectF(left, face.top(), side, face.height()), self.icon_name, ink)
        painter.setPen(QColor(ink))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextHideMnemonic
        painter.drawText(face.adjusted(room, 0, 0, 0), flags, self.text())

    def _text_width(self) -> int:
        return self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text()).width()

    def _icon_side(self) -> int:
        return self.font().pixelSize() * _ICON // Type.NAME.value[0]

    def _icon_room(self) -> int:
        return self._icon_side() + px(_ICON_GAP) * bool(self.text()) if self.icon_name else 0


def follows_press(event: QMouseEvent, pressed_at: int) -> bool:
    """Whether `event` is soon enough after that press to be part of the same gesture."""
    interval = QApplication.styleHints().mouseDoubleClickInterval()
    return 0 <= event.timestamp() - pressed_at <= interval


def is_double_click(event: QMouseEvent) -> bool:
    """Qt calls two quick taps double however far apart they are, so a tap is never that."""
    touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
    return event.type() == QEvent.Type.MouseButtonDblClick and not touch


def is_stray(event: QMouseEvent, pressed_at: int) -> bool:
    """Whether this is half a double-click, whose first half turned the page under the mouse."""
    return is_double_click(event) and not follows_press(event, pressed_at)
