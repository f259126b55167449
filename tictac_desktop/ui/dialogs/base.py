"""What the app's dialogs have in common."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QScrollArea,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.buttons import ENTER_KEYS, Button, Look
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling

Role = QDialogButtonBox.ButtonRole


@safe_overrides
class Dialog(QDialog):
    """`body` is the layout to fill. It scrolls on a small screen, and the buttons stay in view."""

    def __init__(self, parent: QWidget, styling: Styling, title: str, width: float = 0) -> None:
        super().__init__(parent)
        self.styling = styling
        self._width = px(16 * width)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(px(16), px(14), px(16), 0)
        self.body.setSpacing(px(10))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self._page)
        self._buttons = QDialogButtonBox()
        self._buttons.setContentsMargins(px(16), px(10), px(16), px(13))
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(scroller)
        layout.addWidget(self._buttons)

    def add_button(self, text: str, role: Role, default: bool = False) -> Button:
        button = Button(self.styling, text, Look.MAIN if default else Look.PLAIN)
        button.setMinimumWidth(max(px(88), button.sizeHint().width()))
        self._buttons.addButton(button, role)
        button.setDefault(default)
        return button

    def add_close_button(self) -> Button:
        return self.add_button(translate("Dialog", "Close"), Role.RejectRole, default=True)

    def add_reader(self, height: float) -> QTextBrowser:
        """A scrolling page of text, `height` lines tall where the screen allows."""
        reader = QTextBrowser(openLinks=False)
        reader.setAccessibleName(self.windowTitle())
        reader.setFrameShape(QFrame.Shape.NoFrame)
        reader.document().setDocumentMargin(px(13))
        room = screen_room(self).height() - px(112)
        reader.setMinimumHeight(min(px(16 * height), room))
        self.body.addWidget(reader)
        return reader

    def open(self) -> None:
        width = max(
            self._width, self._page.minimumSizeHint().width(), self._buttons.sizeHint().width()
        )
        page = self._page
        height = (
            page.heightForWidth(width) if page.hasHeightForWidth() else page.sizeHint().height()
        )
        wanted = QSize(width, height + self._buttons.sizeHint().height())
        room = screen_room(self)
        if wanted.height() > room.height():
            wanted += QSize(px(16), 0)  # For the scroll bar.
        self.resize(wanted.boundedTo(room))
        super().open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # An Enter still held from the menu must not close the dialog that it has just opened.
        if not (event.key() in ENTER_KEYS and event.isAutoRepeat()):
            super().keyPressEvent(event)
