"""The small building blocks of the app's look. Sizes come from the system font."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from tictac_desktop.ui.kit.marks import paint_mark
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import mix, readable

RADIUS = 10
_FRAME = QSize(8, 36)  # About: it is not known until a window is shown.
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def em(count: float) -> int:
    """A length in lines of the system font."""
    return round(count * QFontMetrics(QApplication.font()).height())


def screen_room(widget: QWidget) -> QSize:
    """The largest that a window can be on the screen of `widget`, with its frame around it."""
    return widget.screen().availableSize() - _FRAME


def scaled_font(scale: float = 1.0, bold: bool = False) -> QFont:
    font = QApplication.font()
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * scale)
    else:
        font.setPixelSize(round(font.pixelSize() * scale))
    font.setBold(bold)
    return font


def reader_listening() -> bool:
    """Whether a screen reader is running."""
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak `text`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def paint_box(
    painter: QPainter, box: QRectF, fill: str, edge: str, width: float = 1, pill: bool = False
) -> None:
    """A rounded box whose edge lies wholly inside `box`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge), width))
    painter.setBrush(QColor(fill))
    inset = width / 2
    radius = box.height() / 2 - inset if pill else min(RADIUS, box.height() / 3.5)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


class Label(QLabel):
    """Shows text as it is, never as markup."""

    def __init__(
        self,
        text: str = "",
        scale: float = 1.0,
        bold: bool = False,
        quiet: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(scaled_font(scale, bold))
        self.setWordWrap(wrap)
        self.setText(text)
        if quiet:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)

    def colour_as(self, ink: str) -> None:
        palette = self.palette()
        palette.setColor(self.foregroundRole(), QColor(ink))
        self.setPalette(palette)


@safe_overrides
class ElidedLabel(Label):
    """One line that gives way with an ellipsis. Screen readers still get all of it."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        # The same for any text, so that a change of words never moves the layout.
        return QSize(em(6), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, box.width())
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(box, self.alignment() | Qt.TextFlag.TextSingleLine, text)


@safe_overrides
class Card(QWidget):
    """A rounded panel."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.styling = styling

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.styling.theme
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), theme.card, theme.edge)


@safe_overrides
class MarkIcon(QWidget):
    def __init__(self, styling: Styling, size: int, mark: int | None = None) -> None:
        super().__init__()
        self._styling = styling
        self.mark, self._colour = mark, ""
        self.setFixedSize(size, size)
        styling.changed.connect(self.update)

    def show_mark(self, mark: int | None, colour: str = "") -> None:
        """None, as for a draw, shows an equals sign. With no colour, the mark has a guest's."""
        if (mark, colour) != (self.mark, self._colour):
            self.mark, self._colour = mark, colour
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            if self.mark is not None:
                paint_mark(painter, self.mark, box, self._colour or theme.players[self.mark])
                return
            side = box.width()
            for top in (0.33, 0.56):
                bar = QRectF(side * 0.22, side * top, side * 0.56, side * 0.11)
                paint_box(painter, bar, theme.quiet, theme.quiet)


@safe_overrides
class Button(QPushButton):
    """A rounded button, filled with colour if it is the `primary` one.

    A click leaves the keyboard's focus where it was, which is usually the board.
    """

    def __init__(self, styling: Styling, text: str = "", primary: bool = False) -> None:
        super().__init__(text)
        self.styling = styling
        self._primary = primary
        self._colours: tuple[str, str] | None = None
        self._pressed_at = -1_000_000
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if primary:
            self.setFont(scaled_font(1.1, bold=True))
        styling.changed.connect(self.update)

    def colour_as(self, fill: str, ink: str) -> None:
        if (fill, ink) != self._colours:
            self._colours = (fill, ink)
            self.update()

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text() or " ")
        return QSize(text.width() + em(1.5), em(2.3 if self._primary else 2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(em(0.7), 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not is_stray(event, self._pressed_at):
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not self.window().inherits("QDialog"):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self.styling.theme, QRectF(self.rect())
        fill, edge, ink = theme.card, theme.edge, theme.text
        if not self.isEnabled():
            ink = theme.disabled
        elif self._primary:
            fill, ink = self._colours or (theme.accent, theme.card)
            edge = fill
        elif self.isChecked():
            fill, edge = theme.tint(theme.accent), theme.accent
        with QPainter(self) as painter:
            fill = self.paint_face(painter, fill, edge, 2 if self.isChecked() else 1)
            painter.setPen(QColor(readable(ink, fill) if self.isEnabled() else ink))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextHideMnemonic
            painter.drawText(box, flags, self.text())

    def paint_face(
        self, painter: QPainter, fill: str, edge: str, width: float = 1, pill: bool = False
    ) -> str:
        """Paint the box, with the signs of the mouse and the focus. Returns the fill it used."""
        theme, box = self.styling.theme, QRectF(self.rect())
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            fill = mix(fill, theme.text, 0.14 if self.isDown() else 0.06)
        paint_box(painter, box, fill, edge, width, pill)
        if self.hasFocus():
            paint_box(
                painter, box.adjusted(3, 3, -3, -3), fill, readable(theme.text, fill), 1.5, pill
            )
        return fill


def follows_press(event: QMouseEvent, pressed_at: int) -> bool:
    """Whether `event` is soon enough after that press to be part of the same gesture."""
    interval = QApplication.styleHints().mouseDoubleClickInterval()
    return 0 <= event.timestamp() - pressed_at <= interval


def is_stray(event: QMouseEvent, pressed_at: int) -> bool:
    """Whether this is half a double-click, whose first half turned the page under the mouse.

    Qt calls two quick taps double however far apart they are, so a tap is never that.
    """
    touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
    double = event.type() == QEvent.Type.MouseButtonDblClick
    return double and not touch and not follows_press(event, pressed_at)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    font: QFont,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> int:
    """Draw one line that gives way with an ellipsis, and return its width."""
    metrics = QFontMetrics(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
    return metrics.horizontalAdvance(text)


def order_tabs(widgets: Iterable[QWidget]) -> None:
    """Have Tab go on from the first of `widgets` through the others."""
    stops = (widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus)
    for one, other in pairwise(stops):
        QWidget.setTabOrder(one, other)


def tab_after(previous: QWidget, part: QWidget) -> None:
    """Give `part`, which was added late and so is last in the order of Tab, its proper place."""
    stops, widget = [], part.nextInFocusChain()
    while widget is not None and widget is not part:
        if part.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            stops.append(widget)
        widget = widget.nextInFocusChain()
    order_tabs([previous, *stops])


def give_viewport(area: QAbstractScrollArea) -> None:
    """Handed a viewport that Qt made, PySide would build every widget class to find its type."""
    area.setViewport(QWidget())


def scrolling(inside: QWidget) -> QScrollArea:
    """A frameless window on `inside`, which scrolls up and down only when it must."""
    scroller = QScrollArea(widgetResizable=True)
    give_viewport(scroller)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setWidget(inside)
    scroller.viewport().setAutoFillBackground(False)
    inside.setAutoFillBackground(False)
    return scroller
