"""What the app's dialogs have in common: a title, a body that may scroll, and a foot of buttons."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.buttons import ENTER_KEYS, Button, Look
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sections import Foot
from tictac_desktop.ui.kit.sizes import EDGE, GAP, MARGIN, px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import TRAY

Role = QDialogButtonBox.ButtonRole
_BUTTON_WIDTH = 104
_DIMMING = 0.5


@safe_overrides
class _Shade(QWidget):
    """Dims `window` for as long as `dialog` is open over it."""

    def __init__(self, window: QWidget, dialog: QDialog) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(window.size())
        window.installEventFilter(self)
        dialog.finished.connect(self.hide)
        dialog.destroyed.connect(self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(TRAY)
        colour.setAlphaF(_DIMMING)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour)


@safe_overrides
class Dialog(QDialog):
    """`body` is the layout to fill. It scrolls on a small screen, and the buttons stay in view."""

    def __init__(self, parent: QWidget | None, styling: Styling, title: str, width: int) -> None:
        """`width` is in the pixels that `px` takes."""
        super().__init__(parent)
        self.styling = styling
        self._width = px(width)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.heading = Label(title, Type.TITLE, wrap=True)
        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(MARGIN, MARGIN - 4, MARGIN, MARGIN - 4)
        self.body.setSpacing(px(GAP))
        self.body.addWidget(self.heading)
        self.scroller = scrolling(self._page)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._buttons = QDialogButtonBox()
        if row := self._buttons.layout():
            row.setSpacing(GAP)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self._foot = Foot(styling)
        self._foot.row.addWidget(self._buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(EDGE, EDGE, EDGE, EDGE)  # The style sheet draws one there.
        layout.setSpacing(0)
        layout.addWidget(self.scroller, 1)
        layout.addWidget(self._foot)

    def add_button(self, text: str, role: Role, default: bool = False, icon: str = "") -> Button:
        button = Button(self.styling, text, Look.MAIN if default else Look.PLAIN, icon)
        button.setMinimumWidth(max(_BUTTON_WIDTH, button.minimumSizeHint().width()))
        self._buttons.addButton(button, role)
        button.setDefault(default)
        return button

    def add_close_button(self) -> Button:
        return self.add_button(translate("Dialog", "Close"), Role.RejectRole, default=True)

    def wanted_size(self) -> QSize:
        edges = QSize(2 * EDGE, 2 * EDGE)
        page, foot, room = self._page, self._foot.sizeHint(), screen_room(self) - edges
        width = min(max(self._width, page.minimumSizeHint().width(), foot.width()), room.width())
        height = (
            page.heightForWidth(width) if page.hasHeightForWidth() else page.sizeHint().height()
        )
        wanted = QSize(width, height + foot.height())
        if wanted.height() > room.height():
            wanted += QSize(self.scroller.verticalScrollBar().sizeHint().width(), 0)
        return wanted.boundedTo(room) + edges

    def open(self) -> None:
        self.resize(self.wanted_size())
        if parent := self.parentWidget():
            _Shade(parent.window(), self).show()
        super().open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # An Enter still held from the menu must not close the dialog that it has just opened.
        if not (event.key() in ENTER_KEYS and event.isAutoRepeat()):
            super().keyPressEvent(event)
