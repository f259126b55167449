"""Qt's dialogs for a file and a colour, made to fit a small screen."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QFileDialog, QPushButton, QWidget

from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling


def pick_file(parent: QWidget, title: str, folder: str = "") -> QFileDialog:
    """To be given its mode and filters, and opened."""
    dialog = QFileDialog(parent, title, folder)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(QSize(px(800), px(500)).boundedTo(screen_room(parent)))
    return dialog


def pick_colour(
    parent: QWidget, styling: Styling, colour: QColor, then: Callable[[QColor], None]
) -> None:
    picker = QColorDialog(colour, parent)
    picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if picker.sizeHint().boundedTo(screen_room(parent)) == picker.sizeHint():
        picker.colorSelected.connect(then)
        picker.open()
        return
    # It cannot be made smaller, so it becomes the body of a dialog that scrolls.
    frame, options = (
        Dialog(parent, styling, picker.windowTitle(), 0),
        QColorDialog.ColorDialogOption,
    )
    picker.setOptions(options.NoButtons | options.NoEyeDropperButton | options.DontUseNativeDialog)
    picker.setWindowFlags(Qt.WindowType.Widget)
    for button in picker.findChildren(QPushButton):  # Their long words would widen it.
        button.hide()
    frame.heading.hide()
    frame.body.setContentsMargins(0, 0, 0, 0)
    frame.body.addWidget(picker)
    frame.add_button(translate("Dialog", "OK"), Role.AcceptRole, default=True)
    frame.add_button(translate("Dialog", "Cancel"), Role.RejectRole)
    frame.accepted.connect(lambda: then(picker.currentColor()))
    picker.finished.connect(frame.done)  # It takes Esc for itself.
    frame.open()
