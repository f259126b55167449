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
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.widgets import ENTER_KEYS, Button, em, screen_room

Role = QDialogButtonBox.ButtonRole


@safe_overrides
class Dialog(QDialog):
    """`body` is the layout to fill. It scrolls on a small screen, and the buttons stay in view."""

    def __init__(self, parent: QWidget, styling: Styling, title: str, width: float = 0) -> None:
        super().__init__(parent)
        self.styling = styling
        self._width = em(width)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._page = QWidget()
        self.body = QVBoxLayout(self._page)
        self.body.setContentsMargins(em(1), em(0.9), em(1), 0)
        self.body.setSpacing(em(0.6))
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self._page)
        self._buttons = QDialogButtonBox()
        self._buttons.setContentsMargins(em(1), em(0.6), em(1), em(0.8))
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(scroller)
        layout.addWidget(self._buttons)

    def add_button(self, text: str, role: Role, default: bool = False) -> Button:
        button = Button(self.styling, text, primary=default)
        button.setMinimumWidth(max(em(5.5), button.sizeHint().width()))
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
        reader.document().setDocumentMargin(em(0.8))
        room = screen_room(self).height() - em(7)
        reader.setMinimumHeight(min(em(height), room))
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
            wanted += QSize(em(1), 0)  # For the scroll bar.
        self.resize(wanted.boundedTo(room))
        super().open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # An Enter still held from the menu must not close the dialog that it has just opened.
        if not (event.key() in ENTER_KEYS and event.isAutoRepeat()):
            super().keyPressEvent(event)
